/* The rating formula of ZCHESS 1.7. */
#ifndef ZCHESS_RULES_RATING_H
#define ZCHESS_RULES_RATING_H

#include "zchess/rules/game.h"

enum {
    RATING_START = 1400,
    RATING_FLOOR = 1200,
    RATING_CEILING = 2800,
};

/* Held between the floor and the ceiling. */
int rating_bounded(int rating);

/* `result` is a win or a draw. */
void rating_after(const int before[SIDE_COUNT], enum game_result result, int after[SIDE_COUNT]);

#endif
