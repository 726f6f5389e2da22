/* A consultation game in a club fixture. Any failure fails the running test. */
#ifndef ZCHESS_TESTS_TEAMS_H
#define ZCHESS_TESTS_TEAMS_H

#include "club_fixture.h"
#include "zchess/club/teams.h"

enum {
    DI = CY + 1,
    ED,
    FAY,
};

/* Adds Di, Ed and Fay, and opens a game of Ada, Cy and Di as the Knights, with White, against Bo
 * and Ed as the Rooks. It is left in `match`. */
void teams_form(struct club_fixture *fixture);
/* Starts it too, and marks the telegrams so far as seen. */
void teams_start(struct club_fixture *fixture);

enum club_result teams_vote(struct club_fixture *fixture, int64_t player, const char *move);
enum club_result teams_move_to(struct club_fixture *fixture, int64_t player, enum motion motion);

#endif
