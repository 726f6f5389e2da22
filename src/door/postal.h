/* Time banks and leave in the door. */
#ifndef ZCHESS_DOOR_POSTAL_H
#define ZCHESS_DOOR_POSTAL_H

#include "board.h"

/* leave.c */

void leave_screen(struct visit *visit);

/* board_days.c */

/* The side's bank, on the rule beside their name. */
void board_draw_bank(struct board *board, struct area row, enum side side);
/* Sentences to follow the state, each after a blank. */
void board_add_days_state(const struct board *board, struct buf *out);

#endif
