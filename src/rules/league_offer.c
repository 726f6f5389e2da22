/* Who plays whom: the offering board decides. */
#include "zchess/rules/league_game.h"

#include "zchess/chess/legal.h"

#include <string.h>

bool league_offer_start(const struct league_event *offer, struct position *out)
{
    struct fault unused;

    return offer->verb == VERB_OFFER &&
           (*offer->to_board ? league_is_board_id(offer->to_board) && *offer->to_name
                             : !*offer->to_name) &&
           fen_read(offer->fen, strlen(offer->fen), offer->chess960, out, &unused) == STATUS_OK &&
           legal_count(out) > 0;
}

bool league_offer_is_gone(const struct league_event *offer, const struct league_events *answers)
{
    for (size_t i = 0; i < answers->count; i++) {
        const struct league_event *event = &answers->rows[i];
        bool by_host = strcmp(event->board, offer->board) == 0;

        if ((event->verb == VERB_SEAT && by_host) ||
            (event->verb == VERB_CLOSE && (by_host || strcmp(event->board, offer->to_board) == 0)))
            return true;
    }
    return false;
}

enum league_seating league_seating(const struct league_event *offer,
                                   const struct league_events *answers, bool gone,
                                   const struct league_event *join)
{
    const struct league_span seats = league_events_naming(answers, VERB_SEAT, join->id);

    if (join->verb != VERB_JOIN || join->side == offer->side ||
        (*offer->to_board && strcmp(join->board, offer->to_board) != 0))
        return SEATING_VOID;
    for (size_t i = 0; i < seats.count; i++) {
        if (strcmp(seats.rows[i]->board, offer->board) == 0)
            return SEATING_SEATED;
    }
    return gone ? SEATING_LOST : SEATING_WAITING;
}

const struct league_event *league_seat(const struct league_pairing *pairing, enum side side)
{
    return pairing->join->side == side ? pairing->join : pairing->offer;
}

bool league_speaks_for_side(const struct league_pairing *pairing, const struct league_event *event)
{
    return strcmp(event->board, league_seat(pairing, (enum side)event->side)->board) == 0;
}

bool league_is_party(const struct league_pairing *pairing, const char *board)
{
    return strcmp(board, pairing->offer->board) == 0 || strcmp(board, pairing->join->board) == 0;
}
