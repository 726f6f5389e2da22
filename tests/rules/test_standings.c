#include "../support/event_fixture.h"
#include "../support/unit.h"

static struct placings rank(const struct event *event, const char *tiebreaks)
{
    struct tiebreak_order order;
    struct placings standings;
    struct fault fault;

    assert_int_equal(tiebreak_order_parse(tiebreaks, event->system, &order, &fault), STATUS_OK);
    standings_compute(event, &order, &standings);
    return standings;
}

/* Each row is "place:number(points)", with = after a place that is shared. */
static void expect_places(const struct event *event, const char *tiebreaks, const char *expected)
{
    struct placings standings = rank(event, tiebreaks);
    struct buf text = {0};

    for (const struct placing *row = standings.rows; row < standings.rows + standings.count; row++)
        buf_printf(&text, "%s%d%s:%d(%s)", text.len ? " " : "", row->place, row->shared ? "=" : "",
                   row->player + 1, SCORE_TEXT(row->points));
    assert_string_equal(buf_text(&text), expected);
    buf_free(&text);
    standings_free(&standings);
}

/* Each term has a letter for its basis, and brackets if it is cut. */
static void expect_working(const struct event *event, int number, enum tiebreak tiebreak,
                           const char *expected)
{
    struct placings standings = rank(event, "de");
    struct tiebreak_term terms[EVENT_MAX_ROUNDS];
    int count = standings_terms(event, &standings, number - 1, tiebreak, terms);
    struct buf text = {0};

    for (int i = 0; i < count; i++)
        buf_printf(&text, terms[i].cut ? "[%s%c] " : "%s%c ", SCORE_TEXT(terms[i].value),
                   "roasc"[terms[i].basis]);
    buf_printf(&text, "= %s", SCORE_TEXT(standings_of(&standings, number - 1)->figure[tiebreak]));
    assert_string_equal(buf_text(&text), expected);
    buf_free(&text);
    standings_free(&standings);
}

/* `games` is like "1>2 3=4 5?6, 1>3": wins, draws and pending games, with commas between rounds. */
static struct event event_of_games(enum event_system system, int players, const char *games)
{
    struct event event = event_of_size(system, players, 0);

    for (int round = 1; *games; games += strspn(games, ", ")) {
        enum outing_kind kind = games[1] == '=' ? OUTING_DRAW : OUTING_PENDING;

        event_set_game(&event, round, (struct board_pair){games[0] - '1', games[2] - '1'},
                       games[1] == '>' ? OUTING_WIN : kind, games[1] == '>' ? OUTING_LOSS : kind);
        games += 3;
        round += *games == ',';
    }
    return event;
}

TEST(unplayed_rounds_show_their_terms)
{
    struct event event = event_from_text(trf_of_seven);

    event_set_game(&event, 4, (struct board_pair){0, 1}, OUTING_WIN, OUTING_LOSS);
    event_set_game(&event, 4, (struct board_pair){2, 3}, OUTING_WIN, OUTING_LOSS);
    event_set_game(&event, 4, (struct board_pair){4, 5}, OUTING_LOSS, OUTING_WIN);
    expect_working(&event, 6, TIEBREAK_SONNEBORN_BERGER, "0o 2c 1.5a 1.5o = 5");
    expect_working(&event, 5, TIEBREAK_BUCHHOLZ, "3o 0o 1.5s 3o = 7.5");
    expect_working(&event, 5, TIEBREAK_BUCHHOLZ_CUT1, "3o 0o [1.5s] 3o = 6");
    expect_working(&event, 5, TIEBREAK_SONNEBORN_BERGER, "0o 0o 0.75s 0o = 0.75");
    expect_working(&event, 3, TIEBREAK_BUCHHOLZ_CUT1, "3o 3o [0c] 0o = 6");
    expect_working(&event, 3, TIEBREAK_WINS, "1r 1r 1r = 3");
    expect_working(&event, 3, TIEBREAK_GAMES_WON, "1r 1r = 2");
    event_free(&event);
}

TEST(neither_a_pending_game_nor_being_left_out_nor_a_bye_to_come_scores)
{
    struct event event = event_of_games(EVENT_SWISS, 5, "1>2 3?4");
    struct placings standings;

    event_set_bye(&event, 2, 4, OUTING_HALF_BYE);
    expect_places(&event, "", "1:1(1) 2=:2(0) 2=:3(0) 2=:4(0) 2=:5(0)");
    expect_working(&event, 3, TIEBREAK_BUCHHOLZ_CUT1, "= 0");
    standings = rank(&event, "");
    assert_int_equal(standings_of(&standings, 2)->pending, 1);
    assert_int_equal(standings_of(&standings, 0)->pending, 0);
    standings_free(&standings);
    event_free(&event);
}

TEST(the_order_of_the_tie_breaks_decides)
{
    struct event event = event_of_games(EVENT_ROUND_ROBIN, 4, "1>4 2=3, 3=4 2>1, 2=4 1>3");

    expect_places(&event, "wins, sb", "1:1(2) 2:2(2) 3=:3(1) 3=:4(1)");
    expect_places(&event, "sb, wins", "1:2(2) 2:1(2) 3=:3(1) 3=:4(1)");
    expect_places(&event, "de", "1:2(2) 2:1(2) 3=:3(1) 3=:4(1)");
    event_free(&event);
}

TEST(direct_encounter_repeats_within_those_still_tied)
{
    /* Among the four on 3 points, 2 and 1 have two each, and 4 and 3 one each. */
    struct event event = event_of_games(EVENT_ROUND_ROBIN, 6,
                                        "2>1 4>3 5=6, 1>3 2>4, 1>4 3>2, 1>5 2>6, 6>1 5>2,"
                                        "3>5 4>6, 3>6 4>5");

    expect_places(&event, "de", "1:2(3) 2:1(3) 3:4(3) 4:3(3) 5=:5(1.5) 5=:6(1.5)");
    expect_working(&event, 2, TIEBREAK_DIRECT_ENCOUNTER, "1r 1r 0r = 2");
    event_free(&event);
}

TEST(direct_encounter_averages_two_games_and_allows_for_missing_ones)
{
    struct event twice = event_of_games(EVENT_ROUND_ROBIN, 3, "2>1, 1=2, 1>3, 1>3, 2>3, 3>2");
    struct event sure = event_of_games(EVENT_SWISS, 6, "3>1 2>4, 3>2 1>4, 1>5 2>6");
    struct event unsure = event_of_games(EVENT_SWISS, 4, "3>1 2>4, 1>4");

    expect_places(&twice, "de", "1:2(2.5) 2:1(2.5) 3:3(1)");
    expect_working(&twice, 2, TIEBREAK_DIRECT_ENCOUNTER, "0.5r 0.25r = 0.75");
    expect_places(&sure, "de", "1:3(2) 2=:1(2) 2=:2(2) 4=:4(0) 4=:5(0) 4=:6(0)");
    expect_places(&unsure, "de", "1=:1(1) 1=:2(1) 1=:3(1) 4:4(0)");
    event_free(&twice);
    event_free(&sure);
    event_free(&unsure);
}

TEST(leaving_a_round_robin_early_cancels_the_games_and_late_forfeits_them)
{
    struct event early = event_of_games(EVENT_ROUND_ROBIN, 4, "1>4 2>3, 3?4 2=1, 2?4 1=3");
    struct event late = event_of_games(EVENT_ROUND_ROBIN, 4, "1>4 2>3, 4>3 2=1, 2?4 1=3");

    early.players[3].withdrawn = late.players[3].withdrawn = true;
    expect_places(&early, "", "1:2(1.5) 2:1(1) 3:3(0.5) 0:4(0)");
    expect_places(&late, "", "1:2(2.5) 2:1(2) 3:4(1) 4:3(0.5)");
    expect_working(&late, 2, TIEBREAK_SONNEBORN_BERGER, "0.5o 1o 1o = 2.5");
    event_free(&early);
    event_free(&late);
}

TEST(lists_of_tie_breaks_are_read_as_people_type_them)
{
    struct tiebreak_order order;
    struct fault fault;
    struct buf keys = {0};

    assert_int_equal(tiebreak_order_parse(" buchholz Cut-1,BH  Direct encounter, sonneborn-berger",
                                          EVENT_SWISS, &order, &fault),
                     STATUS_OK);
    tiebreak_order_write(&order, &keys);
    assert_string_equal(buf_text(&keys), "cut1,buchholz,de,sb");
    buf_free(&keys);
    assert_int_equal(tiebreak_order_parse("sb,koya", EVENT_SWISS, &order, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "\"koya\"; choose from wins,");
    assert_int_equal(tiebreak_order_parse("sb SB", EVENT_SWISS, &order, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "twice");
    assert_int_equal(tiebreak_order_parse("bh", EVENT_ROUND_ROBIN, &order, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "round-robin");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unplayed_rounds_show_their_terms),
        cmocka_unit_test(neither_a_pending_game_nor_being_left_out_nor_a_bye_to_come_scores),
        cmocka_unit_test(the_order_of_the_tie_breaks_decides),
        cmocka_unit_test(direct_encounter_repeats_within_those_still_tied),
        cmocka_unit_test(direct_encounter_averages_two_games_and_allows_for_missing_ones),
        cmocka_unit_test(leaving_a_round_robin_early_cancels_the_games_and_late_forfeits_them),
        cmocka_unit_test(lists_of_tie_breaks_are_read_as_people_type_them),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
