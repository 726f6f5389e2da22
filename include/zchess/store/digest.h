/* The news for the bulletins. Each sees only games that were played here, in `sections`. */
#ifndef ZCHESS_STORE_DIGEST_H
#define ZCHESS_STORE_DIGEST_H

#include "zchess/store/nightly.h"

/* Up to `limit` games with that status, the latest move or ending first. */
struct ids store_latest_games(struct store *store, int64_t home,
                              const struct section_names *sections, enum game_status status,
                              int64_t limit);

/* Of the games that have ended since then: a real fight before any other, a win before a draw, and
 * then the strongest pair. 0 if there is none. */
int64_t store_best_game(struct store *store, int64_t home, const struct section_names *sections,
                        int64_t since);

struct climber {
    char name[NAME_BYTES];
    char list[SECTION_BYTES];
    int gain;
    int games;
    int rating;
};

struct climbers {
    struct climber *rows; /* the caller frees it */
    size_t count;
};

/* Those who have gained most on one list from games rated since then. */
struct climbers store_climbers(struct store *store, int64_t home,
                               const struct section_names *sections, int64_t since, int64_t limit);

#endif
