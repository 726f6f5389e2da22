/* Time banks, as moves, take-backs, the sysop, MAINT and recovery change them. */
#include "../support/night.h"
#include "../support/postal.h"
#include "../support/wreck.h"

static void begin(struct club_fixture *f, const char *days, const char *moves,
                  const char *increment)
{
    postal_set_bank(f, days, moves, increment);
    fixture_pair(f, ADA, BO, NULL);
}

static void play_after(struct club_fixture *f, int days, const char *moves)
{
    club_fixture_pass_days(days);
    fixture_play(f, moves);
}

static void take_back(struct club_fixture *f, int64_t asker, int64_t granter)
{
    assert_ok(f, club_takeback(f->club, &f->match, asker));
    assert_ok(f, club_takeback(f->club, &f->match, granter));
}

#define assert_banks(f, white, black)                          \
    do {                                                       \
        assert_int_equal(postal_bank_days(f, WHITE), (white)); \
        assert_int_equal(postal_bank_days(f, BLACK), (black)); \
    } while (0)

TEST(saved_days_carry_over_into_the_next_period)
{
    struct club_fixture *f = *state;

    begin(f, "50", "3", "0");
    play_after(f, 20, "e4");
    play_after(f, 5, "e5 Nf3 Nc6");
    assert_banks(f, 30, 45);
    assert_int_equal(postal_days_to_deadline(f), 30);
    play_after(f, 4, "Bb5");
    assert_banks(f, 76, 45);
    play_after(f, 1, "a6");
    assert_banks(f, 76, 94);
}

TEST(an_increment_follows_each_move_a_conditional_one_too)
{
    struct club_fixture *f = *state;

    begin(f, "30", "0", "3");
    play_after(f, 10, "e4");
    assert_ok(f, postal_prepare(f, ADA, "e5 Nf3"));
    play_after(f, 7, "e5");
    assert_banks(f, 26, 26);
}

TEST(moves_are_counted_from_a_start_with_black_to_move)
{
    struct club_fixture *f = *state;

    postal_set_bank(f, "10", "2", "0");
    fixture_pair(f, ADA, BO, "4k3/p7/8/8/8/8/P7/4K3 b - - 0 30");
    fixture_play(f, "a6 a3 a5");
    assert_banks(f, 10, 20);
}

TEST(a_game_keeps_the_bank_that_it_was_offered_with)
{
    struct club_fixture *f = *state;

    postal_set_bank(f, "50", "10", "0");
    assert_ok(f, fixture_offer(f, ADA, BO, COLOUR_WHITE));
    postal_set_bank(f, "0", "0", "0");
    club_fixture_pass_days(9);
    assert_ok(f, club_join(f->club, &f->match, BO));
    assert_banks(f, 50, 50);
    assert_int_equal(postal_days_to_deadline(f), 50);
}

/* lichess-org/lila#135 */
TEST(a_take_back_leaves_each_bank_with_its_owner)
{
    struct club_fixture *f = *state;

    begin(f, "60", "0", "0");
    fixture_play(f, "e4 e5");
    club_fixture_pass_days(54);
    take_back(f, BO, ADA);
    assert_banks(f, 6, 60);
    assert_int_equal(postal_days_to_deadline(f), 60);
}

TEST(a_take_back_returns_what_the_moves_earned)
{
    struct club_fixture *f = *state;

    begin(f, "20", "2", "1");
    fixture_play(f, "e4 e5");
    for (int i = 0; i < 2; i++) {
        fixture_play(f, "Nf3 Nc6");
        assert_banks(f, 42, 42);
        take_back(f, ADA, BO);
        assert_banks(f, 21, 21);
    }
}

TEST(maint_reminds_and_forfeits_by_the_bank_whatever_max_days_is)
{
    static const int max_days[] = {0, 2, 100};
    struct club_fixture *f = *state;

    for (size_t i = 0; i < sizeof max_days / sizeof *max_days; i++) {
        f->home.config.max_days = max_days[i];
        begin(f, "7", "10", "0");
        fixture_play(f, "e4 e5");
        fixture_telegrams(f, ADA);
        night_run_days(f, 3);
        assert_string_equal(fixture_telegrams(f, ADA), "");
        night_run_days(f, 1);
        assert_contains(fixture_telegrams(f, ADA), "You have 3 days left");
        night_run_days(f, 3);
        assert_int_equal(f->match.game.status, GAME_ACTIVE);
        assert_contains(night_run_days(f, 1), "Bo won by forfeit");
    }
}

TEST(an_empty_bank_still_gives_a_day_for_each_move)
{
    struct club_fixture *f = *state;

    begin(f, "5", "0", "0");
    play_after(f, 9, "e4 e5");
    assert_int_equal(postal_days_to_deadline(f), 1);
}

TEST(an_outage_is_given_back_to_the_bank_once)
{
    struct club_fixture *f = *state;

    begin(f, "50", "10", "0");
    fixture_play(f, "e4 e5");
    night_run_days(f, 2);
    club_fixture_pass_days(30);
    assert_contains(night_run(f, 0), " extended=1 ");
    assert_contains(fixture_telegrams(f, BO), "so Ada has 30 more days");
    assert_contains(night_run(f, 0), " extended=0 ");
    fixture_play(f, "Nf3");
    assert_banks(f, 48, 50);
}

TEST(an_extension_stays_in_the_bank)
{
    struct club_fixture *f = *state;

    begin(f, "10", "0", "0");
    assert_ok(f, club_extend(f->club, &f->match, 5));
    assert_int_equal(postal_days_to_deadline(f), 15);
    play_after(f, 2, "e4");
    assert_banks(f, 13, 10);
}

TEST(waiting_games_come_in_the_order_of_their_deadlines)
{
    struct club_fixture *f = *state;
    struct games games;

    begin(f, "50", "0", "0");
    begin(f, "0", "0", "0");
    begin(f, "5", "0", "0");
    assert_ok(f, club_waiting(f->club, ADA, &games));
    assert_int_equal(games.count, 3);
    for (size_t i = 0; i < games.count; i++)
        assert_int_equal(games.rows[i].id, 3 - i);
    free(games.rows);
}

TEST(banks_lines_and_leave_come_back_from_the_backup_and_the_journal)
{
    struct club_fixture *f = *state;
    struct leave leave;

    begin(f, "50", "10", "0");
    assert_ok(f, postal_prepare(f, BO, "e4 e5 Nf3 Nc6"));
    wreck_back_up(f);
    play_after(f, 4, "e4");
    assert_ok(f, postal_prepare(f, BO, "f4 d5"));
    assert_ok(f, club_take_leave(f->club, BO, 10));
    club_fixture_pass_days(3);
    wreck_leave(f);
    wreck_file(f, WRECK_DATABASE, WRECK_DELETE);
    assert_contains(night_run(f, 0), " recovered=1 ");
    wreck_return(f);
    fixture_load(f, 1);
    assert_banks(f, 46, 50);
    assert_string_equal(postal_lines(f, BO), "2. Nf3 Nc6\n2. f4 d5\n");
    assert_ok(f, club_get_leave(f->club, BO, &leave));
    assert_int_equal(leave.left_days, 20);
    assert_int_equal(f->match.game.leave_until[BLACK], leave.until);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(saved_days_carry_over_into_the_next_period),
        club_test(an_increment_follows_each_move_a_conditional_one_too),
        club_test(moves_are_counted_from_a_start_with_black_to_move),
        club_test(a_game_keeps_the_bank_that_it_was_offered_with),
        club_test(a_take_back_leaves_each_bank_with_its_owner),
        club_test(a_take_back_returns_what_the_moves_earned),
        club_test(maint_reminds_and_forfeits_by_the_bank_whatever_max_days_is),
        club_test(an_empty_bank_still_gives_a_day_for_each_move),
        club_test(an_outage_is_given_back_to_the_bank_once),
        club_test(an_extension_stays_in_the_bank),
        club_test(waiting_games_come_in_the_order_of_their_deadlines),
        club_test(banks_lines_and_leave_come_back_from_the_backup_and_the_journal),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
