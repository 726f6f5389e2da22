/* Which ended games reached each position. It is a database of its own, made from the games, so it
 * is in no backup, takes no turn at the writer lock, and may be deleted at any time. */
#ifndef ZCHESS_STORE_POSITION_INDEX_H
#define ZCHESS_STORE_POSITION_INDEX_H

#include "zchess/chess/move.h"
#include "zchess/store/ids.h"
#include "zchess/store/store.h"

#define POSITION_INDEX_FILE "positions.db"

/* A game's first visit to a position. */
struct sighting {
    int64_t game;
    struct move next; /* no bits if the game got no further */
};

struct sightings {
    struct sighting *rows; /* the caller frees it */
    size_t count;
};

/* Adds the home's ended games that the index at `path` lacks, and makes it anew if it is damaged.
 * `*added` counts them. A failure of `store` itself is left for store_check. */
enum status position_index_update(struct store *store, int64_t home, const char *path, int64_t now,
                                  int64_t *added, struct fault *fault);

/* Adds the sightings of a position_key to `out`. `*unindexed` gets, in order, the games for which
 * the index cannot speak, which is all of them if it cannot be read. Sightings may include those,
 * and games that are no more. */
void position_index_search(struct store *store, int64_t home, const char *path, int64_t key,
                           struct sightings *out, struct ids *unindexed);

#endif
