#include "../support/event_fixture.h"
#include "../support/unit.h"

static struct round_pairing pair_next(const struct event *event)
{
    struct round_pairing pairing;

    assert_int_equal(dutch_pair(event, event_paired_rounds(event) + 1, &pairing), DUTCH_PAIRED);
    return pairing;
}

/* The bye is a board against 0. */
static void expect_next(const struct event *event, const char *expected)
{
    struct round_pairing pairing = pair_next(event);
    struct buf text = {0};

    for (int i = 0; i < pairing.count; i++)
        buf_printf(&text, "%s%d-%d", i ? " " : "", pairing.boards[i].white + 1,
                   pairing.boards[i].black + 1);
    assert_string_equal(buf_text(&text), expected);
    buf_free(&text);
    free(pairing.boards);
}

static void expect_no_pairing(const struct event *event, enum dutch_result why)
{
    struct round_pairing pairing;

    assert_int_equal(dutch_pair(event, event_paired_rounds(event) + 1, &pairing), why);
    assert_int_equal(pairing.count, 0);
}

/* By pairing numbers. */
static void enter(struct event *event, int round, int white, int black, enum outing_kind kind)
{
    event_set_game(event, round, (struct board_pair){white - 1, black - 1}, kind,
                   kind == OUTING_WIN ? OUTING_LOSS : kind);
}

TEST(round_one_is_the_top_half_against_the_bottom_half)
{
    struct event event = event_of_size(EVENT_SWISS, 8, 5);

    expect_next(&event, "1-5 6-2 3-7 8-4");
    event.initial_colour = BLACK;
    expect_next(&event, "5-1 2-6 7-3 4-8");
    event.players[1].withdrawn = true;
    expect_next(&event, "5-1 3-6 7-4 8-0");
    event_set_bye(&event, 1, 7, OUTING_HALF_BYE);
    expect_next(&event, "5-1 3-6 7-4");
    event_free(&event);
}

TEST(the_smallest_fields_are_paired)
{
    const char *const expected[] = {"", "1-0", "1-2", "1-2 3-0"};

    for (int players = 0; players < 4; players++) {
        struct event event = event_of_size(EVENT_SWISS, players, 3);

        expect_next(&event, expected[players]);
        event_free(&event);
    }
}

TEST(nobody_gets_a_second_bye_even_if_it_is_worth_a_half)
{
    struct event event = event_of_size(EVENT_SWISS, 5, 4);

    event.points[OUTING_PAIRING_BYE] = EVENT_POINT / 2;
    enter(&event, 1, 1, 3, OUTING_DRAW);
    enter(&event, 1, 4, 2, OUTING_DRAW);
    event_set_bye(&event, 1, 4, OUTING_PAIRING_BYE);
    enter(&event, 2, 2, 1, OUTING_DRAW);
    enter(&event, 2, 3, 5, OUTING_WIN);
    event_set_bye(&event, 2, 3, OUTING_PAIRING_BYE);
    expect_next(&event, "3-4 5-2 1-0");

    /* One that was asked for bars nothing. */
    event_set_bye(&event, 1, 4, OUTING_HALF_BYE);
    expect_next(&event, "2-3 1-4 5-0");
    event_free(&event);
}

TEST(a_forfeit_is_no_meeting_and_gives_no_colour)
{
    struct event event = event_from_text(trf_of_seven);

    event_set_bye(&event, 4, 6, OUTING_ABSENT);
    expect_next(&event, "1-2 5-6 3-4");
    event_free(&event);
}

TEST(no_legal_pairing_and_an_unfinished_game_are_told_apart)
{
    struct event event = event_of_size(EVENT_SWISS, 2, 3);

    enter(&event, 1, 1, 2, OUTING_PENDING);
    expect_no_pairing(&event, DUTCH_UNFINISHED);
    enter(&event, 1, 1, 2, OUTING_WIN);
    expect_no_pairing(&event, DUTCH_NO_LEGAL_PAIRING);
    enter(&event, 1, 1, 2, OUTING_FORFEIT_LOSS);
    expect_next(&event, "1-2");
    event_free(&event);
}

TEST(only_topscorers_in_the_last_round_meet_against_their_colours)
{
    struct event event = event_of_size(EVENT_SWISS, 4, 4);

    enter(&event, 1, 1, 3, OUTING_WIN);
    enter(&event, 1, 2, 4, OUTING_WIN);
    enter(&event, 2, 1, 4, OUTING_WIN);
    enter(&event, 2, 2, 3, OUTING_WIN);
    event.players[2].withdrawn = event.players[3].withdrawn = true;
    expect_no_pairing(&event, DUTCH_NO_LEGAL_PAIRING);
    event.rounds = 3;
    expect_next(&event, "2-1");
    event.players[2].withdrawn = event.players[3].withdrawn = false;
    expect_no_pairing(&event, DUTCH_NO_LEGAL_PAIRING);
    event_free(&event);
}

TEST(a_forbidden_pair_holds_in_its_rounds_and_acceleration_splits_the_field)
{
    struct event event = event_of_size(EVENT_SWISS, 8, 5);

    event_forbid(&event, (struct forbidden_pair){1, 5, 2, 5});
    event_forbid(&event, (struct forbidden_pair){0, 4, 1, 1});
    expect_next(&event, "1-6 5-2 3-7 8-4");
    for (int player = 0; player < 4; player++)
        event_entry(&event, player, 1)->bonus = EVENT_POINT;
    expect_next(&event, "1-3 4-2 5-7 8-6");
    event_free(&event);
}

/* In four score groups of ten, `count` players from `choosy` on meet only as many from `chosen`. */
static void expect_long_drops(int choosy, int chosen, int count, const char *expected)
{
    struct event event = event_of_size(EVENT_SWISS, 40, 5);

    for (int player = 0; player < event.player_count; player++) {
        event_entry(&event, player, 1)->bonus = (3 - player / 10) * EVENT_POINT;
        for (int i = 0; i < count && (player < chosen || player >= chosen + count); i++)
            event_forbid(&event, (struct forbidden_pair){choosy + i, player, 1, 1});
    }
    expect_next(&event, expected);
    event_free(&event);
}

TEST(the_top_gives_up_players_for_the_sake_of_the_bottom)
{
    expect_long_drops(38, 0, 2,
                      "1-39 40-2 3-7 8-4 5-9 10-6 11-16 17-12 13-18 19-14 "
                      "15-20 21-26 27-22 23-28 29-24 25-30 31-35 36-32 33-37 38-34");
    expect_long_drops(0, 30, 10,
                      "1-31 32-2 3-33 34-4 5-35 36-6 7-37 38-8 9-39 40-10 "
                      "11-16 17-12 13-18 19-14 15-20 21-26 27-22 23-28 29-24 25-30");
}

static void expect_legal(const struct event *event, const struct round_pairing *pairing)
{
    int round = event_paired_rounds(event) + 1;
    int boards_of[EVENT_MAX_PLAYERS] = {0};

    for (int i = 0; i < pairing->count; i++) {
        struct board_pair pair = pairing->boards[i];

        boards_of[pair.white]++;
        if (pair.black != NOBODY)
            boards_of[pair.black]++;
        else
            assert_int_equal(i, pairing->count - 1);
        for (int past = 1; past < round; past++) {
            struct outing outing = event_outing(event, pair.white, past);

            assert_false(outing_is_played(outing.kind) && outing.opponent == pair.black);
            assert_false(pair.black == NOBODY && !outing_is_played(outing.kind) &&
                         event->points[outing.kind] == EVENT_POINT);
        }
    }
    for (int player = 0; player < event->player_count; player++)
        assert_int_equal(boards_of[player], event_outing(event, player, round).kind == OUTING_NONE);
}

static void expect_fair_colours(const struct event *event, int player)
{
    int balance = 0, run = 0;

    for (int round = 1; round < event->rounds; round++) {
        struct outing outing = event_outing(event, player, round);
        int step = outing.colour == WHITE ? 1 : -1;

        if (!outing_is_played(outing.kind))
            continue;
        balance += step;
        run = run * step > 0 ? run + step : step;
        assert_true(abs(balance) <= 2 && abs(run) <= 2);
    }
}

TEST(random_events_keep_the_absolute_criteria)
{
    uint64_t seed = 7;
    int rounds = 0;

    for (int players = 5; players <= 95; players += 3) {
        struct event event = event_of_size(EVENT_SWISS, players, 9);
        struct round_pairing pairing;

        for (int round = 1; round <= event.rounds; round++, rounds++) {
            event_excuse_some(&event, 12, &seed);
            if (dutch_pair(&event, round, &pairing) != DUTCH_PAIRED) {
                assert_true(players < 14);
                break;
            }
            expect_legal(&event, &pairing);
            event_play(&event, &pairing, &seed);
            free(pairing.boards);
        }
        for (int player = 0; player < players; player++)
            expect_fair_colours(&event, player);
        event_free(&event);
    }
    assert_true(rounds > 250);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(round_one_is_the_top_half_against_the_bottom_half),
        cmocka_unit_test(the_smallest_fields_are_paired),
        cmocka_unit_test(nobody_gets_a_second_bye_even_if_it_is_worth_a_half),
        cmocka_unit_test(a_forfeit_is_no_meeting_and_gives_no_colour),
        cmocka_unit_test(no_legal_pairing_and_an_unfinished_game_are_told_apart),
        cmocka_unit_test(only_topscorers_in_the_last_round_meet_against_their_colours),
        cmocka_unit_test(a_forbidden_pair_holds_in_its_rounds_and_acceleration_splits_the_field),
        cmocka_unit_test(the_top_gives_up_players_for_the_sake_of_the_bottom),
        cmocka_unit_test(random_events_keep_the_absolute_criteria),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
