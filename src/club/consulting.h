/* What the files on consultation games share, and what the rest of the club needs of them. */
#ifndef ZCHESS_CLUB_CONSULTING_H
#define ZCHESS_CLUB_CONSULTING_H

#include "internal.h"
#include "zchess/club/teams.h"

/* teams.c */

/* CLUB_OK if the player is a member of one of the game's teams. */
enum club_result teams_check_member(struct club *club, const struct game *game, int64_t player);
/* Takes a deleted player out of the teams of one game, and returns true, unless that would leave a
 * team empty. */
bool teams_drop_player(struct act *act, int64_t player);

/* team_votes.c */

/* The move for a vote, which is legal in the match's present position. */
struct move votes_move(const struct match *match, const char *uci);
/* Whether the team that is to move has voted for any move. */
bool votes_have_leader(const struct game *game);
enum club_result votes_close_at_deadline(struct club *club, struct match *match);

/* team_talk.c */

/* To each member but the one who acts. */
void act_telegram_team(struct act *act, const struct team *team, const char *text);

#endif
