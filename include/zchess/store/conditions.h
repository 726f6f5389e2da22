/* Each side's conditional moves in a game. */
#ifndef ZCHESS_STORE_CONDITIONS_H
#define ZCHESS_STORE_CONDITIONS_H

#include "zchess/rules/conditions.h"
#include "zchess/store/store.h"

/* Both are for the position that `game` has. What is unused in `*out` is zeroed. */
void store_get_conditions(struct store *store, const struct game *game, enum side side,
                          struct conditions *out);
void store_put_conditions(struct store *store, const struct game *game, enum side side,
                          const struct conditions *set);
/* False if there were none. */
bool store_drop_conditions(struct store *store, int64_t game, enum side side);

#endif
