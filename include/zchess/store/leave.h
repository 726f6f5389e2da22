/* The leave that players have taken in a home. */
#ifndef ZCHESS_STORE_LEAVE_H
#define ZCHESS_STORE_LEAVE_H

#include "zchess/store/store.h"

#include <stdint.h>

/* When the player's present leave ends; 0 if they are not on leave. */
int64_t store_leave_until(struct store *store, int64_t home, int64_t player, int64_t now);
/* The days charged to that year. One that was begun counts whole. */
int store_leave_days(struct store *store, int64_t home, int64_t player, int year);

void store_add_leave(struct store *store, int64_t home, int64_t player, int year, int64_t since,
                     int64_t until);
/* Gives back all that lies after `now`. */
void store_cut_leave(struct store *store, int64_t home, int64_t player, int64_t now);
/* In every home. */
void store_forget_leave(struct store *store, int64_t player);

#endif
