/* Consultation games in the door. */
#ifndef ZCHESS_DOOR_CONSULTATION_H
#define ZCHESS_DOOR_CONSULTATION_H

#include "board.h"

/* board_team.c: a member at the board. */

/* The caller, if a member of one of the game's teams; else 0. */
int64_t board_member(const struct board *board);
/* What the club would say to a move, or to a member's vote for one. */
enum club_result board_may_move(const struct board *board);
void board_team_load(struct board *board);
/* False if the usual words will do. */
bool board_team_add_state(const struct board *board, struct buf *out, struct style *style);
/* "e4", "a draw" or "resigning". */
void board_add_proposal(const struct board *board, const struct proposal_row *row, struct buf *out);
/* Whether the caller's vote would play the move. */
bool board_vote_would_carry(const struct board *board, struct move move);
void board_vote(struct board *board, enum motion motion, struct move move);
void board_vote_draw(struct board *board, const char *argument);
void board_vote_resign(struct board *board, const char *argument);
void board_unvote(struct board *board, const char *argument);
void board_close_vote(struct board *board, const char *argument);
bool board_say_to_team(struct board *board, const char *text);
void board_team_talk(struct board *board);

/* team_page.c: who is in the teams. */

void board_team_page(struct board *board, const char *argument);
/* As the board opens: goes to that page if the teams are forming or the caller is invited. */
void board_team_welcome(struct board *board);

#endif
