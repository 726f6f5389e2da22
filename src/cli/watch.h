#ifndef ZCHESS_CLI_WATCH_H
#define ZCHESS_CLI_WATCH_H

#include "call.h"
#include "zchess/door/door.h"

enum status run_watch(struct call *call);

/* door.c: reads --term. */
enum status door_read_term(struct call *call, struct door_options *door);

#endif
