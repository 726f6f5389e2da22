/* A player's conditional moves, which nobody else can learn of until they are played. */
#ifndef ZCHESS_CLUB_CONDITIONS_H
#define ZCHESS_CLUB_CONDITIONS_H

#include "zchess/club/games.h"
#include "zchess/rules/conditions.h"

/* Whether the player may have conditional moves in the game as seen. */
enum club_result club_may_prepare(const struct match *match, int64_t player);

/* The player's own, from the position seen. */
enum club_result club_conditions(struct club *club, const struct match *match, int64_t player,
                                 struct conditions *out);

/* Both refuse if the game has left the position seen, and leave the match as it is. */
enum club_result club_add_condition(struct club *club, const struct match *match, int64_t player,
                                    const struct condition *line);
/* A NULL `line` removes them all. */
enum club_result club_remove_condition(struct club *club, const struct match *match, int64_t player,
                                       const struct condition *line);

/* For a player who has just made move number `ply`: adds " It was answered at once: 2. Nf3.", if
 * the game has gone further. */
void club_add_answers(struct buf *out, const struct history *history, int ply);

#endif
