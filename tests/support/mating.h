/* For checking who can still mate: positions to ask about, and a search that knows no short cuts.
 */
#ifndef ZCHESS_TESTS_MATING_H
#define ZCHESS_TESTS_MATING_H

#include "zchess/chess/mateable.h"

/* mateable_search, with the line of a yes replayed to its mate. */
enum mateable mating_answer(const struct position *pos, enum side side, size_t nodes);

/* With the colours and ranks turned over, and with the files turned over. */
struct position mating_swapped(const struct position *pos);
struct position mating_mirrored(const struct position *pos);

/* Mostly locked pawns and a few pieces. */
struct position mating_random_lock(uint64_t *seed);
/* With a piece or two moved, added or removed, or a few moves played. */
struct position mating_altered(const struct position *pos, uint64_t *seed);

struct mating_tally {
    size_t settled;  /* questions that the plain search answered, and so the full form too */
    size_t proofs;   /* noes that needed the pawns, for which the plain search found no mate */
    size_t winnable; /* positions on the way to a mate, none of which was ruled out */
};

/* Plays every move from `pos` until `most` positions are known, and fails the running test if
 * either form says anything against what that shows. */
void mating_cross_check(const struct position *pos, size_t most, struct mating_tally *tally);

#endif
