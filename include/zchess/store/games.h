/* Games and their moves. */
#ifndef ZCHESS_STORE_GAMES_H
#define ZCHESS_STORE_GAMES_H

#include "zchess/chess/history.h"
#include "zchess/rules/game.h"
#include "zchess/store/store.h"

enum game_order {
    ORDER_BY_ID,
    ORDER_LONGEST_WAIT, /* timed games first, then the nearest deadline */
    ORDER_LATEST,       /* unfinished games first, each part by its latest event */
};

#define GAME_STATUS_BIT(status) (1U << (status))
#define GAMES_UNFINISHED (GAME_STATUS_BIT(GAME_OPEN) | GAME_STATUS_BIT(GAME_ACTIVE))

/* A zeroed field selects everything. */
struct game_filter {
    const char *section;
    int64_t player;
    int64_t ended_since; /* leaves out games that ended before then */
    int64_t joinable_by; /* open games and challenges that this player could take */
    int64_t after_id;
    bool played_here;  /* leaves out imported games */
    bool timed;        /* only games with clocks */
    bool with_ratings; /* else the seats' ratings are left 0, which is quicker */
    unsigned statuses; /* GAME_STATUS_BITs */
    enum game_order order;
    int max_days; /* for ORDER_LONGEST_WAIT; the club sets it */
    int64_t offset;
    int64_t limit;
};

struct games {
    struct game *rows; /* the caller frees it */
    size_t count;
};

/* False when the home has no such game. */
bool store_get_game(struct store *store, int64_t home, int64_t id, struct game *out);
/* Both see only the games of `sections`. */
struct games store_games(struct store *store, int64_t home, const struct section_names *sections,
                         const struct game_filter *filter);
int64_t store_count_games(struct store *store, int64_t home, const struct section_names *sections,
                          const struct game_filter *filter);

/* Adds the game if its id is 0, and then sets the id. Names and ratings are not written. */
void store_put_game(struct store *store, int64_t home, struct game *game);
/* The same for a stored game that was read as `before`, which is quicker in the middle of play. */
void store_update_game(struct store *store, int64_t home, const struct game *game,
                       const struct game *before);

/* Replays the stored moves into `out`, which the caller frees whatever happens. Moves that do not
 * lead to the stored position are a failure of the store. */
void store_get_history(struct store *store, const struct game *game, struct history *out);
/* The same for a history that holds the game's first moves already. */
void store_get_later_moves(struct store *store, const struct game *game, struct history *history);
/* Stores the last move of `history`. */
void store_add_move(struct store *store, int64_t game, const struct history *history, int64_t at);
/* Keeps the first `plies` moves. Notes and messages made later now belong to that position. */
void store_cut_moves(struct store *store, int64_t game, int plies);

/* A move that has arrived in time is marked while it waits for the writer lock, so that nobody
 * calls the flag meanwhile. A mark is seen by other connections only, and ends with its own. */
void store_mark_arrival(struct store *store, int64_t game, bool waiting);
bool store_has_arrival(struct store *store, int64_t game);

#endif
