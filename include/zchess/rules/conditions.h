/* Conditional moves. A condition is a line of moves from the present position that ends with one of
 * its owner's. Each of the owner's moves that follows an opponent's is played without asking. */
#ifndef ZCHESS_RULES_CONDITIONS_H
#define ZCHESS_RULES_CONDITIONS_H

#include "zchess/chess/history.h"
#include "zchess/rules/game.h"

enum {
    CONDITION_MOST_PLIES = 60,
    CONDITIONS_MOST = 50, /* of one player in one game */
};

struct condition {
    int plies;
    struct move moves[CONDITION_MOST_PLIES];
};

/* One player's. None contradicts another, or is the beginning of another. */
struct conditions {
    size_t count;
    struct condition lines[CONDITIONS_MOST];
};

/* Reads moves as people type them, between blanks or commas. Move numbers and the words "if" and
 * "then" are passed over. Takes any bytes. */
enum status condition_read(const struct position *from, const char *text, size_t len,
                           struct condition *out, struct fault *fault);
/* The moves of `history` after the first `ply`. */
enum status condition_take(const struct history *history, int ply, struct condition *out,
                           struct fault *fault);
/* Adds "1... e5 2. Nf3". */
void condition_add_text(struct buf *out, const struct position *from, const struct condition *line);
/* Adds the line's moves to the history that it starts from. */
void condition_play(const struct condition *line, struct history *history);

/* Whether it ends with `owner`'s reply to a move. */
bool condition_is_whole(const struct condition *line, const struct position *from, enum side owner);
/* Refuses a line that `owner` cannot have in this game. It may search for a dead position, so never
 * call it under the writer lock. */
enum status condition_check(const struct condition *line, const struct history *game,
                            enum side owner, bool draw_claims, struct fault *fault);

/* Adds a checked line, in the place of one that it prolongs. One that is there already changes
 * nothing. Refuses one that gives another reply to the same moves. */
enum status conditions_add(struct conditions *set, const struct condition *line,
                           const struct position *from, struct fault *fault);
/* Whether it is one of them, or the beginning of one. */
bool conditions_hold(const struct conditions *set, const struct condition *line);
/* False if it is not there. */
bool conditions_remove(struct conditions *set, const struct condition *line);

/* Follows the last move of `history` in both sides' conditions, and adds each reply that they then
 * call for. It stops when the game ends, and when the side to move could claim a draw. Returns the
 * ending, if any. Never call it under the writer lock. */
struct ending conditions_answer(struct conditions sets[SIDE_COUNT], struct history *history,
                                bool draw_claims);

#endif
