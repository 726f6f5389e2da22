/* Games that came from PGN files. Their players are names of another origin, never local players.
 */
#ifndef ZCHESS_STORE_IMPORTS_H
#define ZCHESS_STORE_IMPORTS_H

#include "zchess/base/buf.h"
#include "zchess/store/store.h"

/* The id of that name, exactly as spelled; 0 if there is none. */
int64_t store_find_imported_name(struct store *store, const char *name);
/* The same, adding it if need be. */
int64_t store_need_imported_name(struct store *store, const char *name);

/* The game with that digest; 0 if there is none. */
int64_t store_find_import(struct store *store, const char *digest);
/* Adds the game's text to `pgn`, and returns its annotator; 0 if it was not imported. */
int64_t store_get_import(struct store *store, int64_t game, struct buf *pgn);
/* Takes away the notes that were made from the text that this replaces. */
void store_put_import(struct store *store, int64_t game, const char *digest, int64_t annotator,
                      const char *pgn);

#endif
