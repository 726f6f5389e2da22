/* Shared sections: their boards, their log of events, and the games and players that came of it.
 * A `league` is the id of this board's own row for one section. */
#ifndef ZCHESS_STORE_LEAGUE_H
#define ZCHESS_STORE_LEAGUE_H

#include "zchess/rules/league_event.h"
#include "zchess/store/ids.h"
#include "zchess/store/players.h"
#include "zchess/store/ratings.h"

enum {
    BOARD_KEY_BYTES = 65, /* in hex */
    BOARD_FILES_BYTES = 256,
    LEAGUE_MARK_BYTES = 56,
    LEAGUE_MARKS_KEPT = 256,
};

/* Stored. */
enum league_board_kind {
    BOARD_OWN = 0,
    BOARD_LINKED = 1,
    BOARD_RELAYED = 2,    /* named in NET.CFG, but with no folders */
    BOARD_INTRODUCED = 3, /* known only from a link's packets */
};

struct league_board {
    int64_t id;
    char name[BOARD_ID_BYTES];
    char key[BOARD_KEY_BYTES];
    enum league_board_kind kind;
    bool watches; /* it may only watch */
    /* The rest is about a link. */
    bool watched; /* it says that this board may only watch */
    int64_t since;
    int64_t heard_at;
    int64_t sent_at;
    int64_t sent;  /* how long this board's log was then */
    int64_t acked; /* how much of that log it holds */
    int64_t serial;
    bool owed;       /* a packet */
    bool unanswered; /* nothing has come since it was made or this board was restored */
    bool told;       /* the sysop knows that it is silent */
    int64_t stamp;
    char files[BOARD_FILES_BYTES]; /* the packets last written, with a blank after each */
    int64_t errors;
    int64_t error_at;
    char error[400];
};

struct league_boards {
    struct league_board *rows; /* the caller frees it */
    size_t count;
};

/* league_boards.c */

/* This board's own first, if there are any. */
struct league_boards store_league_boards(struct store *store, int64_t home, const char *section);
/* Adds the board if its id is 0, and then sets the id. */
void store_put_league_board(struct store *store, int64_t home, const char *section,
                            struct league_board *board);
bool store_has_league(struct store *store, int64_t home);
/* Has every link of every home speak first, as after a restore. */
void store_unsettle_links(struct store *store);

bool store_holds_mark(struct store *store, int64_t link, const char *mark);
void store_hold_mark(struct store *store, int64_t link, const char *mark);
void store_drop_marks(struct store *store, int64_t link);
/* Adds the furthest, the latest few and ever sparser older ones, each after a blank. */
void store_list_marks(struct store *store, int64_t link, struct buf *out);

bool store_has_seen(struct store *store, int64_t home, const char *digest);
/* Also forgets those from before `forget_before`. */
void store_note_seen(struct store *store, int64_t home, const char *digest, int64_t at,
                     int64_t forget_before);

/* league_events.c */

struct log_entry {
    int64_t number; /* from 1 */
    char mark[LEAGUE_MARK_BYTES];
    const char *signature; /* empty for this board's own */
    const char *text;
};

int64_t store_log_length(struct store *store, int64_t league);
/* The name of the log's first `number` entries; false if there are not so many. */
bool store_log_mark(struct store *store, int64_t league, int64_t number,
                    char out[LEAGUE_MARK_BYTES]);
void store_log_add(struct store *store, int64_t league, const struct log_entry *entry,
                   const char *id, const char *topic);
/* Visits the entries after `number` for as long as `visit` returns true. */
void store_log_walk(struct store *store, int64_t league, int64_t number,
                    bool (*visit)(void *context, const struct log_entry *entry), void *context);
/* False if there is no such event. */
bool store_event_topic(struct store *store, int64_t league, const char *id,
                       char out[LEAGUE_ID_BYTES]);
/* In order of id. */
struct league_events store_topic_events(struct store *store, int64_t league, const char *topic);

/* league_games.c */

struct league_tie {
    int64_t game;
    char offer[LEAGUE_ID_BYTES];
    char pairing[LEAGUE_ID_BYTES]; /* the join; empty until there is one */
    int rating[SIDE_COUNT];        /* that the boards agreed on */
};

bool store_get_tie(struct store *store, int64_t game, struct league_tie *out);
void store_put_tie(struct store *store, int64_t league, const struct league_tie *tie);
/* The game of that offer and join, or 0. A NULL `pairing` takes any. */
int64_t store_find_tied(struct store *store, int64_t league, const char *offer,
                        const char *pairing);

/* When the player's figures last came out of PLAYERS.NAM; 0 if they never did. */
int64_t store_recovered_at(struct store *store, int64_t list, int64_t player);

/* Their names are NAME@ID. */
int64_t store_need_remote_player(struct store *store, const char *board, const char *name);
/* 0 if there is none by that whole name. */
int64_t store_find_remote_player(struct store *store, const char *shown);
/* False for a player of this board. */
bool store_remote_board(struct store *store, int64_t player, char out[BOARD_ID_BYTES]);

/* Keeps a player event unless a later one is there. `player` is 0 for this board's own. */
void store_put_person(struct store *store, int64_t league, const struct league_event *event,
                      int64_t player);
/* The other boards' players, in order of name. */
struct player_names store_remote_names(struct store *store, int64_t league);

struct person {
    char name[NAME_BYTES];
    int rating; /* 0 for one who has left */
    int64_t serial;
};

struct people {
    struct person *rows; /* the caller frees it */
    size_t count;
};

/* This board's players who are not as it last announced them, each with the serial of that time. */
struct people store_unannounced(struct store *store, int64_t league, const char *board,
                                int64_t list, int min_security);

struct league_score {
    char board[BOARD_ID_BYTES];
    char name[NAME_BYTES]; /* empty for a whole board */
    struct score score;
    int gain;
    int rating;
};

struct league_scores {
    struct league_score *rows; /* the caller frees it */
    size_t count;
};

/* Over the finished games between two different boards, best first. */
struct league_scores store_league_scores(struct store *store, int64_t league, bool by_player);

#endif
