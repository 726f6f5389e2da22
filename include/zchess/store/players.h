/* Players, their options and their time in the door. */
#ifndef ZCHESS_STORE_PLAYERS_H
#define ZCHESS_STORE_PLAYERS_H

#include "zchess/base/text.h"
#include "zchess/store/store.h"

/* Stored, and the numbers up to 5 are those of 1.7's player files. */
enum display {
    DISPLAY_DETECT = 1,
    DISPLAY_AS_BBS = 2,
    DISPLAY_RIP_154 = 3,
    DISPLAY_RIP_200 = 4,
    DISPLAY_CP437 = 5,
    DISPLAY_UTF8 = 6,
    DISPLAY_ASCII = 7,
    DISPLAY_READER = 8,
};

struct options {
    enum display display;
    bool compact_board;
    bool mouse;
    bool skip_opening;
};

enum {
    PASSWORD_HASH_BYTES = 128,
    HOST_USER_BYTES = 257
};

struct player {
    int64_t id;
    char name[NAME_BYTES];
    char password_hash[PASSWORD_HASH_BYTES]; /* empty for none */
    char host_user[HOST_USER_BYTES];         /* the BBS's user number; empty until tied */
    bool vouched; /* has been let in from a BBS, even one that gives no numbers */
    int64_t security;
    bool banned;
    struct options options;
    int64_t created_at;
    int64_t last_on;
    int failed_logins;
    int64_t retry_at; /* no password is tried before then */
    bool deleted;     /* kept only so that ended games have the name, which is free again */
    bool name_cut;    /* imported at 1.7's longest, so the caller's own may be longer */
};

/* Each is false when there is no such player. Names match without regard to case, and only those of
 * this board's players who are not deleted. */
bool store_get_player(struct store *store, int64_t id, struct player *out);
bool store_find_player(struct store *store, const char *name, struct player *out);
/* The oldest player whose name starts that way and goes on. */
bool store_find_longer_name(struct store *store, const char *start, struct player *out);
/* A deleted player who had the name. */
bool store_find_deleted(struct store *store, const char *name, struct player *out);
/* The newest of the players tied to that user number. */
bool store_find_host_user(struct store *store, const char *host_user, struct player *out);

/* Adds the player if its id is 0, and then sets the id. */
void store_put_player(struct store *store, struct player *player);
/* Unties every player from their user number; returns how many were tied. */
int64_t store_unbind_players(struct store *store);

struct player_name {
    int64_t id;
    char *name;
    bool banned;
};

struct player_names {
    struct player_name *rows;
    size_t count;
};

/* This board's players, in order of name. */
struct player_names store_player_names(struct store *store);
void player_names_free(struct player_names *names);

/* Seconds in one home's door on `day`. Only the latest day is kept. */
int64_t store_seconds_used(struct store *store, int64_t home, int64_t player, int64_t day);
void store_add_seconds_used(struct store *store, int64_t home, int64_t player, int64_t day,
                            int64_t seconds);

#endif
