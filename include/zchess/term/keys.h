/* Turns the bytes that a terminal sends into keys, clicks and reports. No I/O and no clock.
 *
 * Feed what was read, then take keys until there are none. If keys_pending is then true, wait at
 * most KEYS_WAIT_MS for more; if none comes, call keys_timeout and take keys again. */
#ifndef ZCHESS_TERM_KEYS_H
#define ZCHESS_TERM_KEYS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    KEYS_WAIT_MS = 100,
    KEYS_SEQUENCE_BYTES = 512, /* an escape sequence is given up at this length */
};

enum key_kind {
    KEY_CHAR,    /* `rune` is printable */
    KEY_CONTROL, /* `rune` is the capital letter: 'C' for Ctrl-C */
    KEY_ENTER,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_TAB,
    KEY_BACK_TAB,
    KEY_ESCAPE,
    KEY_UP,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_INSERT,
    /* These have `x` and `y`: a cell, counted from 0, that may lie beyond the screen. */
    KEY_CLICK, /* the left button went down */
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,
    KEY_CURSOR_REPORT,
    /* A RIP terminal's answers, which come only when expected. */
    KEY_RIP_VERSION, /* `x` is the major version, at least 1 */
    KEY_RIP_FILE,    /* `x` is the file's size, or 0 if it is missing */
};

/* Fields that a kind does not use are 0. */
struct key {
    enum key_kind kind;
    uint32_t rune;
    int x, y;
};

enum keys_charset {
    KEYS_CP437,
    KEYS_UTF8, /* invalid bytes are dropped */
};

struct keys;

struct keys *keys_new(enum keys_charset charset);
void keys_free(struct keys *keys);

/* Applies to every byte not yet taken as a key. */
void keys_set_charset(struct keys *keys, enum keys_charset charset);

/* These answers look like typing, so each is looked for only until it has come, or until something
 * that began like it has proved to be typing. */
void keys_expect_rip_version(struct keys *keys);
void keys_expect_rip_files(struct keys *keys, int count);

void keys_feed(struct keys *keys, const void *bytes, size_t len);

/* False when no whole key is left. Sequences that mean nothing here are swallowed whole. */
bool keys_next(struct keys *keys, struct key *key);

/* True only if keys_next would give a character or Enter. */
bool keys_have_typing(const struct keys *keys);

/* After keys_next gave false: is a lone ESC, or part of a sequence or character, held back? */
bool keys_pending(const struct keys *keys);

/* Says that nothing followed in time, so a lone ESC is the Esc key. Should the rest of a key or
 * report still come, in one piece, it is not mistaken for typing. */
void keys_timeout(struct keys *keys);

#endif
