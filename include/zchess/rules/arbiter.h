/* When a game ends by itself, what may be claimed, and what a take-back undoes. */
#ifndef ZCHESS_RULES_ARBITER_H
#define ZCHESS_RULES_ARBITER_H

#include "zchess/chess/history.h"
#include "zchess/rules/game.h"

/* RESULT_NONE while play goes on. With `draw_claims`, a third repetition and 50 moves do not end
 * the game, but a fifth and 75 do. */
struct ending arbiter_ending(const struct history *history, bool draw_claims);

/* The draw that may be claimed now, or RESULT_NONE. */
struct ending arbiter_claim(const struct history *history);

/* The ending when `late` has run out of time, for REASON_TIME or REASON_FORFEIT: a loss, or a draw
 * with the same reason if it is proved that the other side cannot mate. A position always gets the
 * same answer. The search can take a second or two, so never call this under the writer lock. */
struct ending arbiter_out_of_time(const struct position *pos, enum side late,
                                  enum game_reason reason);

/* A few words on why there can be no mate in the last position of a game that was drawn for that:
 * by REASON_DEAD_POSITION, or when the side to move ran out of time. Takes microseconds. */
const char *arbiter_why_no_mate(const struct position *pos, enum game_reason reason);

/* How many plies must go for `side` to play its last move again; 0 if it has made none. */
int arbiter_takeback_plies(const struct history *history, enum side side);

#endif
