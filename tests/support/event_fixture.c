#include "event_fixture.h"

#include "unit.h"

// clang-format off
const char trf_of_seven[] =
    "XXR 4\n"
    TRF_PLAYER("   1", " 2.0", "     4 w 1     7 b 1     2 w -")
    TRF_PLAYER("   2", " 3.0", "     5 b 1     3 w 1     1 b +")
    TRF_PLAYER("   3", " 2.0", "     6 w 1     2 b 0     4 w +")
    TRF_PLAYER("   4", " 0.0", "     1 b 0     5 w 0     3 b -")
    TRF_PLAYER("   5", " 1.5", "     2 w 0     4 b 1  0000 - H")
    TRF_PLAYER("   6", " 2.0", "     3 b 0  0000 - U     7 w 1")
    TRF_PLAYER("   7", " 1.0", "  0000 - U     1 w 0     6 b 0");
// clang-format on

enum status event_try_text(const char *trf, struct event *out, struct fault *fault)
{
    struct lines lines;
    enum status status;

    assert_int_equal(lines_parse(trf, strlen(trf), "t.trf", &lines, fault), STATUS_OK);
    status = trf_read(&lines, "t.trf", out, fault);
    lines_free(&lines);
    return status;
}

struct event event_from_text(const char *trf)
{
    struct event event;
    struct fault fault;

    if (event_try_text(trf, &event, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    return event;
}

void event_to_text(const struct event *event, struct buf *out)
{
    struct tiebreak_order order = tiebreak_default_order(event->system);
    struct placings standings;

    standings_compute(event, &order, &standings);
    trf_write(event, &standings, out);
    standings_free(&standings);
}

struct event event_of_size(enum event_system system, int players, int rounds)
{
    struct event event;
    char name[NAME_BYTES];

    event_init(&event, system, rounds);
    for (int i = 0; i < players; i++)
        event_add_player(&event, text_format(name, sizeof name, "Player %d", i + 1),
                         2400 - 1200 * i / players);
    return event;
}

void event_excuse_some(struct event *event, uint32_t one_in, uint64_t *seed)
{
    static const enum outing_kind kinds[] = {OUTING_ABSENT, OUTING_ABSENT, OUTING_HALF_BYE,
                                             OUTING_HALF_BYE, OUTING_FULL_BYE};
    int round = event_paired_rounds(event) + 1;

    /* The first player always stays, so that there is a round to pair. */
    for (int player = 1; player < event->player_count; player++) {
        if (unit_random(seed) % one_in == 0)
            event_set_bye(event, round, player, kinds[unit_random(seed) % 5]);
    }
}

void event_play(struct event *event, const struct round_pairing *pairing, uint64_t *seed)
{
    int round = event_paired_rounds(event) + 1;

    for (int i = 0; i < pairing->count; i++) {
        struct board_pair pair = pairing->boards[i];
        int lead = (int)(unit_random(seed) % 1001) - 500;

        if (pair.black == NOBODY) {
            event_set_bye(event, round, pair.white, OUTING_PAIRING_BYE);
            continue;
        }
        lead += (event->players[pair.white].rating - event->players[pair.black].rating) / 2;
        if (unit_random(seed) % 25 == 0)
            event_set_game(event, round, pair, lead > 0 ? OUTING_FORFEIT_WIN : OUTING_FORFEIT_LOSS,
                           lead < 0 ? OUTING_FORFEIT_WIN : OUTING_FORFEIT_LOSS);
        else if (abs(lead) < 130)
            event_set_game(event, round, pair, OUTING_DRAW, OUTING_DRAW);
        else
            event_set_game(event, round, pair, lead > 0 ? OUTING_WIN : OUTING_LOSS,
                           lead > 0 ? OUTING_LOSS : OUTING_WIN);
    }
}
