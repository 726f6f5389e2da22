/* What a set of events amounts to. Nothing here depends on the order in which they came, on a clock
 * or on a setting, so boards that hold the same events have the same games.
 * Each list of events is one topic's, in order of id. */
#ifndef ZCHESS_RULES_LEAGUE_GAME_H
#define ZCHESS_RULES_LEAGUE_GAME_H

#include "zchess/chess/history.h"
#include "zchess/rules/league_event.h"

/* False unless the event is an offer that can be played from. */
bool league_offer_start(const struct league_event *offer, struct position *out);
/* Whether it has been withdrawn, declined or given to someone. */
bool league_offer_is_gone(const struct league_event *offer, const struct league_events *answers);

enum league_seating {
    SEATING_VOID,    /* not a join that the offer allows */
    SEATING_WAITING, /* for the offering board's word */
    SEATING_SEATED,
    SEATING_LOST,
};

/* `gone` is what league_offer_is_gone says. */
enum league_seating league_seating(const struct league_event *offer,
                                   const struct league_events *answers, bool gone,
                                   const struct league_event *join);

/* The game that one join begins. */
struct league_pairing {
    const struct league_event *offer;
    const struct league_event *join;
    struct league_events events; /* whose topic is the join */
};

/* The offer or the join, whichever names that side's board, player and rating. */
const struct league_event *league_seat(const struct league_pairing *pairing, enum side side);
/* Whether the event comes from the board of the side that it names. */
bool league_speaks_for_side(const struct league_pairing *pairing, const struct league_event *event);
/* Whether it comes from either side's. */
bool league_is_party(const struct league_pairing *pairing, const char *board);

/* Its pointers are into the pairing. */
struct league_verdict {
    struct history history; /* the caller frees it */
    const char *tip;        /* the id of the last move or take-back, or of the join */
    enum game_status status;
    struct ending ending;
    const struct league_event *draw_offer; /* each NULL for none */
    const struct league_event *takeback_request;
    const struct league_event *ruling;
};

/* The join must not be void. */
void league_judge(const struct league_pairing *pairing, struct league_verdict *out);

#endif
