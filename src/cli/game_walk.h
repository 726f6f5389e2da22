/* Going through the games that a command's options choose. */
#ifndef ZCHESS_CLI_GAME_WALK_H
#define ZCHESS_CLI_GAME_WALK_H

#include "call.h"

/* Calls `visit` for each game of `statuses` (0 for all) that --section and --player allow, in order
 * of id, until one fails. `index` counts from 0, and `*count` is left at the number visited. */
enum status game_walk(struct call *call, unsigned statuses,
                      enum status (*visit)(struct call *, const struct game *, size_t index),
                      size_t *count);

#endif
