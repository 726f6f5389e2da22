/* Leave: days on which a player's time stands still, in all their games of this home that are
 * played by the day and allow it. */
#ifndef ZCHESS_CLUB_LEAVE_H
#define ZCHESS_CLUB_LEAVE_H

#include "zchess/club/games.h"

struct leave {
    int64_t until; /* 0 unless the player is on leave */
    int year;
    int allowance_days;
    int left_days;
};

enum club_result club_get_leave(struct club *club, int64_t player, struct leave *out);
/* Starts now, or prolongs the present leave. Both tell the opponents. */
enum club_result club_take_leave(struct club *club, int64_t player, int days);
enum club_result club_end_leave(struct club *club, int64_t player);
/* Adds " Leave does not stop the time in games 2, 5.", if leave does not cover all the player's
 * games that are played by the day. */
enum club_result club_add_unpaused(struct club *club, int64_t player, struct buf *out);

/* Adds " Ada is on leave until Jan 09 12:00.", for each of the game's players who is. */
void leave_add_absences(struct buf *out, const struct game *game, int64_t now);
/* Adds that, if it is so, and "Days of leave left for 2026: 20 of 30." */
void leave_add_state(struct buf *out, const char *name, const struct leave *leave);

#endif
