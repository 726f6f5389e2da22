/* Swiss pairing by FIDE's Dutch system, as in force from February 2026. */
#ifndef ZCHESS_RULES_DUTCH_H
#define ZCHESS_RULES_DUTCH_H

#include "zchess/rules/event.h"

enum dutch_result {
    DUTCH_PAIRED,
    DUTCH_NO_LEGAL_PAIRING,
    DUTCH_UNFINISHED, /* a game of an earlier round is pending */
};

struct round_pairing {
    struct board_pair *boards; /* in board order, the bye last; release with free() */
    int count;
};

/* Pairs `round` from the rounds before it; the next is event_paired_rounds() + 1. Leaves out
 * whoever has an absence or a director's bye in it, or has withdrawn and has no pairing in it.
 * `out` is empty unless the result is DUTCH_PAIRED. */
enum dutch_result dutch_pair(const struct event *event, int round, struct round_pairing *out);

/* The boards that only the Dutch pairing has, and those that only the event has. */
struct round_difference {
    struct round_pairing expected, found;
};

/* Pairs a past round again. Free the boards of both lists, whatever the result. */
enum dutch_result dutch_check(const struct event *event, int round, struct round_difference *out);

#endif
