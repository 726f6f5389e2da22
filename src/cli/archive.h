/* The commands for the archive. */
#ifndef ZCHESS_CLI_ARCHIVE_H
#define ZCHESS_CLI_ARCHIVE_H

#include "call.h"

enum status run_game_find(struct call *call);
enum status run_game_explore(struct call *call);
enum status run_player_show(struct call *call);
enum status run_pgn_import(struct call *call);

#endif
