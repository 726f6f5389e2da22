/* What MAINT does to games. Each act looks at its game again under the lock, and returns CLUB_STALE
 * if there is no longer a reason for it. */
#ifndef ZCHESS_CLUB_NIGHTLY_H
#define ZCHESS_CLUB_NIGHTLY_H

#include "zchess/club/games.h"

enum {
    REMIND_DAYS = 3, /* before the deadline, and again on its last day */
    GRACE_DAYS = 3,
};

enum lapse {
    LAPSE_NONE,
    LAPSE_REMINDER,
    LAPSE_GRACE,       /* late, but the board may have been down */
    LAPSE_UNJOINED,    /* cancelled */
    LAPSE_NEVER_MOVED, /* cancelled */
    LAPSE_FORFEIT,
    LAPSE_VOTE, /* a late team's leading move is played */
};

/* What the deadline calls for, in the game as seen. With `lenient`, nothing ends. */
enum lapse club_lapse(struct club *club, const struct game *game, bool lenient);
/* How a forfeit would end the game. */
struct ending club_forfeit_ending(const struct match *match);
/* `ending` is used only by LAPSE_FORFEIT. */
enum club_result club_apply_lapse(struct club *club, struct match *match, enum lapse lapse,
                                  struct ending ending);

/* After the system's clock has been put back: brings a deadline that was set by the wrong time into
 * the present. */
enum club_result club_rewind_turn(struct club *club, struct match *match);

/* Records that the deadlines have been seen to. Games outside the `open` sections could not be
 * played since the last time, and get that time back; `*frozen` counts them. */
enum club_result club_close_night(struct club *club, const struct section_names *open,
                                  int64_t *frozen);

/* Rates a game that rate_in_maint has kept waiting. */
enum club_result club_rate_waiting(struct club *club, struct match *match);

/* Copies a player's unread telegrams to their Synchronet user. `*sent` counts them. */
enum club_result club_forward_telegrams(struct club *club, int64_t player, bool dry_run,
                                        int64_t *sent);

#endif
