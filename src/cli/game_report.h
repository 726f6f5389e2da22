/* What the game commands say about a game. */
#ifndef ZCHESS_CLI_GAME_REPORT_H
#define ZCHESS_CLI_GAME_REPORT_H

#include "call.h"

#include <jansson.h>

/* These are about the call's match. */
json_t *game_report_json(const struct call *call);
/* Adds a sentence: "White 4:59, Black 0:09.7." */
void game_report_add_clocks(struct buf *out, const struct call *call);
/* 0 if there is none. */
int64_t game_report_deadline(const struct call *call);

/* Ends a command that acted on the call's match. A refusal becomes the fault. Otherwise this prints
 * the game if --json was given, and else one line: the deed, which is a sentence, and the state
 * that the game is now in. */
enum status game_report(struct call *call, enum club_result result, const char *deed, ...)
    __attribute__((format(printf, 3, 4)));

/* Adds a sentence: "Ada to move.", "Bo won by checkmate." */
void game_report_add_state(struct buf *out, const struct game *game);

/* The name of one of the game's players; NULL for nobody. */
const char *game_report_name(const struct game *game, int64_t player);

/* game_play.c: refuses if --ply names another position. */
enum status game_check_ply(struct call *call);

#endif
