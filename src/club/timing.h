/* What the club's files share about the time of an act. */
#ifndef ZCHESS_CLUB_TIMING_H
#define ZCHESS_CLUB_TIMING_H

#include "internal.h"
#include "zchess/club/clocks.h"

/* act.c */

/* act_run for an act that reached this process at `arrived_ms`. */
enum club_result act_run_at(struct club *club, struct match *match, int64_t player,
                            enum club_result (*body)(struct act *), const void *argument,
                            int64_t arrived_ms);
/* act_run for the one act that may change a game whose time has run out. */
enum club_result act_run_late(struct club *club, struct match *match,
                              enum club_result (*body)(struct act *), const void *argument);
/* For a telegram about an offer: `player`, or nobody in a timed game, where it is seen at once. */
int64_t act_if_away(const struct act *act, int64_t player);

/* flags.c */

/* club_settle with no grace. */
enum club_result flags_call(struct club *club, struct match *match);

/* rulings.c */

/* In a transaction: more days for the present move. `who` is "The sysop" or "The director". */
enum club_result act_extend(struct act *act, int64_t days, const char *who);

#endif
