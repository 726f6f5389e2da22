/* Who is in the teams of a consultation game. Each team sits in its seat as a player of its own,
 * whom no name finds. A game is read with its teams. */
#ifndef ZCHESS_STORE_TEAMS_H
#define ZCHESS_STORE_TEAMS_H

#include "zchess/rules/game.h"
#include "zchess/store/ids.h"
#include "zchess/store/store.h"

/* Returns the player that stands for it. */
int64_t store_add_team(struct store *store, const char *name);
/* Sets `consultation` and the seats' teams in a game that has been read. */
void store_read_teams(struct store *store, struct game *game);

/* Puts the player last in the order of joining, with no votes. */
void store_put_teammate(struct store *store, int64_t game, int64_t player, enum side side,
                        enum team_role role);
/* `role` is ROLE_LEFT or ROLE_REMOVED. */
void store_drop_teammate(struct store *store, int64_t game, int64_t player, enum team_role role);
/* And has not been invited since. */
bool store_was_removed(struct store *store, int64_t game, int64_t player);
/* Whether the player is, or ever was, a member on that side. */
bool store_was_in_team(struct store *store, int64_t game, int64_t player, enum side side);
void store_put_ballot(struct store *store, const struct game *game, int64_t player,
                      const struct ballot *ballot);
/* The unfinished games, in every home, in whose teams the player is or is invited. */
struct ids store_team_games_of(struct store *store, int64_t player);

/* The last line of the team's talk that the player has seen. */
int64_t store_team_heard(struct store *store, int64_t game, int64_t player);
void store_set_team_heard(struct store *store, int64_t game, int64_t player, int64_t line);
bool store_team_has_unread(struct store *store, int64_t game, int64_t player);

#endif
