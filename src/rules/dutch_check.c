/* Comparing a round as it was paired with the Dutch pairing. */
#include "zchess/rules/dutch.h"

#include "zchess/base/memory.h"

#include <stdlib.h>

static bool took_place(const struct event *event, int round, struct board_pair pair)
{
    struct outing outing = event_outing(event, pair.white, round);

    return outing.opponent == pair.black && (outing.colour == WHITE || outing.colourless);
}

enum dutch_result dutch_check(const struct event *event, int round, struct round_difference *out)
{
    enum dutch_result result = dutch_pair(event, round, &out->expected);
    struct round_pairing *found = &out->found;
    bool *seen = memory_new((size_t)event->player_count, sizeof *seen);
    int missing = 0;

    for (int i = 0; i < out->expected.count; i++) {
        struct board_pair pair = out->expected.boards[i];

        if (took_place(event, round, pair))
            seen[pair.white] = seen[pair.black == NOBODY ? pair.white : pair.black] = true;
        else
            out->expected.boards[missing++] = pair;
    }
    out->expected.count = missing;
    *found = (struct round_pairing){
        .boards = memory_new((size_t)event->player_count, sizeof *found->boards)};
    for (int player = 0; result == DUTCH_PAIRED && player < event->player_count; player++) {
        struct outing outing = event_outing(event, player, round);

        if (seen[player] || !outing_is_paired(outing) || outing.colour != WHITE)
            continue;
        found->boards[found->count++] = (struct board_pair){player, outing.opponent};
        if (outing.opponent != NOBODY)
            seen[outing.opponent] = true;
    }
    free(seen);
    return result;
}
