#include "../support/event_fixture.h"
#include "../support/unit.h"
#include "zchess/base/memory.h"

#define TWO(first, second) TRF_PLAYER("   1", " 1.0", first) TRF_PLAYER("   2", " 0.0", second)
#define PLAYED TWO("     2 w 1", "     1 b 0")
#define NEWCOMER(number) TRF_PLAYER(number, " 0.0", "")

static void expect_refusal(const char *trf, const char *words)
{
    struct event event;
    struct fault fault;

    assert_int_equal(event_try_text(trf, &event, &fault), STATUS_REFUSED);
    assert_contains(fault.text, words);
}

TEST(a_file_that_contradicts_itself_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {"XXR 3\n" TWO("     2 w =", "     1 b ="), "t.trf line 2: player 1 has a total of 1, but"},
        {TWO("     2 w 1", "     1 w 0"), "line 1: the colour of player 1 in round 1 contradicts"},
        {TWO("     2 w 1", "     1 b 1"), "result of player 1 in round 1 contradicts player 2 on"},
        {TWO("     2 w +", "     1 b 0"), "line 1: the result"},
        {TWO("     2 w 1", "  0000 - Z"), "line 1: the opponent"},
        {TWO("     3 w 1", ""), "line 1: there is no player 3"},
        {TWO("     1 w 1", ""), "their own opponent"},
        {TWO("     2 w U", ""), "both an opponent and a bye"},
        {TWO("  0000 - 1", ""), "a bye is U or F"},
        {TWO("     2 - 1", ""), "a game but no colour"},
        {TWO("  0000 w U", ""), "a colour but no opponent"},
        {PLAYED NEWCOMER("   1"), "line 3: pairing number 1 is on line 1 too"},
        {PLAYED "240 H 001 0002", "line 3: player 2 is absent in round 1, but paired on line 2"},
        {"XXR 3\n142 4\n", "line 2: an earlier line gives the event 3 rounds"},
        {"XXC white1\n152 B\n", "line 2: both colours"},
        {"XXR 1\n" TWO("     2 w 1     2 b -", ""), "line 2: round 2 is paired, but the event has"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_refusal(cases[i][0], cases[i][1]);
}

TEST(a_malformed_file_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {"", "t.trf has no players"},
        {"001", "line 1: the pairing number at column 5 must be a number"},
        {TWO("     2 w X", ""), "unknown result \"X\""},
        {TWO("     2 g 1", ""), "unknown colour \"G\""},
        {TWO("      2 w 1", ""), "round 1 must fill columns 92 to 99"},
        {TRF_PLAYER("   1", "one ", ""), "the total in columns 81 to 84 must be a score"},
        {"XXR 201", "line 1: a round must be a number from 1 to 200"},
        {"162  X 1.0", "only for W, D, L, Z and P"},
        {"192 FIDE_BURSTEIN", "only FIDE_DUTCH"},
        {"013 Team", "team event"},
        {PLAYED "XXP 1 9", "line 3: there is no player 9"},
        {PLAYED "250       1.0   1   2    2    1", "backwards"},
    };
    struct buf crowd = {0};

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_refusal(cases[i][0], cases[i][1]);
    for (int number = 1; number <= EVENT_MAX_PLAYERS + 1; number++)
        buf_printf(&crowd, "001 %4d\n", number);
    expect_refusal(buf_text(&crowd), "line 1001: more players than the limit of 1000");
    buf_free(&crowd);
}

TEST(every_kind_of_record_is_read)
{
    struct event event = event_from_text("012 Spring  Open\n192 FIDE_DUTCH\n142 5\nxxc Black1\n"
                                         "162  P 1.0    W 3.0    D 1.0    Z 0.0\n"
                                         "240 H 003 0001 0003\nXXZ 2\nXXP 1 2 3\n"
                                         "260 002 004 0001 0002\n"
                                         "250       1.5   2   3    2    3\n"
                                         "XXA    1  1.0       0.5\n" NEWCOMER("   3")
                                             NEWCOMER("   1") NEWCOMER("   2"));

    assert_string_equal(event.name, "Spring Open");
    assert_int_equal(event.rounds, 5);
    assert_int_equal(event.initial_colour, BLACK);
    assert_int_equal(event.points[OUTING_FORFEIT_WIN], 300);
    assert_int_equal(event.points[OUTING_PAIRING_BYE], 100);
    assert_int_equal(event.players[0].number, 1);
    assert_int_equal(event.players[0].rating, 1500);
    assert_int_equal(event_outing(&event, 2, 3).kind, OUTING_HALF_BYE);
    assert_int_equal(event_outing(&event, 1, 1).kind, OUTING_ABSENT);
    assert_int_equal(event.forbidden_count, 4);
    assert_memory_equal(&event.forbidden[3], &((struct forbidden_pair){0, 1, 2, 4}),
                        sizeof *event.forbidden);
    assert_int_equal(event_outing(&event, 2, 3).bonus, 150);
    assert_int_equal(event_outing(&event, 2, 4).bonus, 0);
    assert_int_equal(event_outing(&event, 0, 2).bonus, 0);
    assert_int_equal(event_outing(&event, 0, 3).bonus, 50);
    event_free(&event);
}

TEST(what_a_file_leaves_unsaid_is_worked_out)
{
    struct event event = event_from_text("XXC rank\nXXR 5\n192 FIDE_DUTCH_BAKU\n" NEWCOMER("   9")
                                             TWO("     2 b W", "     1 w L"));

    assert_int_equal(event.players[0].number, 9);
    assert_int_equal(event_outing(&event, 0, 1).kind, OUTING_ABSENT);
    assert_int_equal(event.initial_colour, BLACK);
    assert_true(event_outing(&event, 1, 1).unrated);
    for (int round = 1; round <= 4; round++) {
        assert_int_equal(event_outing(&event, 1, round).bonus, round < 3 ? 100 : 200 - 50 * round);
        assert_int_equal(event_outing(&event, 2, round).bonus, 0);
    }
    event_free(&event);
}

TEST(baku_accelerates_an_even_number_of_players)
{
    struct event event = event_from_text("XXR 9\n192 FIDE_DUTCH_BAKU\n001    1\n001    2\n"
                                         "001    3\n001    4\n001    5\n");

    assert_int_equal(event_outing(&event, 3, 5).bonus, 50);
    assert_int_equal(event_outing(&event, 4, 1).bonus, 0);
    event_free(&event);
}

TEST(a_name_may_be_padded_in_characters_or_in_bytes)
{
    static const char *const names[] = {"M\u00FCller  ", "M\u00FCller ", "M\x81ller  "};

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct buf trf = {0};
        struct event event;

        buf_printf(&trf, "001    1      %s%26s1500%28s 1.0       0000 - U", names[i], "", "");
        event = event_from_text(buf_text(&trf));
        assert_string_equal(event.players[0].name, "M\u00FCller");
        assert_int_equal(event.players[0].rating, 1500);
        assert_int_equal(event_outing(&event, 0, 1).kind, OUTING_PAIRING_BYE);
        event_free(&event);
        buf_free(&trf);
    }
}

TEST(the_writer_keeps_the_columns_whatever_a_name_holds)
{
    struct event event;
    struct buf trf = {0};

    event_init(&event, EVENT_SWISS, 3);
    event_add_player(&event, "Zo\u00EB\r\n001 with a name that is far too long", 1712);
    event_add_player(&event, "Bo", 0);
    event_add_player(&event, "Cy", 1400);
    event_set_game(&event, 1, (struct board_pair){1, 0}, OUTING_PENDING, OUTING_PENDING);
    event_set_bye(&event, 1, 2, OUTING_PAIRING_BYE);
    event.players[2].withdrawn = true;
    event.points[OUTING_PAIRING_BYE] = EVENT_POINT / 2;
    event_to_text(&event, &trf);
    assert_contains(buf_text(&trf), "142 3\r\n152 W\r\n"
                                    "162  W 1.0    D 0.5    L 0.0    Z 0.0    P 0.5\r\n");
    assert_contains(buf_text(&trf), "\r\n001    1      Zo\u00EB 001 with a name that is far t 1712"
                                    "                             0.0    2     2 b  \r\n");
    assert_contains(buf_text(&trf), " 0.5    1  0000 - U  0000 - Z\r\n");
    event_free(&event);
    buf_free(&trf);
}

static struct event random_event(int players, uint64_t *seed)
{
    struct event event = event_of_size(EVENT_SWISS, players, 9);
    struct round_pairing pairing;

    event.points[OUTING_WIN] = event.points[OUTING_FORFEIT_WIN] = event.points[OUTING_FULL_BYE] =
        players % 2 ? 100 : 3000;
    event_forbid(&event, (struct forbidden_pair){1, 2, 2, 4});
    event_entry(&event, 3, 2)->bonus = 50;
    for (int round = 1; round <= 4; round++) {
        event_excuse_some(&event, 8, seed);
        assert_int_equal(dutch_pair(&event, round, &pairing), DUTCH_PAIRED);
        event_play(&event, &pairing, seed);
        free(pairing.boards);
    }
    event_excuse_some(&event, 8, seed);
    event_set_bye(&event, 8, 0, OUTING_HALF_BYE);
    return event;
}

TEST(what_is_written_reads_back_the_same)
{
    uint64_t seed = 11;

    for (int players = 12; players < 30; players++) {
        struct event event = random_event(players, &seed), copy;
        struct buf first = {0}, second = {0};

        event_to_text(&event, &first);
        copy = event_from_text(buf_text(&first));
        event_to_text(&copy, &second);
        assert_string_equal(buf_text(&first), buf_text(&second));
        assert_memory_equal(event.points, copy.points, sizeof event.points);
        assert_int_equal(copy.forbidden_count, 1);
        assert_int_equal(event_outing(&copy, 3, 2).bonus, 50);
        assert_int_equal(event_outing(&copy, 0, 8).kind, OUTING_HALF_BYE);
        event_free(&event);
        event_free(&copy);
        buf_free(&first);
        buf_free(&second);
    }
}

TEST(a_damaged_file_is_read_or_refused_and_never_crashes)
{
    static const char bytes[] = "0123456789 .wb+-=UHZ\n\t\xC3\xA9";
    uint64_t seed = 13;
    struct event whole = random_event(12, &seed);
    struct buf trf = {0};
    int read = 0;

    event_to_text(&whole, &trf);
    for (int trial = 0; trial < 600; trial++) {
        char *damaged = memory_copy_text(buf_text(&trf));
        struct round_pairing pairing;
        struct event event;
        struct fault fault;

        damaged[unit_random(&seed) % trf.len] = bytes[unit_random(&seed) % sizeof bytes];
        if (event_try_text(damaged, &event, &fault) == STATUS_OK) {
            dutch_pair(&event, event_paired_rounds(&event) + 1, &pairing);
            free(pairing.boards);
            event_free(&event);
            read++;
        } else {
            assert_contains(fault.text, "t.trf");
        }
        free(damaged);
    }
    assert_in_range(read, 50, 550);
    event_free(&whole);
    buf_free(&trf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_contradicts_itself_is_refused_with_its_line),
        cmocka_unit_test(a_malformed_file_is_refused_with_its_line),
        cmocka_unit_test(every_kind_of_record_is_read),
        cmocka_unit_test(what_a_file_leaves_unsaid_is_worked_out),
        cmocka_unit_test(baku_accelerates_an_even_number_of_players),
        cmocka_unit_test(a_name_may_be_padded_in_characters_or_in_bytes),
        cmocka_unit_test(the_writer_keeps_the_columns_whatever_a_name_holds),
        cmocka_unit_test(what_is_written_reads_back_the_same),
        cmocka_unit_test(a_damaged_file_is_read_or_refused_and_never_crashes),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
