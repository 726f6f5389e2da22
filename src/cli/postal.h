/* The commands for correspondence play. */
#ifndef ZCHESS_CLI_POSTAL_H
#define ZCHESS_CLI_POSTAL_H

#include "call.h"

/* game_if.c */
enum status run_game_if(struct call *call);

/* player_leave.c */
enum status run_player_leave(struct call *call);

#endif
