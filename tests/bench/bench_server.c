/* Telnet callers of zchessd playing timed games, against as many direct doors in the same run.
 *
 * ZCHESS_CALLERS=N makes a short trial with N callers. */
#include "../support/swarm.h"
#include "../support/unit.h"

#include <math.h>
#include <stdio.h>

enum {
    CALLERS = 1000,
    PACE_MS = 2000,
    PLAY_MS = 40000,
    TRIAL_PACE_MS = 100,
    TRIAL_MS = 4000,
    OLD_GAMES_A_CALLER = 10,
    MEGABYTE = 1000000,
};

/* Returns the 99th percentile of a move's time to the opponent's screen. */
static double play(struct swarm *swarm, const char *title, struct swarm_spell spell)
{
    struct swarm_result result = swarm_play(swarm, spell);
    double p99_ms = samples_percentile(&result.latency_ms, 99);

    printf("  %s: %zu moves timed in %.1f s\n", title, result.latency_ms.count,
           result.spent_ms / 1000);
    samples_report("move to opponent, p50", samples_percentile(&result.latency_ms, 50), "ms", NAN);
    samples_report("move to opponent, p99", p99_ms, "ms", NAN);
    free(result.latency_ms.values);
    return p99_ms;
}

int main(void)
{
    const char *trial = getenv("ZCHESS_CALLERS");
    const int callers = trial ? (int)strtol(trial, NULL, 10) / 2 * 2 : CALLERS;
    const struct swarm_spell spell = {.most_ms = trial ? TRIAL_MS : PLAY_MS,
                                      .pace_ms = trial ? TRIAL_PACE_MS : PACE_MS};
    struct swarm *swarm;
    double direct_ms;
    double served_ms;
    bool met = true;

    assert_true(callers >= 2);
    printf("zchessd: %d callers in %d games\n", callers, callers / 2);
    swarm = swarm_new(callers, callers * OLD_GAMES_A_CALLER, NULL);
    direct_ms = play(swarm, "direct doors", spell);
    samples_report("PSS a caller", swarm_pss_bytes(swarm) / MEGABYTE, "MB", NAN);
    swarm_free(swarm);

    swarm = swarm_new_served(callers, callers * OLD_GAMES_A_CALLER);
    served_ms = play(swarm, "by telnet", spell);
    met &= samples_report("p99 over that of direct doors", served_ms / direct_ms, "x", 2);
    met &=
        samples_report("PSS a caller, with the relay", swarm_pss_bytes(swarm) / MEGABYTE, "MB", 2);
    met &= samples_report("callers not told of SIGTERM", callers - swarm_stop_server(swarm), "", 0);
    met &= samples_report("moves lost", swarm_moves_lost(swarm), "", 0);
    swarm_free(swarm);
    return met ? 0 : 1;
}
