/* A game in a few words, for lists. */
#ifndef ZCHESS_DOOR_GAME_WORDS_H
#define ZCHESS_DOOR_GAME_WORDS_H

#include "visit.h"
#include "zchess/rules/game.h"

/* The number of the move that is to be played, or of the last one if the game has ended. */
int game_move_number(const struct game *game);
/* "13 days left", "overdue", "clock running", or nothing where there is no deadline. */
void game_add_time_left(const struct visit *visit, const struct game *game, struct buf *out);
/* As `player` sees it, who may be 0 for an onlooker: "your move", "White to move", "1-0 checkmate".
 */
void game_add_state(const struct game *game, int64_t player, struct buf *out);

#endif
