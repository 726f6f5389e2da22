/* Many real doors on ptys, in pairs that play timed games. One thread types for them all and reads
 * their raw output, so that it takes little from what is measured. Any failure ends the program. */
#ifndef ZCHESS_TESTS_SWARM_H
#define ZCHESS_TESTS_SWARM_H

#include "samples.h"

#include <stdbool.h>
#include <stdint.h>

struct swarm;

/* Makes a home with `games` older games and seats the callers. `preload` may be NULL. */
struct swarm *swarm_new(int callers, int games, const char *preload);
/* The same, but they call zchessd by telnet and log in. Stop it before swarm_free. */
struct swarm *swarm_new_served(int callers, int games);
/* By SIGTERM. Returns how many callers were told goodbye. */
int swarm_stop_server(struct swarm *swarm);
void swarm_free(struct swarm *swarm);

/* Each ends when its time is up, a game runs out of moves, or its own condition is met. */
struct swarm_spell {
    double most_ms;
    double pace_ms;    /* between a game's moves, on average; 0 is flat out */
    bool beside_maint; /* until MAINT has run */
    int kills;         /* until so many movers were killed, each within `kill_within_ms` */
    double kill_within_ms;
};

struct swarm_result {
    struct samples latency_ms; /* from typing a move until the opponent's screen has it */
    double spent_ms;
    int64_t wal_bytes; /* at its largest */
    int kills;
    int kills_after_commit;
    int lost; /* moves that a screen had shown, and the database lacked after a kill */
};

struct swarm_result swarm_play(struct swarm *swarm, struct swarm_spell spell);

/* Moves that were typed, and are not in the database as typed. */
int swarm_moves_lost(struct swarm *swarm);

/* Each is the mean for a caller, with the relay and a share of the listener if there are those. */
double swarm_pss_bytes(const struct swarm *swarm);
/* The share of a core that a door uses while nobody types. */
double swarm_idle_share(struct swarm *swarm, double for_ms);

/* Cancels the games, and takes every caller to the main menu. */
void swarm_retire(struct swarm *swarm);

#endif
