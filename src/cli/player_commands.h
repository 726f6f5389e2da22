/* The commands that change players' records. */
#ifndef ZCHESS_CLI_PLAYER_COMMANDS_H
#define ZCHESS_CLI_PLAYER_COMMANDS_H

#include "call.h"
#include "zchess/store/ratings.h"

#include <jansson.h>

/* player_list.c */
json_t *player_standing_json(const struct standing *row);

/* player_record.c */
enum status run_player_edit(struct call *call);
enum status run_player_delete(struct call *call);
/* player_import.c */
enum status run_import(struct call *call);
/* auth.c */
enum status run_player_keys(struct call *call);
enum status run_auth(struct call *call);

#endif
