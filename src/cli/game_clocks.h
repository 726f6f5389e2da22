/* The commands for timed games. */
#ifndef ZCHESS_CLI_GAME_CLOCKS_H
#define ZCHESS_CLI_GAME_CLOCKS_H

#include "call.h"

enum status run_game_abort(struct call *call);
enum status run_game_resume(struct call *call);
enum status run_game_rematch(struct call *call);

#endif
