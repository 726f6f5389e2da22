/* Waking the callers whom a transaction concerns. Each is called inside it, takes effect once it is
 * on disk, and may be repeated at no cost. */
#ifndef ZCHESS_CLUB_WAKING_H
#define ZCHESS_CLUB_WAKING_H

#include "internal.h"
#include "zchess/wake/wake.h"

/* After any change to `act->game`: the actor's opponent, the actor's other nodes, the watchers. */
void act_wake(const struct act *act);
/* When it was offered, began or ended: those too, and whoever shows a list of games. */
void act_wake_widely(const struct act *act);
/* There is a telegram or a message for the player, or for everyone if that is 0. */
void club_wake_player(struct club *club, int64_t player);

/* Where this home's callers are listed. The caller frees it. */
char *club_wake_folder(const struct club *club);
/* At once, outside a transaction. */
void club_wake_now(const struct club *club, struct wake_call call);

#endif
