/* The ANSI codes that bring a terminal from what it shows to what a screen holds. No I/O. */
#ifndef ZCHESS_TERM_ANSI_H
#define ZCHESS_TERM_ANSI_H

#include "zchess/term/screen.h"

/* What the terminal is believed to show. Zero it, and set `utf8`, to begin. */
struct ansi {
    bool utf8; /* else CP437, and only the codes that BBS terminals know */
    bool begun;
    bool mouse;
    struct screen shown; /* no cells when nothing is known */
    struct style style;
    int x, y; /* x is negative when the cursor's place is unknown */
    bool cursor_visible;
    bool after_bang; /* the last character sent was '!' */
};

/* Adds only what has changed since the last call. */
void ansi_paint(struct ansi *ansi, const struct screen *screen, struct buf *out);
/* Makes the next paint a whole one. */
void ansi_forget(struct ansi *ansi);
/* Asks for clicks to be reported, or no longer. */
void ansi_set_mouse(struct ansi *ansi, bool wanted, struct buf *out);
/* The answer, if any, is a cursor report from the last cell. */
void ansi_ask_size(struct ansi *ansi, struct buf *out);
/* Undoes every mode that was set and frees the memory. Painting may begin again afterwards. */
void ansi_end(struct ansi *ansi, struct buf *out);

/* The answer, if any, is a cursor report whose x is below 2 if the terminal reads UTF-8. */
void ansi_ask_utf8(struct buf *out);

#endif
