/* Chess squares to be drawn in pixels, over blank cells of a screen. Only RIP shows them. */
#ifndef ZCHESS_TERM_PICTURE_H
#define ZCHESS_TERM_PICTURE_H

#include "zchess/term/screen.h"

enum {
    PICTURE_SIDE = 8,     /* tiles across, and the most down */
    PICTURE_COLUMNS = 51, /* the cells that it covers */
};

/* A square. It has no padding, so that tiles can be compared as bytes. */
struct tile {
    char piece;  /* its FEN letter, or 0 */
    bool light;  /* the square's colour */
    bool dot;    /* in the middle of an empty square */
    uint8_t ink; /* of a frame and the marks; INK_BLACK for no frame */
    char left;   /* marks beside the piece, or 0 */
    char right;
};

struct picture {
    int x, y;                     /* the top left cell */
    int rows;                     /* of tiles */
    char files[PICTURE_SIDE + 1]; /* labels; both empty for none */
    char ranks[PICTURE_SIDE + 1];
    struct tile tiles[PICTURE_SIDE * PICTURE_SIDE]; /* row by row */
};

/* Gives the screen a picture of empty tiles, which lasts until the screen is reset. */
struct picture *picture_add(struct screen *screen, int x, int y, int rows);
/* The rows of cells that it covers. */
int picture_height(const struct picture *picture);
/* The cell in the middle of a tile. A zone of just that cell takes clicks on the whole tile. */
struct area picture_zone(const struct picture *picture, int place);

#endif
