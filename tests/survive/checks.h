/* What must hold after a run. Anything else fails the running test. The fixture's club is open. */
#ifndef ZCHESS_TESTS_CHECKS_H
#define ZCHESS_TESTS_CHECKS_H

#include "../support/club_fixture.h"

/* Every acknowledged game, move, take-back and result is there, unless it was undone on purpose. */
void check_acknowledged(struct club_fixture *fixture);
/* Every page is sound, every game replays and every rating recomputes. Gives the games. */
int64_t check_audit(struct club_fixture *fixture);
/* After MAINT: each finished game is in its GAMES.PGN once, whole, and no rating waits. */
void check_saved(struct club_fixture *fixture);

/* Every row of every table, but for what a recovery sets afresh. It lasts until the test ends. */
const char *check_contents(struct club_fixture *fixture);
void check_same(const char *before, const char *after);

#endif
