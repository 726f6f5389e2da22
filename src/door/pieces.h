/* The block pieces of setup/pieces, and the colours of squares. */
#ifndef ZCHESS_DOOR_PIECES_H
#define ZCHESS_DOOR_PIECES_H

#include "ui.h"
#include "zchess/chess/square.h"

enum {
    PIECE_MOST_WIDTH = 15,
    PIECE_MOST_HEIGHT = 7
};

struct piece_set {
    int width, height; /* of a square, in cells */
    uint16_t runes[PIECE_KINDS][PIECE_MOST_HEIGHT][PIECE_MOST_WIDTH];
};

/* The largest set whose squares are at most this size. False if none is. */
bool piece_set_choose(int width, int height, struct piece_set *out);

/* Zeroed at first. It spares reading the art again for each frame. */
struct piece_choice {
    int most_width, most_height;
    struct piece_set set;
};

/* The same, or NULL. */
const struct piece_set *piece_set_recall(struct piece_choice *choice, int width, int height);

enum square_state {
    SQUARE_PLAIN,
    SQUARE_LAST_MOVE,
    SQUARE_CHOSEN, /* picked, or under the cursor */
    SQUARE_CHECK,
};

struct square_colours {
    uint8_t paper;
    uint8_t piece[SIDE_COUNT];
    uint8_t label;
    uint8_t mark;
};

struct square_colours square_colours(const struct ui *ui, bool light, enum square_state state);

/* Fills a square whose top left cell is (x, y), with its piece if it has one. */
void piece_draw(struct screen *screen, const struct piece_set *set, int x, int y,
                struct piece piece, struct square_colours colours);

#endif
