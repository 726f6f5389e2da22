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

#endif
