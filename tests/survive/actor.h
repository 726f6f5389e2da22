/* One process of the simulation. It ends with status 1, saying why, if the club fails it without
 * a mishap to blame. */
#ifndef ZCHESS_TESTS_ACTOR_H
#define ZCHESS_TESTS_ACTOR_H

#include "mishaps.h"
#include "witness.h"

#define TIMED_SECTION "REAL1"
#define TOURNEY_SECTION "TOURN1"

enum {
    PLAYERS = 8 /* "Player N" has id N, and the drop file "nodeN/DOOR.SYS" beside the home */
};

struct actor {
    const struct home *home;
    struct mishap mishap;
    uint64_t seed;
    struct club *club;
    struct match match;
};

struct deed {
    int weight;
    void (*run)(struct actor *actor);
};

/* The parts, each in a file of its own. */
void caller_run(struct actor *actor);
void door_caller_run(struct actor *actor);
void director_run(struct actor *actor);
void maint_actor_run(struct actor *actor);

_Noreturn void actor_complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Opens the club, does deeds drawn by weight from a table that ends with a zeroed row, and closes.
 */
void actor_do_deeds(struct actor *actor, const struct deed *deeds, int count);
/* True for CLUB_OK. */
bool actor_ok(struct actor *actor, enum club_result result);

/* From 0 to `count` - 1. */
int actor_draw(struct actor *actor, int count);
int64_t actor_any_player(struct actor *actor);
/* Loads one of the filter's games into `match`. False if it has none. */
bool actor_pick_game(struct actor *actor, struct game_filter filter);
/* Mostly the same move for the same position, so that votes agree and conditions come true. False
 * if there is no legal move. */
bool actor_pick_move(struct actor *actor, const struct position *position, struct move *out);

#endif
