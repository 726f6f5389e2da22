/* Places and tie-breaks, by FIDE's rules of March 2026. Unfinished games count for nothing yet.
 * In a round-robin, a withdrawn player who completed under half of the games leaves the standings,
 * and those games count for nobody. Any other withdrawn player loses the games still pending. */
#ifndef ZCHESS_RULES_STANDINGS_H
#define ZCHESS_RULES_STANDINGS_H

#include "zchess/base/fault.h"
#include "zchess/rules/event.h"

enum tiebreak {
    TIEBREAK_WINS,      /* rounds that earned a whole point, played or not */
    TIEBREAK_GAMES_WON, /* over the board */
    TIEBREAK_SONNEBORN_BERGER,
    TIEBREAK_DIRECT_ENCOUNTER,
    TIEBREAK_BUCHHOLZ,
    TIEBREAK_BUCHHOLZ_CUT1,
    TIEBREAK_KINDS
};

struct tiebreak_order {
    enum tiebreak list[TIEBREAK_KINDS];
    int count;
};

/* "wins", "won", "sb", "de", "buchholz", "cut1": as typed in a list. */
const char *tiebreak_key(enum tiebreak tiebreak);
/* "Sonneborn-Berger" and so on. */
const char *tiebreak_title(enum tiebreak tiebreak);
/* At most five letters, to head a column. */
const char *tiebreak_heading(enum tiebreak tiebreak);

struct tiebreak_order tiebreak_default_order(enum event_system system);
/* Reads keys, titles or headings, in any case, between commas or blanks. Refuses an unknown or
 * repeated one, and Buchholz in a round-robin. */
enum status tiebreak_order_parse(const char *text, enum event_system system,
                                 struct tiebreak_order *out, struct fault *fault);
/* Adds the keys with commas between. */
void tiebreak_order_write(const struct tiebreak_order *order, struct buf *out);

struct placing {
    int player;
    int place;   /* from 1, the same for players tied on everything; 0 for one who has left */
    bool shared; /* someone else has this place */
    int points;
    int pending; /* unfinished games */
    /* In hundredths like scores, wins too, so SCORE_TEXT shows any. All are filled, in the order
     * or not. Direct encounter has the points against those tied when it applied, two games
     * with one opponent being averaged. */
    int64_t figure[TIEBREAK_KINDS];
    int tie; /* equal for those whom direct encounter compared; 0 if it did not apply */
};

struct placings {
    struct placing *rows; /* one per player: best first, then those who have left */
    int count;
};

void standings_compute(const struct event *event, const struct tiebreak_order *order,
                       struct placings *out);
const struct placing *standings_of(const struct placings *standings, int player);
void standings_free(struct placings *standings);

/* Where the `worth` of a term comes from. */
enum term_basis {
    BASIS_RESULT,     /* the player's own result alone: wins and direct encounter */
    BASIS_OPPONENT,   /* the opponent's score */
    BASIS_ADJUSTED,   /* the same, with the opponent's closing absences counted as draws */
    BASIS_OWN_SCORE,  /* unplayed: the player's own score stands in */
    BASIS_OWN_CAPPED, /* the same, held to the scheduled opponent's score or half the rounds */
};

/* What one round adds to a figure. */
struct tiebreak_term {
    int round;
    int opponent; /* or NOBODY */
    enum outing_kind kind;
    int earned;
    enum term_basis basis;
    int worth;     /* of the opponent, real or not; 0 with BASIS_RESULT */
    int64_t value; /* the figure is the sum of these, but for one that is cut */
    bool cut;
};

/* How a figure was worked out. Returns the number of terms. */
int standings_terms(const struct event *event, const struct placings *standings, int player,
                    enum tiebreak tiebreak, struct tiebreak_term out[EVENT_MAX_ROUNDS]);
/* "opponent's score" and so on; "" for BASIS_RESULT. */
const char *term_basis_words(enum term_basis basis);

#endif
