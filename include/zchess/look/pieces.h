/* Piece sets. */
#ifndef ZCHESS_LOOK_PIECES_H
#define ZCHESS_LOOK_PIECES_H

#include "zchess/look/theme.h"

enum {
    PIECE_MOST_WIDTH = 15,
    PIECE_MOST_HEIGHT = 7
};

/* The pieces in one size. */
struct piece_set {
    int width, height; /* of a square, in cells */
    uint16_t runes[SIDE_COUNT][PIECE_KINDS][PIECE_MOST_HEIGHT][PIECE_MOST_WIDTH];
};

struct piece_sets {
    struct piece_set *sizes; /* the caller frees it, whatever the result */
    size_t count;
};

/* A mistake is STATUS_REFUSED, naming `origin` and the line. */
enum status pieces_parse(const struct lines *lines, const char *origin, struct piece_sets *out,
                         struct fault *fault);

/* The largest pieces for a large board whose squares are at most this size, or NULL. */
const struct piece_set *pieces_largest(const struct piece_sets *sets, int width, int height);
/* The one character of a piece on a compact board: its letter, unless the set has a better one. */
uint32_t pieces_glyph(const struct piece_sets *sets, struct piece piece, bool utf8);
/* Fills a square whose top left cell is (x, y), with its piece if it has one. */
void piece_draw(struct screen *screen, const struct piece_set *set, int x, int y,
                struct piece piece, struct square_colours colours);

#endif
