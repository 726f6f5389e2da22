/* Conditional moves and banks in a club fixture's match. A string lasts until the test ends. */
#ifndef ZCHESS_TESTS_POSTAL_H
#define ZCHESS_TESTS_POSTAL_H

#include "club_fixture.h"
#include "zchess/base/clock.h"
#include "zchess/club/conditions.h"
#include "zchess/club/leave.h"

/* `moves` must be legal. */
enum club_result postal_prepare(struct club_fixture *fixture, int64_t player, const char *moves);
/* "1... e5 2. Nf3\n" for each of the player's lines. */
const char *postal_lines(struct club_fixture *fixture, int64_t player);
/* "1. e4 e5" */
const char *postal_moves(struct club_fixture *fixture);

/* Gives OPEN a bank. */
void postal_set_bank(struct club_fixture *fixture, const char *days, const char *moves,
                     const char *increment_days);
/* Both load the match again, and round to the nearest day. */
int postal_bank_days(struct club_fixture *fixture, enum side side);
int postal_days_to_deadline(struct club_fixture *fixture);

#endif
