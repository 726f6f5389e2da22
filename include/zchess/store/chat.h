/* Lines of chat between callers, and whom each player ignores. */
#ifndef ZCHESS_STORE_CHAT_H
#define ZCHESS_STORE_CHAT_H

#include "zchess/store/players.h"

/* Stored. */
enum chat_kind {
    CHAT_LOBBY = 0,
    CHAT_PRIVATE = 1,   /* the room is the player who is told */
    CHAT_WATCHERS = 2,  /* the room is a game */
    CHAT_BROADCAST = 3, /* from the sysop to every caller */
    CHAT_DISMISSAL = 4, /* the room is one visit, which is to end with these words */
    CHAT_TEAM = 5,      /* the room is the player that stands for a team */
};

struct chat_room {
    enum chat_kind kind;
    int64_t number;
};

struct chat_line {
    int64_t id;
    enum chat_kind kind;
    int64_t author;    /* 0 for the sysop */
    char *author_name; /* empty for the sysop */
    char *text;
    int64_t at;
};

struct chat {
    struct chat_line *rows;
    size_t count;
};

void chat_free(struct chat *chat);

/* Afterwards the room holds only its latest `kept` lines. */
void store_add_chat(struct store *store, int64_t home, struct chat_room room, int64_t author,
                    const char *text, int64_t at, int kept);
/* From each room the latest `most` lines that follow line `after`, oldest first, without those of
 * anyone whom `reader` ignores. */
struct chat store_chat(struct store *store, int64_t home, const struct chat_room *rooms,
                       size_t room_count, int64_t reader, int64_t after, int most);
int64_t store_last_chat(struct store *store);
/* The author's lines between two times, both included, with their messages in `game` unless 0. */
int64_t store_count_chat(struct store *store, int64_t author, int64_t game, int64_t from,
                         int64_t to);

void store_set_ignored(struct store *store, int64_t player, int64_t other, bool ignored);
bool store_ignores(struct store *store, int64_t player, int64_t other);
/* In order of name. */
struct player_names store_ignored(struct store *store, int64_t player);

#endif
