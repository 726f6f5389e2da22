/* Conditional moves in the door. */
#ifndef ZCHESS_DOOR_CONDITIONS_H
#define ZCHESS_DOOR_CONDITIONS_H

#include "board.h"
#include "zchess/club/conditions.h"

/* conditions.c */

/* Keeps the moves of `tried` that go beyond the game's as a line of the caller's. It sets the
 * notice either way. */
bool conditions_keep(struct visit *visit, const struct match *game, const struct history *tried);
/* /if: keeps the moves typed after it, or else opens a board to make them on. */
void board_prepare(struct board *board, const char *argument);
/* Sets `lines_kept`. */
void board_count_lines(struct board *board);
/* A sentence on them, and a blank, where there is something to say. */
void board_add_lines_state(const struct board *board, struct buf *out);
/* Says what came straight after the caller's move, which was number `ply`. */
void board_tell_answers(struct board *board, int ply);

/* condition_list.c */

/* Lists the caller's lines, and removes those they no longer want. True if they chose one to see on
 * the board, which is then `*chosen`. */
bool conditions_screen(struct visit *visit, const struct match *game, struct condition *chosen);

#endif
