/* Round-robin schedules: FIDE's Berger tables. */
#ifndef ZCHESS_RULES_BERGER_H
#define ZCHESS_RULES_BERGER_H

#include "zchess/rules/event.h"

/* For two or more players. `cycles` is 1 for a single round-robin and 2 for a double. */
int berger_rounds(int players, int cycles);
/* Boards in each round, with the one on which a player of an odd field rests. */
int berger_boards(int players);

/* Rounds count from 1, boards and players from 0. Whoever rests is `white`, against NOBODY.
 * The second cycle reverses the colours, and the first then has its last two rounds swapped, so
 * that nobody has one colour three times running. */
struct board_pair berger_pair(int players, int cycles, int round, int board);

#endif
