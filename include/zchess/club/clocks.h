/* Timed games: the time, flags, and games that nobody starts. Nothing here may be called in a
 * transaction, club_instant aside. */
#ifndef ZCHESS_CLUB_CLOCKS_H
#define ZCHESS_CLUB_CLOCKS_H

#include "zchess/club/games.h"
#include "zchess/rules/clocks.h"

enum {
    /* A flag is called this long after it falls, so that another node can take up a move that
     * reached it in time. The move gains nothing by it. */
    FLAG_GRACE_MS = 200
};

struct instant club_instant(struct club *club);
/* Puts another source of time in place of clock_steady_ms and boot_id. */
void club_use_steady_clock(struct club *club, int64_t (*steady_ms)(void), int64_t boot);

/* Ends the game if its flag has fallen, or aborts it if its first move is overdue. Does nothing,
 * and is CLUB_OK, if neither is so or if a move that arrived in time is still being stored. */
enum club_result club_settle(struct club *club, struct match *match);
/* club_load_match, then club_settle. */
enum club_result club_open_match(struct club *club, int64_t id, struct match *match);
/* club_settle for the games of `filter`, or of the whole home if that is NULL. `settled`, unless
 * NULL, gets each game as it has ended, or with `dry_run` as it would. The caller frees its rows.
 */
enum club_result club_settle_clocks(struct club *club, const struct game_filter *filter,
                                    bool dry_run, struct games *settled);

/* Says that the player is at the board of a game whose clocks are held (see clocks_attend), or has
 * left it. */
enum club_result club_resume(struct club *club, struct match *match, int64_t player);
enum club_result club_step_away(struct club *club, struct match *match, int64_t player);
/* Cancels a timed game, unrated, before the player's first move. */
enum club_result club_abort(struct club *club, struct match *match, int64_t player);

#endif
