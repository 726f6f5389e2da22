/* The caller's screen and keys. A frame is drawn once for every kind of terminal: ASCII gets its
 * cells as lines, and a screen reader only the text that went through view_say. */
#ifndef ZCHESS_SPAR_VIEW_H
#define ZCHESS_SPAR_VIEW_H

#include "zchess/host/line.h"
#include "zchess/look/look.h"
#include "zchess/spar/inplay.h"
#include "zchess/term/ansi.h"
#include "zchess/term/scroll.h"

enum {
    VIEW_FOR_EVER = -1,
};

struct view {
    const struct inplay *inplay;
    struct home home; /* for the sysop's own themes and pieces */
    struct look *look;
    struct line *line;
    struct keys *keys;
    enum term_kind kind;
    struct screen screen;
    struct area pen; /* what is left of the place where text goes */
    struct ansi ansi;
    struct scroll scroll;
    struct buf body;
    struct buf prompt;
    struct buf notice; /* until the next key */
    bool gone;
};

enum status view_open(struct view *view, const struct inplay *inplay, struct fault *fault);
void view_close(struct view *view);

/* Starts a frame, with the pen on all of it. */
void view_clear(struct view *view);
/* A bar across the pen's place. */
void view_title(struct view *view, const char *format, ...) __attribute__((format(printf, 2, 3)));
void view_say(struct view *view, struct style style, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* A line of a menu. */
void view_choice(struct view *view, char key, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void view_skip(struct view *view, int rows);
/* Ends the frame with the notice, the prompt and the keys, as in "U undo|X back". With `typed` NULL
 * the prompt is shown only where the terminal scrolls. */
void view_foot(struct view *view, const char *label, const struct buf *typed, const char *keys);
void view_warn(struct view *view, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Shows the frame and waits. False without a key: in time, after a resize, or when `gone`. */
bool view_wait(struct view *view, int timeout_ms, struct key *key);
void view_show(struct view *view);

/* Types into `typed`, up to `limit` bytes of ASCII, or erases. False for any other key. */
bool view_edit(struct buf *typed, size_t limit, struct key key);
/* The capital of a letter, any other ASCII as it is, 'X' for Esc, else 0. */
char view_letter(struct key key);

#endif
