/* The moves and take-backs of a shared game. They form a tree, since a take-back can cross a move
 * and a restored board can move twice in one position. One line of it is the game. */
#ifndef ZCHESS_RULES_LEAGUE_LINE_H
#define ZCHESS_RULES_LEAGUE_LINE_H

#include "zchess/rules/league_game.h"

struct step {
    const struct league_event *event; /* the join, for the first */
    size_t parent;
    size_t depth;
    struct position position; /* after it */
    size_t reached_by; /* the move that first led there, or the join: itself, unless a grant */
    struct move move;
};

struct steps {
    struct step *rows;
    size_t count;
    size_t *line; /* the game's steps, by depth */
    size_t depth; /* of its last */
};

void steps_build(const struct league_pairing *pairing, struct steps *out);
void steps_free(struct steps *steps);

/* Makes a step that is not the first. */
void step_make(const struct step *step, struct history *history);
/* The events with that verb that follow the step, from any board. */
struct league_span step_events(const struct league_pairing *pairing, const struct step *step,
                               enum league_verb verb);

#endif
