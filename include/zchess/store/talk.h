/* Messages, notes and telegrams. */
#ifndef ZCHESS_STORE_TALK_H
#define ZCHESS_STORE_TALK_H

#include "zchess/base/text.h"
#include "zchess/store/store.h"

/* Stored. */
enum remark_kind {
    REMARK_MESSAGE = 0, /* between the two players */
    REMARK_NOTE = 1,    /* for everyone */
};

/* A message, a note or a telegram. */
struct remark {
    int64_t id;
    int64_t game;
    int ply;
    int64_t author; /* 0 for the door */
    char *author_name;
    char *text;
    int64_t at;
    bool seen;
};

struct remarks {
    struct remark *rows;
    size_t count;
};

void remarks_free(struct remarks *remarks);

void store_add_remark(struct store *store, enum remark_kind kind, int64_t game, int ply,
                      int64_t author, const char *text, int64_t at);
/* Oldest first. */
struct remarks store_remarks(struct store *store, enum remark_kind kind, int64_t game);
int64_t store_count_remarks(struct store *store, enum remark_kind kind, int64_t game,
                            int64_t author);
/* Marks the opponent's messages up to `last_id` as seen by `reader`. */
void store_mark_messages(struct store *store, int64_t game, int64_t reader, int64_t last_id);
bool store_has_unread(struct store *store, int64_t game, int64_t reader);

void store_add_telegram(struct store *store, int64_t home, int64_t player, int64_t game,
                        const char *text, int64_t at);
/* Every one not yet seen and the latest `seen_limit` of the rest, oldest first. */
struct remarks store_telegrams(struct store *store, int64_t home, int64_t player,
                               int64_t seen_limit);
void store_mark_telegrams(struct store *store, int64_t home, int64_t player, int64_t last_id);

#endif
