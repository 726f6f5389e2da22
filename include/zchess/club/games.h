/* Reading games. A game whose section has no folder is hidden from all of these. */
#ifndef ZCHESS_CLUB_GAMES_H
#define ZCHESS_CLUB_GAMES_H

#include "zchess/club/club.h"
#include "zchess/store/games.h"

/* A game as someone saw it. Functions that act on one refuse if it has moved on in a way that
 * matters, and bring it up to date whatever they return. */
struct match {
    struct game game;
    struct history history;
    struct section section;
};

/* `*match` is zeroed or was loaded before, and is left alone on failure. */
enum club_result club_load_match(struct club *club, int64_t id, struct match *match);
/* Brings a loaded match's game and moves up to date, which is quicker, but not its section. */
enum club_result club_refresh_match(struct club *club, struct match *match);
void match_free(struct match *match);

/* Reads between these see one state of the database, and cost less. Nothing may write meanwhile. */
void club_read_begin(struct club *club);
void club_read_end(struct club *club);

/* The caller frees `out->rows`. */
enum club_result club_games(struct club *club, const struct game_filter *filter, struct games *out);
enum club_result club_count_games(struct club *club, const struct game_filter *filter,
                                  int64_t *count);
/* The player's open and active games: timed ones first, then the longest wait. */
enum club_result club_unfinished(struct club *club, int64_t player, struct games *out);
/* Those of them that call on the player (see game_call_for), once fallen flags are settled. Not for
 * use in a transaction. */
enum club_result club_waiting(struct club *club, int64_t player, struct games *out);
/* Moves those to the front, keeping the order within each part, and returns how many they are. */
size_t games_put_calls_first(struct games *games, int64_t player);

/* For game_filter.ended_since: games that ended before this have left the door's lists. */
int64_t club_listed_since(const struct club *club);

/* Adds how an ended game ended: "Ada won by checkmate.", "Drawn by repetition." */
void club_add_ending(struct buf *out, const struct game *game);
/* To follow the opponent's name: "your move", "offers a draw". */
const char *club_call_words(enum game_call call);

#endif
