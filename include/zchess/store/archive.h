/* Reads for searching the archive and for a player's profile. */
#ifndef ZCHESS_STORE_ARCHIVE_H
#define ZCHESS_STORE_ARCHIVE_H

#include "zchess/rules/game.h"
#include "zchess/store/ids.h"
#include "zchess/store/ratings.h"

/* The games of `sections` that are being played or were finished, in order. */
struct ids store_played_games(struct store *store, int64_t home,
                              const struct section_names *sections);
/* False unless the game is one of those. Much quicker than reading the game. */
bool store_played_result(struct store *store, int64_t home, const struct section_names *sections,
                         int64_t game, enum game_result *result);

struct rating_point {
    int64_t at;
    int rating;
};

struct rating_history {
    struct rating_point *rows; /* the caller frees it */
    size_t count;
};

/* A point for each entry in the ledger, the first first. */
struct rating_history store_rating_history(struct store *store, int64_t list, int64_t player);

struct rival {
    int64_t player;
    char name[NAME_BYTES];
    struct score score; /* against them */
};

struct rivals {
    struct rival *rows; /* the caller frees it */
    size_t count;
};

/* Everyone whom the player has finished a game with in `sections`, the most met first. */
struct rivals store_rivals(struct store *store, int64_t home, const struct section_names *sections,
                           int64_t player);

#endif
