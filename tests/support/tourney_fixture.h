/* A club fixture with the section TOURN1. Any failure fails the running test, and a returned string
 * lasts until the test ends. */
#ifndef ZCHESS_TESTS_TOURNEY_FIXTURE_H
#define ZCHESS_TESTS_TOURNEY_FIXTURE_H

#include "club_fixture.h"
#include "zchess/club/plan.h"

/* After ADA, BO and CY. Their ratings fall from 1900 by 50 each, so ids are also pairing numbers.
 */
enum {
    DI = CY + 1,
    ED,
    FLO,
    GUS,
    HAL
};

struct tourney_fixture {
    struct club_fixture *f;
    struct agent sysop;
    struct agent caller; /* see tourney_as */
    struct player player;
    struct plan plan;
    struct stage stage;
};

int tourney_fixture_setup(void **state);
int tourney_fixture_teardown(void **state);
#define tourney_test(name) \
    cmocka_unit_test_setup_teardown(name, tourney_fixture_setup, tourney_fixture_teardown)

/* The agent of a player who calls with that security level. */
struct agent *tourney_as(struct tourney_fixture *t, int64_t player, int64_t security);
/* Enters the first so many players. */
void tourney_enter_first(struct tourney_fixture *t, int count);
/* The same for a Swiss of so many rounds. */
void tourney_enter_swiss(struct tourney_fixture *t, int count, const char *rounds);
void tourney_use_clocks(struct tourney_fixture *t);

/* Into `plan`. */
enum club_result tourney_propose(struct tourney_fixture *t, struct plan_wish wish);
/* Proposes and carries out. Returns tourney_plan_text. */
const char *tourney_step(struct tourney_fixture *t, struct plan_wish wish);
#define tourney_next(t) tourney_step(t, (struct plan_wish){0})
/* Groups as "1 4 5 | 2 3", or boards as "1-3 4-2 5-0", by player id. */
const char *tourney_plan_text(struct tourney_fixture *t);

/* Reads the current stage into `stage`. */
const struct stage *tourney_now(struct tourney_fixture *t);
struct placing tourney_placing(struct tourney_fixture *t, int64_t player);
/* Loads the stage's latest game with these colours into the club fixture's match. */
const struct game *tourney_game(struct tourney_fixture *t, int64_t white, int64_t black);
void tourney_decide(struct tourney_fixture *t, int64_t white, int64_t black, enum verdict verdict);
/* Ends every unfinished game: won by the lower id, or drawn. */
void tourney_decide_all(struct tourney_fixture *t, bool drawn);
/* CROSS.TXT, with each run of blanks as one. */
const char *tourney_cross_file(struct tourney_fixture *t);

#endif
