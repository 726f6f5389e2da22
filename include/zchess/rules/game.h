/* What is known about a game apart from its moves. The numbers of these enums are stored, so they
 * never change meaning. */
#ifndef ZCHESS_RULES_GAME_H
#define ZCHESS_RULES_GAME_H

#include "zchess/base/section.h"
#include "zchess/base/text.h"
#include "zchess/chess/fen.h"
#include "zchess/rules/team.h"

enum game_status {
    GAME_OPEN = 0, /* waiting for anyone to join, or for a challenged player to answer */
    GAME_ACTIVE = 1,
    GAME_FINISHED = 2,
    GAME_CANCELLED = 3,
};

enum game_result {
    RESULT_NONE = 0,
    RESULT_WHITE_WINS = 1,
    RESULT_BLACK_WINS = 2,
    RESULT_DRAW = 3,
};

enum game_reason {
    REASON_NONE = 0,
    REASON_CHECKMATE = 1,
    REASON_RESIGNATION = 2,
    REASON_TIME = 3,
    REASON_FORFEIT = 4,
    REASON_ADJUDICATION = 5,
    REASON_AGREEMENT = 6,
    REASON_STALEMATE = 7,
    REASON_DEAD_POSITION = 8,
    REASON_REPETITION = 9,
    REASON_MOVE_RULE = 10,
};

struct ending {
    enum game_result result;
    enum game_reason reason;
};

struct seat {
    int64_t player; /* 0 while nobody has joined */
    char name[NAME_BYTES];
    int rating;       /* before this game once it is rated, until then the present one */
    int rating_after; /* 0 until it is rated */
    struct team team; /* in a consultation game, whose `player` only stands for it */
};

/* Where a game stands in its section's tournament. Each counts from 1; all are 0 outside one. */
struct game_place {
    int stage;
    int group;
    int round;
};

/* `seconds` is 0 in a game without clocks. */
struct time_control {
    int seconds;
    int increment_seconds;
    int delay_seconds;
};

/* A reading of clock_steady_ms, which means something only within its boot. */
struct instant {
    int64_t boot;
    int64_t ms;
};

enum clocks_state {
    CLOCKS_OFF = 0,
    CLOCKS_FIRST_MOVES = 1, /* each side's first move is free, but cannot be put off for long */
    CLOCKS_RUNNING = 2,
    CLOCKS_NOT_MET = 3,   /* a tournament game whose players have not yet been there together */
    CLOCKS_ADJOURNED = 4, /* by a restart of the machine */
};

/* Read them through rules/clocks.h. */
struct clocks {
    struct time_control control; /* the section's, when the game was made */
    enum clocks_state state;
    int64_t left_ms[SIDE_COUNT];
    struct instant since; /* the start of the turn, or when `present` was last there */
    int64_t present;      /* who waits at the board for the clocks to start */
};

/* The section's, when the game was made. Read it through rules/bank.h. */
struct bank {
    int days;  /* 0 in a game without one */
    int moves; /* after which a side gets `days` again; 0 for never */
    int increment_days;
    int64_t left_seconds[SIDE_COUNT]; /* at the start of the turn */
};

/* Times are seconds since 1970, and 0 for what has not happened. Players are ids, 0 for nobody. */
struct game {
    int64_t id;
    char section[SECTION_BYTES];
    int64_t rating_list;
    struct seat seat[SIDE_COUNT];
    int64_t creator;
    bool colours_by_lot; /* the seats are drawn when the game starts */
    enum game_status status;
    struct ending ending;
    char start_fen[FEN_BYTES]; /* empty for the usual start */
    char fen[FEN_BYTES];
    int ply;
    int takebacks;   /* with `ply`, tells one position of the game from every other */
    int64_t awaited; /* who must move, or answer the challenge */
    int64_t draw_offer;
    int64_t takeback_request;
    int64_t created_at;
    int64_t started_at;
    int64_t turn_at;       /* when the wait for `awaited` began */
    int64_t extra_seconds; /* granted for this move */
    int64_t ended_at;
    bool unrated;  /* its result changes no rating or record */
    bool imported; /* read from PGN into the archive, not played here; always unrated */
    bool chess960;
    bool consultation;
    struct game_place place;
    struct clocks clocks;
    struct bank bank;
    bool leave_barred;
    int64_t leave_until[SIDE_COUNT];
    int64_t rematch; /* the game last offered to follow this one */
};

/* The present position, without its history. */
struct position game_position(const struct game *game);

bool game_has_ended(const struct game *game);
bool game_is_timed(const struct game *game);
bool game_has_bank(const struct game *game);
/* Whether it has had a move or a take-back, or has started or ended, since it was `before`. */
bool game_moved_on(const struct game *game, const struct game *before);
/* Whether the player may still call off a timed game, and whether that is how it ended. */
bool game_may_abort(const struct game *game, int64_t player);
bool game_was_aborted(const struct game *game);
bool game_is_challenge(const struct game *game);
bool game_has_player(const struct game *game, int64_t player);
/* Of one of the teams of a consultation game. A member is not one of its two players. */
bool game_has_member(const struct game *game, int64_t player);
/* The side of one of its players, members or guests, and the seat across from them. */
enum side game_side_of(const struct game *game, int64_t player);
const struct seat *game_opponent(const struct game *game, int64_t player);

/* What a player must attend to in a game, the most pressing first. */
enum game_call {
    CALL_NONE,
    CALL_CHALLENGE,
    CALL_TAKEBACK,
    CALL_DRAW_OFFER,
    CALL_MOVE,
    CALL_INVITATION, /* to a team */
    CALL_VOTE,
};

enum game_call game_call_for(const struct game *game, int64_t player);
/* Whom the call comes from: the opponent, or the team that invites. */
const struct seat *game_caller(const struct game *game, int64_t player);
/* Whether the deadline is the player's, or their team's. */
bool game_awaits(const struct game *game, int64_t player);

/* When the present move is due; 0 if there is no deadline. A timed game has one only in a
 * tournament, until its clocks first start. */
int64_t game_deadline(const struct game *game, int max_days);
/* Whether it would have one, whatever max_days is now. */
bool game_is_by_the_day(const struct game *game);

/* When the side's leave ends; 0 unless leave has stopped its time in this game. */
int64_t game_leave_until(const struct game *game, enum side side, int64_t now);
/* Changes that, and the deadline with it. An `until` of 0 ends it now. */
void game_set_leave(struct game *game, enum side side, int64_t until, int64_t now);
/* The leave that the side has still to come. */
int64_t game_leave_seconds(const struct game *game, enum side side, int64_t now);

enum game_result game_win_for(enum side side);

/* The fixed words of the command line. A reason of REASON_NONE gives NULL. */
const char *game_status_name(enum game_status status);
const char *game_result_name(enum game_result result);
const char *game_reason_name(enum game_reason reason);

#endif
