/* Games as `game list` prints them. */
#ifndef ZCHESS_CLI_GAME_LIST_H
#define ZCHESS_CLI_GAME_LIST_H

#include "call.h"
#include "zchess/store/ids.h"

enum status game_list_print(struct call *call, const struct ids *games);

#endif
