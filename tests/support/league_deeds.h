/* Random things that the players, the sysop and MAINT of a board do in its shared section. */
#ifndef ZCHESS_TESTS_LEAGUE_DEEDS_H
#define ZCHESS_TESTS_LEAGUE_DEEDS_H

#include "boards.h"

/* Every message starts so. */
#define DEED_SECRET "secret"

/* Makes all of libsodium's randomness follow from the seed: keys, nonces, lots and these deeds. */
void deeds_seed(uint64_t seed);
uint32_t deeds_roll(uint32_t sides);

/* The club may refuse it, but must not fail. Returns whether a message was stored. */
bool deeds_do_one(struct club_fixture *board);
void deeds_keep_deadlines(struct club_fixture *board);

#endif
