/* What the RIP painter and the build's icon maker must agree on. */
#ifndef ZCHESS_TERM_ICON_H
#define ZCHESS_TERM_ICON_H

#include <stdbool.h>
#include <stdio.h>

#define ICON_PIECES "KQRBNP"

enum {
    ICON_WIDTH = 32,
    ICON_HEIGHT = 35,
    ICON_BYTES = 566,
    ICON_NAME_BYTES = 13,
    /* An icon has no transparent pixels, so it holds its square: a colour of the EGA palette. */
    ICON_LIGHT_SQUARE = 7,
    ICON_DARK_SQUARE = 3,
};

/* "ZCWKD.ICN" is White's king on a dark square. `piece` is one of ICON_PIECES. */
static inline char *icon_name(bool white, char piece, bool light, char out[ICON_NAME_BYTES])
{
    snprintf(out, ICON_NAME_BYTES, "ZC%c%c%c.ICN", white ? 'W' : 'B', piece, light ? 'L' : 'D');
    return out;
}

#endif
