/* An event's results as they count in the standings, and the terms of the tie-breaks. */
#ifndef ZCHESS_RULES_TALLY_H
#define ZCHESS_RULES_TALLY_H

#include "zchess/rules/standings.h"

struct tally_player {
    bool left; /* a round-robin, too early for any game to count */
    int points;
    int adjusted; /* what the player is worth to opponents */
    int pending;
    int tie; /* direct encounter counts the games between players who have the same, if not 0 */
};

struct tally {
    const struct event *event;
    int rounds;
    struct tally_player *players; /* release with free() */
};

struct tally tally_make(const struct event *event);
int tally_terms(const struct tally *tally, int player, enum tiebreak tiebreak,
                struct tiebreak_term out[EVENT_MAX_ROUNDS]);
int64_t tally_figure(const struct tally *tally, int player, enum tiebreak tiebreak);
/* How many of those in the same tie the player has a result against. */
int tally_rivals_met(const struct tally *tally, int player);

#endif
