/* One bracket of the Dutch system, as a graph of all who are not yet paired. */
#ifndef ZCHESS_RULES_DUTCH_BRACKET_H
#define ZCHESS_RULES_DUTCH_BRACKET_H

#include "dutch_field.h"
#include "zchess/rules/matching.h"

/* The vertices are in the order of the field: those who were moved down, the residents, the next
 * score group, and whatever lies below that. Each number here is where one of these parts ends. */
struct bracket {
    const struct dutch_player *const *players; /* by vertex, at least as far as `next_end` */
    int movers_end;
    int end;
    int next_end;
    bool holds_bye; /* the bye goes to one of this bracket, if it leaves just one over */
};

/* Narrows the matchings until they all agree on the pairs inside the bracket. */
void dutch_pair_bracket(const struct bracket *bracket, struct matching *matching);
/* Its last step, for the residents who have not been paired with anyone moved down. */
void dutch_pair_remainder(const struct bracket *bracket, struct matching *matching);

#endif
