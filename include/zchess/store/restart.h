/* What is done to the games of every home in a database that has been rebuilt. */
#ifndef ZCHESS_STORE_RESTART_H
#define ZCHESS_STORE_RESTART_H

#include "zchess/store/store.h"

#include <stdint.h>

/* Starts the present turn of each unfinished game again at `now`, and adjourns running clocks.
 * Returns how many such games there are. */
int64_t store_restart_turns(struct store *store, int64_t now);

/* A telegram to everyone who is playing a game. */
void store_tell_players(struct store *store, const char *text, int64_t now);

#endif
