/* The step of MAINT that keeps the player files. */
#ifndef ZCHESS_MAINT_PLAYERS_STEP_H
#define ZCHESS_MAINT_PLAYERS_STEP_H

#include "steps.h"

void maint_players(struct night *night);

#endif
