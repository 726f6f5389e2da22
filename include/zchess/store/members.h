/* Players as the player files know them: each with their figures on one rating list. */
#ifndef ZCHESS_STORE_MEMBERS_H
#define ZCHESS_STORE_MEMBERS_H

#include "zchess/store/ids.h"
#include "zchess/store/players.h"
#include "zchess/store/ratings.h"

struct member {
    int64_t id;
    int64_t tag;      /* tells the player from one with the same id in another database */
    int64_t revision; /* grows with every change to the player, on any list */
    int64_t standing_revision;
    char *name;
    char *host_user;
    int rating; /* 0 when not on the list */
    struct score score;
    int64_t security;
    int64_t last_on;
    int64_t game; /* in PLAYERS.NAM, the game whose rating wrote the line, and when */
    int64_t game_at;
    size_t line;
    enum display display;
    bool skip_opening;
    bool banned;
    bool deleted;
    bool name_cut;
};

struct members {
    struct member *rows;
    size_t count;
};

/* Returns a new, zeroed last row. */
struct member *members_add(struct members *members);
void members_free(struct members *members);

/* This board's players on the list, or else `everyone`; the deleted too, in order of id. */
struct members store_members(struct store *store, int64_t list, bool everyone);
/* Each of these adds to `out`. */
void store_add_member(struct store *store, int64_t list, int64_t player, struct members *out);
/* The players of a game, on its list, whose name is given too. */
void store_add_game_members(struct store *store, int64_t game, char *list_name, size_t size,
                            struct members *out);

/* The player with the tag of `like`, whatever id they have here. Its texts are left NULL. */
bool store_find_member(struct store *store, int64_t list, const struct member *like,
                       struct member *out);
/* Adds an empty player with the tag of `like`, and its id if that is free, else one above
 * `ids_in_use`. Returns the id. */
int64_t store_revive_member(struct store *store, const struct member *like, int64_t ids_in_use);
/* Lets another player take the name, until this one is next stored. */
void store_release_name(struct store *store, int64_t player);
void store_set_revisions(struct store *store, int64_t list, const struct member *member);

/* The name of a list, or false. */
bool store_list_name(struct store *store, int64_t list, char *name, size_t size);

/* The home's own lists that a player is on. */
struct ids store_lists_of(struct store *store, int64_t home, int64_t player);
/* In every home and section, hidden ones too. */
struct ids store_unfinished_games_of(struct store *store, int64_t player);
int64_t store_home_of_game(struct store *store, int64_t game);
struct ids store_home_ids(struct store *store);
/* Where the home was last seen. The caller frees it. */
char *store_home_path(struct store *store, int64_t home);

/* Makes `line->game` unrated if it is this player's, on this list, and not rated yet. */
bool store_spare_game(struct store *store, int64_t list, int64_t player, const struct member *line);

/* The home's rated games in play whose players have both had figures recovered since then, by
 * section. */
struct ids store_games_in_doubt(struct store *store, int64_t home, int64_t since);

/* Records that a field of an exported record was edited to `value`. False if it had been before. */
bool store_take_edit(struct store *store, int64_t list, uint32_t stamp, int64_t number, int field,
                     const char *value);

#endif
