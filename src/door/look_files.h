/* Themes and piece sets, and how their files are read. A mistake is STATUS_REFUSED, naming `origin`
 * and the line. */
#ifndef ZCHESS_DOOR_LOOK_FILES_H
#define ZCHESS_DOOR_LOOK_FILES_H

#include "theme.h"
#include "zchess/base/lines.h"
#include "zchess/chess/square.h"

enum square_state {
    SQUARE_PLAIN,
    SQUARE_LAST_MOVE,
    SQUARE_CHOSEN, /* picked, or under the cursor */
    SQUARE_CHECK,
    SQUARE_STATES,
};

struct square_colours {
    uint8_t paper;
    uint8_t piece[SIDE_COUNT];
    uint8_t label;
    uint8_t mark;
};

struct theme {
    struct style roles[ROLES];
    /* With 16 colours, then with 256; dark, then light. */
    struct square_colours squares[2][SQUARE_STATES][2];
};

/* Changes what the lines name, and leaves the rest of `theme`. */
enum status theme_parse(const struct lines *lines, const char *origin, struct theme *theme,
                        struct fault *fault);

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

enum status pieces_parse(const struct lines *lines, const char *origin, struct piece_sets *out,
                         struct fault *fault);

#endif
