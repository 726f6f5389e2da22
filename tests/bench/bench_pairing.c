/* The CPU time to pair one Swiss round, beside that of bbpPairings 6.0.0 on the same kind of
 * machine, and the memory that it takes. */
#include "../support/event_fixture.h"
#include "zchess/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum {
    ROUNDS = 9,
    TARGET_MEGABYTES = 100,
};

static const struct field {
    int players;
    double reference_seconds;
    double target_ratio;
} fields[] = {{100, 0.04, 0}, {500, 4, 5}, {1000, 50, 5}};

/* Pairs a whole event and prints a row. Returns the seconds of its slowest round. */
static double time_event(int players)
{
    struct event event = event_of_size(EVENT_SWISS, players, ROUNDS);
    uint64_t seed = (uint64_t)players;
    double slowest = 0;

    printf("  %4d players", players);
    for (int round = 1; round <= ROUNDS; round++) {
        struct round_pairing pairing;
        clock_t start;
        double seconds;

        event_excuse_some(&event, 30, &seed);
        start = clock();
        if (dutch_pair(&event, round, &pairing) != DUTCH_PAIRED)
            abort();
        seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        printf(" %5.1f", 1000 * seconds);
        slowest = seconds > slowest ? seconds : slowest;
        event_play(&event, &pairing, &seed);
        free(pairing.boards);
    }
    event_free(&event);
    return slowest;
}

int main(void)
{
    struct rusage usage;
    bool met = true;

    printf("Dutch pairing: CPU ms for rounds 1 to %d, and the slowest against bbpPairings\n",
           ROUNDS);
    for (const struct field *field = fields; field < fields + COUNT_OF(fields); field++) {
        double ratio = field->reference_seconds / time_event(field->players);

        printf("  %4.0f times%s\n", ratio, ratio < field->target_ratio ? "  MISSED" : "");
        met &= ratio >= field->target_ratio;
    }
    getrusage(RUSAGE_SELF, &usage);
    printf("  peak memory %ld MB, target under %d\n", usage.ru_maxrss / 1024, TARGET_MEGABYTES);
    return met && usage.ru_maxrss / 1024 < TARGET_MEGABYTES ? 0 : 1;
}
