/* A busy board for the benchmarks, made straight in the store. Any failure fails the running test.
 */
#ifndef ZCHESS_TESTS_CROWD_H
#define ZCHESS_TESTS_CROWD_H

#include <stdint.h>

/* "Player N" has id and user number N. Games are random, of up to 80 plies, and begin at an even
 * pace. Ended ones are rated. */
struct crowd {
    int players;
    int games;
    int active;      /* the last so many games are still being played */
    int active_days; /* their turns began over this many past days */
    int64_t idle;    /* a player whom no game waits for; 0 for none */
};

/* Makes a new home at `path`. */
void crowd_make(const char *path, const struct crowd *crowd);

#endif
