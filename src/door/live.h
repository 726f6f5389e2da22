/* What screens other than the board need of timed games. */
#ifndef ZCHESS_DOOR_LIVE_H
#define ZCHESS_DOOR_LIVE_H

#include "visit.h"
#include "zchess/club/clocks.h"

/* For the start of a visit: settles the home's fallen flags, and opens the caller's game if its
 * clocks are running. Returns whether there was one. */
bool board_come_back(struct visit *visit);

/* For a screen that lists these games: calls the flags that no board has called. Reads nothing
 * unless one of the rows shows such a flag. */
void live_call_flags(struct visit *visit, const struct games *games);

/* Adds a sentence, and returns true, if the visit may end before a game with this control would. */
bool live_add_time_warning(const struct visit *visit, const struct time_control *control,
                           struct buf *out);
/* The same for what is left of a game. */
bool live_add_game_warning(const struct visit *visit, const struct game *game, struct buf *out);

/* The player's game that is being played against the time, or 0. */
int64_t live_game(struct visit *visit);

#endif
