/* What the commands that start a game share. */
#ifndef ZCHESS_CLI_GAME_START_H
#define ZCHESS_CLI_GAME_START_H

#include "call.h"
#include "zchess/club/pairing.h"

enum status game_colour_option(struct call *call, enum colour_choice *out);
/* Prints its id, or with --json the game. */
enum status game_report_new(struct call *call, int64_t id);

#endif
