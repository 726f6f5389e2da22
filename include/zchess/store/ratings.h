/* Rating lists and their ledger. A standing changes only through a ledger entry, so each one is
 * the sum of its entries. */
#ifndef ZCHESS_STORE_RATINGS_H
#define ZCHESS_STORE_RATINGS_H

#include "zchess/base/text.h"
#include "zchess/store/store.h"

/* Stored. */
enum ledger_kind {
    LEDGER_JOINED = 0,
    LEDGER_GAME = 1,
    LEDGER_CORRECTED = 2, /* the difference that a game's changed result makes */
    LEDGER_IMPORTED = 3,
    LEDGER_EDITED = 4,
    LEDGER_RECOVERED = 5,
};

enum {
    RECORD_MOST_GAMES = 1000000 /* that a sysop may give as wins, losses or draws */
};

struct score {
    int wins;
    int losses;
    int draws;
};

struct ledger_entry {
    int64_t list;
    int64_t player;
    enum ledger_kind kind;
    int64_t game; /* 0 for none */
    int before;   /* 0 on joining */
    int after;
    struct score added;
    int64_t at;
};

struct standing {
    int64_t player;
    char name[NAME_BYTES];
    int rating;
    struct score score;
    int rank; /* equal ratings share one */
};

struct standings {
    struct standing *rows; /* the caller frees it */
    size_t count;
};

/* The list named OPEN is one for all homes; any other is the home's own. 0 if it is not there. */
int64_t store_find_list(struct store *store, int64_t home, const char *name);
/* The same, adding it if need be. */
int64_t store_need_list(struct store *store, int64_t home, const char *name);

void store_post_entry(struct store *store, const struct ledger_entry *entry);

/* What a game has added to the record of one of its players, corrections included. */
struct score store_game_score(struct store *store, int64_t game, int64_t player);

/* False when the player is not on the list. The rank is left 0, as it costs a pass over the list.
 */
bool store_get_standing(struct store *store, int64_t list, int64_t player, struct standing *out);
int store_rank(struct store *store, int64_t list, int rating);
/* Best first, without deleted players. */
struct standings store_standings(struct store *store, int64_t list);

#endif
