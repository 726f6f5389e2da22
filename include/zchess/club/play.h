/* What can be done in a game. Each change is on disk when its function returns CLUB_OK. */
#ifndef ZCHESS_CLUB_PLAY_H
#define ZCHESS_CLUB_PLAY_H

#include "zchess/club/games.h"

enum {
    EXTEND_MOST_DAYS = 3650
};

/* Whether the game, as seen, is waiting for this player's move. */
enum club_result club_may_move(const struct match *match, int64_t player);

/* Plays in the position seen. It declines the opponent's draw offer and drops any request for a
 * take-back. With `claim`, the move is made only if it allows a draw to be claimed, and claims it.
 * The conditional moves that it sets off are played with it. */
enum club_result club_move(struct club *club, struct match *match, int64_t player, struct move move,
                           bool claim);
/* The same for a move that reached this process at `arrived_ms`, on the steady clock. It is timed
 * by that, however long it then waits to be stored. */
enum club_result club_move_at(struct club *club, struct match *match, int64_t player,
                              struct move move, bool claim, int64_t arrived_ms);

enum club_result club_resign(struct club *club, struct match *match, int64_t player);
/* Claims a draw in the position as it stands. */
enum club_result club_claim(struct club *club, struct match *match, int64_t player);

/* Each accepts the opponent's offer if there is one, and otherwise makes the player's own. A
 * take-back undoes the asker's last move, and the reply if there was one. */
enum club_result club_draw(struct club *club, struct match *match, int64_t player);
enum club_result club_takeback(struct club *club, struct match *match, int64_t player);
/* What club_takeback would say of the game as seen. On CLUB_OK, `*plies` would be undone. */
enum club_result club_may_take_back(const struct match *match, int64_t player, int *plies);
/* Turns down what the game asks of the player: a challenge, else a take-back, else a draw. */
enum club_result club_decline(struct club *club, struct match *match, int64_t player);

/* For the sysop. RESULT_NONE cancels the game, unrated. An ended game has its result corrected. */
enum club_result club_adjudicate(struct club *club, struct match *match, enum game_result result);
/* More days for the present move, in one game or in every game that is played by the day. */
enum club_result club_extend(struct club *club, struct match *match, int64_t days);
enum club_result club_extend_all(struct club *club, int64_t days, int64_t *count);

#endif
