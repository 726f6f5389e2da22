/* The caller's terminal, and the one place where the door waits.
 *
 * A screen draws a frame (see page.h), then calls ui_wait, which shows it. Once `leaving` is set
 * every wait returns UI_LEAVE at once, so all screens unwind. */
#ifndef ZCHESS_DOOR_UI_H
#define ZCHESS_DOOR_UI_H

#include "zchess/base/text.h"
#include "zchess/host/line.h"
#include "zchess/term/ansi.h"
#include "zchess/term/rip.h"
#include "zchess/term/scroll.h"
#include "zchess/term/term.h"

#define UI_NEVER (INT64_MAX / 2)

enum {
    UI_LEAST_COLUMNS = 60, /* a smaller terminal gets plain ASCII */
    UI_LEAST_ROWS = 22,
    UI_MOST_COLUMNS = 200,
    UI_MOST_ROWS = 80,
};

enum leaving {
    STAYING,
    LEAVING_BY_CHOICE,
    LEAVING_LINE_GONE,
    LEAVING_INTERRUPTED,
    LEAVING_NO_KEY,
    LEAVING_IDLE,
    LEAVING_TIME_UP,
    LEAVING_DISMISSED,
    LEAVING_FAULT,
};

enum ui_event {
    UI_KEY,
    UI_REDRAW,
    UI_CHANGED, /* another process changed the games: read again, then draw */
    UI_LEAVE,
};

/* A click reaches a screen only through a zone: as an ordinary key, or as KEY_CLICK with one of
 * these as its rune and the number of the thing as its x. */
enum click_target {
    CLICK_ROW = 1,
    CLICK_SQUARE,
    CLICK_PLY,
};

struct terminal {
    enum term_kind kind;
    bool utf8;    /* of the keys, and of the reader's output */
    bool palette; /* has xterm's 256 colours */
    bool mouse;
    bool seeks_rip;    /* becomes TERM_RIP if it answers as one */
    bool rip_converts; /* RIP 2.00 */
    int columns, rows;
};

/* Times are on clock_steady_ms. */
struct ui_limits {
    int64_t leave_at_ms;
    int64_t first_key_by_ms; /* UI_NEVER once a key has come */
    int64_t idle_ms;
    bool interruptible; /* Ctrl-C ends the visit */
};

struct ui_status {
    int every_seconds; /* 0 hides the line */
    char name[NAME_BYTES];
    int node;
    int64_t minutes_left; /* as last painted; negative for no limit */
};

/* Where UI_CHANGED comes from. `take` is called when the line is woken and at `due_ms`, which it
 * moves on. It returns whether something has changed. */
struct ui_source {
    bool (*take)(void *context, bool woken);
    void *context;
    int64_t due_ms;
};

/* A screen that is opened from inside ui_wait, on top of whatever waits there, which then gets
 * UI_CHANGED. `take` is called on Ctrl-G, and once when `wanted` is set and typing has paused. */
struct ui_detour {
    void (*take)(void *context, bool asked);
    void *context;
    bool wanted;
};

struct ui_banner {
    struct buf call;
    struct buf call_sounded;
    struct buf message;
    int64_t message_at_ms;
    int covered;          /* messages that this one took the place of */
    struct buf unprinted; /* lines for a terminal that scrolls */
};

struct ui_rip {
    struct rip *painter; /* NULL unless the terminal is in graphics */
    bool asked;
    int version; /* as answered; 0 for none */
    bool has_icons;
    int answers_due; /* about the icons */
    int64_t wait_until_ms;
};

struct ui {
    struct line *line;
    struct terminal terminal; /* as asked for */
    enum term_kind kind;      /* as in use */
    enum leaving leaving;
    struct ui_limits limits;
    struct ui_status status;
    char corner[NAME_BYTES]; /* the right end of a page's title bar */

    struct look *look;
    struct gallery *gallery;
    struct ui_source source;
    struct ui_detour detour;
    unsigned changes;  /* counts UI_CHANGED, for a screen that another covered meanwhile */
    int64_t key_at_ms; /* when the last key came off the line, on clock_steady_ms */

    /* The frame: cells, or the text of a scrolling terminal. */
    struct screen screen;
    struct screen last_column; /* to the right of that; no cells unless a picture fills it */
    struct buf body;
    struct buf prompt;
    struct ui_banner banner;
    struct buf notice; /* lasts until the next key */
    int row;           /* where the page goes on */
    bool notice_is_bad;
    bool typing;     /* it has a field with text in it */
    bool adds_lines; /* on a terminal that scrolls, only its new lines are printed */

    /* Private to ui.c and ui_wait.c. */
    struct keys *keys;
    struct ansi ansi;
    struct ui_rip rip;
    struct scroll scroll;
    struct buf out;
    bool notice_printed;
    bool size_asked;
    bool warned_of_time;
    bool warned_of_idling;
    int64_t read_at_ms;
    int64_t redraw_at_ms;
    int64_t status_at_ms;
};

/* Starts with no limits and no status line. `line` must outlive the ui. */
void ui_init(struct ui *ui, struct line *line);
/* Restores the terminal, prints `last_words` unless empty, and frees the memory. */
void ui_close(struct ui *ui, const char *last_words);

/* Undoes the terminal's modes, for another program to use it. The next frame is a whole one. */
void ui_release(struct ui *ui);
void ui_set_terminal(struct ui *ui, struct terminal terminal);
/* The screen takes its new size when the answer comes, if it does. */
void ui_ask_size(struct ui *ui);
/* Waits briefly for the answer. False if there is none. Keys typed meanwhile are kept. */
bool ui_ask_utf8(struct ui *ui, bool *utf8);

bool ui_scrolls(const struct ui *ui);
bool ui_reads(const struct ui *ui);

/* Sends what has been queued. */
void ui_flush(struct ui *ui);
/* Sends the frame too. */
void ui_show(struct ui *ui);
/* Shows the frame and waits. `*key` is set only for UI_KEY. */
enum ui_event ui_wait(struct ui *ui, struct key *key);
/* True only if a character or Enter has been typed already, so that the next ui_wait will not wait.
 */
bool ui_has_key(const struct ui *ui);
/* Has the next ui_wait return UI_REDRAW at that time on clock_steady_ms, if nothing ends it sooner.
 * Ask again with each frame. Of several times the soonest counts. */
void ui_redraw_at(struct ui *ui, int64_t at_ms);
int64_t ui_sooner(int64_t a_ms, int64_t b_ms);
/* Makes the next frame a whole one. */
void ui_repaint(struct ui *ui);

void ui_tell(struct ui *ui, const char *format, ...) __attribute__((format(printf, 2, 3)));
void ui_refuse(struct ui *ui, const char *format, ...) __attribute__((format(printf, 2, 3)));
void ui_clear_notice(struct ui *ui);
/* Sounds the bell with the next frame. */
void ui_ring(struct ui *ui);

/* ui_rip.c */

/* Asks, once in a visit, whether the terminal knows RIP. Nothing waits for the answer. */
void ui_ask_rip(struct ui *ui);
/* Makes it TERM_RIP if it seeks that and the answer has come. */
struct terminal ui_with_rip_found(const struct ui *ui, struct terminal terminal);
/* For ui.c and ui_wait.c. */
void ui_show_rip(struct ui *ui);
void ui_end_rip(struct ui *ui);
bool ui_take_rip_answer(struct ui *ui, struct key key);

/* ui_paint.c */

void ui_put_in_last_column(struct ui *ui, int row, struct cell cell);
/* For ui_show. */
void ui_paint(struct ui *ui);

/* ui_banner.c. None of these touches what is being typed. */

/* On a terminal that scrolls, prints a line once, above the prompt. */
void ui_announce(struct ui *ui, const char *line);
/* Each rings the bell, is announced, and stands in the banner; "" takes it down. A message also
 * goes with the first key that comes after there has been time to read it. */
void ui_post_call(struct ui *ui, const char *text);
void ui_post_message(struct ui *ui, const char *text);
/* For ui_show: a call that is taken down before any frame has it makes no sound. */
void ui_sound_call(struct ui *ui);
/* Adds the banner's lines, for a screen to draw. */
void ui_add_banner(const struct ui *ui, struct buf *out);

/* Sets the end of the visit and returns true, if that is sooner than it was. */
bool ui_limit_time(struct ui *ui, int64_t seconds);

/* Letters match in either case. */
bool key_is(struct key key, char character);
/* X or Esc. */
bool key_is_back(struct key key);
bool key_is_click(struct key key, enum click_target target);
struct key key_for_char(char character);
struct key key_for_click(enum click_target target, int number);

#endif
