/* The positions that a search has yet to go on from, the most promising first. Nothing that is
 * added is ever dropped. Private to this module. */
#ifndef ZCHESS_CHESS_FRONTIER_H
#define ZCHESS_CHESS_FRONTIER_H

#include "zchess/chess/position.h"

struct frontier;

/* `side` is the one to give mate. */
struct frontier *frontier_new(enum side side);
void frontier_free(struct frontier *frontier);

/* Positions are numbered from 0 as they are added. The last move ended on the square `arrival`. */
void frontier_add(struct frontier *frontier, const struct position *pos, int arrival);
/* Gives each number once. False when none is left. */
bool frontier_take(struct frontier *frontier, uint32_t *number);

#endif
