/* Any event that is accepted can be handed to the pairer. */
#include "fuzz.h"

#include "zchess/rules/dutch.h"
#include "zchess/rules/trf.h"

enum {
    MOST_PAIRED = 40 /* players; more only slow the search for faults */
};

static void pair_next(const struct event *event)
{
    int round = event_paired_rounds(event) + 1;
    struct round_pairing pairing;

    if (event->player_count > MOST_PAIRED || round > EVENT_MAX_ROUNDS)
        return;
    dutch_pair(event, round, &pairing);
    assert(pairing.count <= (event->player_count + 1) / 2);
    free(pairing.boards);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct event event;
    struct lines lines;
    struct fault fault;

    if (fuzz_lines(data, size, &lines) &&
        fuzz_accepted(trf_read(&lines, "input", &event, &fault), &fault)) {
        pair_next(&event);
        event_free(&event);
    }
    lines_free(&lines);
    return 0;
}
