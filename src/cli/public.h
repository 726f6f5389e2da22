/* `zchess public`: all that the web pages know. Each document is built from named fields, so a
 * field added to another command's JSON does not become public. */
#ifndef ZCHESS_CLI_PUBLIC_H
#define ZCHESS_CLI_PUBLIC_H

#include "call.h"
#include "zchess/club/public.h"

#include <jansson.h>

/* Adds its fields to `document`, which has "sections" already. */
typedef enum status public_fill(struct call *call, const struct public_sections *sections,
                                json_t *document);

/* public.c */

enum status public_print(struct call *call, public_fill *fill);
/* A section that is not public is refused as one that does not exist. */
enum status public_need_section(struct call *call, const struct public_sections *sections,
                                const char *name, const struct section **out);
/* The fields of `object` that are among the NULL-ended `keys`. Releases `object`. */
json_t *public_pick(json_t *object, const char *const *keys);
/* A JSON string. Frees `text`. */
json_t *public_take_text(struct buf *text);

enum status run_public_ratings(struct call *call);

/* public_games.c */

enum status run_public_games(struct call *call);
enum status run_public_game(struct call *call);

/* public_tourney.c */

enum status run_public_tourney(struct call *call);

#endif
