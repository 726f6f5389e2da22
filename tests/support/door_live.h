/* The door's fixture, for the lobby and timed games. */
#ifndef ZCHESS_TESTS_DOOR_LIVE_H
#define ZCHESS_TESTS_DOOR_LIVE_H

#include "door.h"

#define LOBBY "Seeks and live games"
#define CTRL_G "\a"

/* A home with Ada, Bo and Cy, and no game. */
int door_setup_players(void **state);

/* Through the BBS, with that --term, as far as the main menu. */
struct standin *door_call_on(struct door *door, const char *name, const char *term);
struct standin *door_lobby(struct door *door, const char *name);
/* These are in REAL3, and load the game into the club's `match`. `opponent` may be 0. */
int64_t door_offer_timed(struct door *door, int64_t player, int64_t opponent);
int64_t door_pair_timed(struct door *door, int64_t white, int64_t black);

/* The row that has the cursor, without trailing blanks. */
const char *door_cursor_row(struct door *door, struct standin *host);

#endif
