/* Rough guesses at how far a mate is when both sides work for it. They only put a search in order,
 * so a bad guess costs time and never truth. Private to this module. */
#ifndef ZCHESS_CHESS_GUESS_H
#define ZCHESS_CHESS_GUESS_H

#include "zchess/chess/position.h"

enum {
    GUESS_LIMIT = 255,
};

/* Each is from 0, the nearest, to GUESS_LIMIT. */
struct guess {
    int by_force;  /* get a queen, strip the king and drive it to the edge */
    int by_corner; /* walk the king to a corner and hem it in with its own pieces */
};

struct guess guess_mate(const struct position *pos, enum side side);

#endif
