/* The main menu's ways into the tournament of the caller's section. */
#ifndef ZCHESS_DOOR_TOURNEY_SCREENS_H
#define ZCHESS_DOOR_TOURNEY_SCREENS_H

#include "visit.h"

/* J */
void tourney_entry_screen(struct visit *visit);
/* K */
void tourney_table_screen(struct visit *visit);
/* M */
void tourney_manage_screen(struct visit *visit);

/* For P: a tournament game whose clocks wait for the caller to come to its board, or 0. */
int64_t tourney_unmet_game(struct visit *visit);

#endif
