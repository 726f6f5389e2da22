/* One group of a tournament, in memory: its players and what each did in each round.
 * Players are indexes from 0, in seeding order. Rounds count from 1. */
#ifndef ZCHESS_RULES_EVENT_H
#define ZCHESS_RULES_EVENT_H

#include "zchess/base/text.h"
#include "zchess/chess/square.h"

enum {
    EVENT_MAX_PLAYERS = 1000,
    EVENT_MAX_ROUNDS = 200,
    EVENT_POINT = 100, /* scores are in hundredths of a point */
    NOBODY = -1,
    SCORE_TEXT_BYTES = 24,
};

enum event_system {
    EVENT_SWISS,
    EVENT_ROUND_ROBIN, /* single or double */
};

/* How a round went for one player. The numbers may be stored, so they never change meaning. */
enum outing_kind {
    OUTING_NONE = 0,    /* nothing entered: to be paired in a coming round, absent in a past one */
    OUTING_PENDING = 1, /* paired, and the game is unfinished */
    OUTING_WIN = 2,
    OUTING_DRAW = 3,
    OUTING_LOSS = 4,
    OUTING_FORFEIT_WIN = 5,  /* TRF +; a forfeit is no meeting and gives no colour */
    OUTING_FORFEIT_LOSS = 6, /* TRF -; both players may have it */
    OUTING_PAIRING_BYE = 7,  /* TRF U: left over by the pairing */
    OUTING_FULL_BYE = 8,     /* TRF F: granted by the director */
    OUTING_HALF_BYE = 9,     /* TRF H */
    OUTING_ABSENT = 10,      /* TRF Z: away, withdrawn or not yet entered */
    OUTING_KINDS
};

struct outing {
    enum outing_kind kind;
    int opponent;     /* or NOBODY */
    enum side colour; /* only with an opponent */
    bool colourless;  /* a forfeit for which a file gives no colours */
    bool unrated;
    int bonus; /* acceleration: added to the score for pairing this round, and for nothing else */
};

struct entrant {
    int number; /* the pairing number, as a file has it */
    char name[NAME_BYTES];
    int rating;             /* 0 for none */
    bool withdrawn;         /* is paired no more; see standings.h for a round-robin */
    struct outing *outings; /* read with event_outing */
    int outing_count;
};

/* Two players who must not be paired in the rounds `first` to `last`. */
struct forbidden_pair {
    int a, b;
    int first, last;
};

struct event {
    char name[NAME_BYTES];
    enum event_system system;
    int rounds;               /* planned; the last has rules of its own. 0 if unknown */
    enum side initial_colour; /* of the first player in round 1 */
    int points[OUTING_KINDS]; /* what each kind of round earns */
    struct entrant *players;
    int player_count;
    struct forbidden_pair *forbidden;
    size_t forbidden_count;
};

/* One board of a round. `black` is NOBODY for the player who is left over. */
struct board_pair {
    int white, black;
};

/* No players, White first, and 1, 1/2, 0 with a whole point for the pairing bye. */
void event_init(struct event *event, enum event_system system, int rounds);
void event_free(struct event *event);

/* Returns the index; the pairing number is one more. At most EVENT_MAX_PLAYERS. */
int event_add_player(struct event *event, const char *name, int rating);
void event_forbid(struct event *event, struct forbidden_pair pair);

/* The kind is OUTING_NONE where nothing is entered. */
struct outing event_outing(const struct event *event, int player, int round);
/* The entry itself, made if need be; valid until the player's next. At most EVENT_MAX_ROUNDS. */
struct outing *event_entry(struct event *event, int player, int round);
/* Enters both sides of a game. */
void event_set_game(struct event *event, int round, struct board_pair pair,
                    enum outing_kind for_white, enum outing_kind for_black);
/* Enters a bye or an absence. In a coming round, that keeps the player out of its pairing. */
void event_set_bye(struct event *event, int round, int player, enum outing_kind kind);

/* The last round in which anyone has an opponent or the pairing bye; 0 before the first. */
int event_paired_rounds(const struct event *event);
/* In any of the rounds 1 to `last`. */
bool event_was_paired(const struct event *event, int player, int last);
/* Finds the first game of the rounds 1 to `last` that is pending. */
bool event_find_unfinished(const struct event *event, int last, int *player, int *round);
/* Points from the rounds 1 to `last`. */
int event_score(const struct event *event, int player, int last);

/* A win, draw or loss over the board. */
bool outing_is_played(enum outing_kind kind);
/* Has an opponent or the pairing bye. */
bool outing_is_paired(struct outing outing);
/* "win", "forfeit loss", "half-point bye" and so on. */
const char *outing_words(enum outing_kind kind);

/* A score as "3", "2.5" or "16.25". Returns `out`. */
char *score_text(int64_t score, char out[SCORE_TEXT_BYTES]);
/* The same, lasting to the end of the enclosing block. */
#define SCORE_TEXT(score) score_text(score, (char[SCORE_TEXT_BYTES]){0})

#endif
