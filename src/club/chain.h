/* The conditional moves that one move sets off. They are worked out before the lock is taken, since
 * each may need a search for a dead position, and are stored in the move's own transaction. */
#ifndef ZCHESS_CLUB_CHAIN_H
#define ZCHESS_CLUB_CHAIN_H

#include "internal.h"

struct chain;

/* `after` is the match's history with a move that does not end the game. NULL if neither player has
 * a line. */
struct chain *chain_plan(struct club *club, const struct match *match, const struct history *after);
/* Each of these takes NULL. */
void chain_free(struct chain *chain);

/* Before the move is stored: whether the lines are still those that the plan was made from. */
bool act_chain_holds(const struct act *act, const struct chain *chain);
/* After it: plays the replies, keeps what is left of the lines and tells their owners. */
void act_play_chain(struct act *act, const struct chain *chain);

/* For club_after: does all that in an act of its own, for a move that came from another board. */
void chain_answer_arrival(struct club *club, int64_t game);

/* Drops both sides' lines. With a `cause`, their owners are told. */
void act_drop_conditions(struct act *act, const char *cause);

#endif
