/* Leave: its allowance, and what it does to deadlines. */
#include "../support/night.h"
#include "../support/postal.h"
#include "../support/wreck.h"

static int days_left(struct club_fixture *f, int64_t player)
{
    struct leave leave;

    assert_ok(f, club_get_leave(f->club, player, &leave));
    return leave.left_days;
}

TEST(nobody_forfeits_on_leave_and_time_runs_again_after_it)
{
    struct club_fixture *f = *state;

    f->home.config.max_days = 3;
    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "e4 e5");
    night_run_days(f, 1);
    assert_ok(f, club_take_leave(f->club, ADA, 5));
    assert_contains(fixture_telegrams(f, BO), "Ada is on leave until Jan 16 12:00.");
    night_run_days(f, 7);
    assert_int_equal(f->match.game.status, GAME_ACTIVE);
    assert_contains(night_run_days(f, 1), "Bo won by forfeit");
}

TEST(a_turn_or_a_game_that_begins_during_leave_waits_for_its_end)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, NULL);
    assert_ok(f, club_take_leave(f->club, BO, 10));
    assert_int_equal(postal_days_to_deadline(f), 14);
    club_fixture_pass_days(4);
    fixture_play(f, "e4");
    assert_int_equal(postal_days_to_deadline(f), 20);
    fixture_pair(f, BO, CY, NULL);
    assert_int_equal(postal_days_to_deadline(f), 20);
    assert_ok(f, fixture_offer(f, BO, 0, COLOUR_WHITE));
    assert_ok(f, club_join(f->club, &f->match, CY));
    assert_int_equal(postal_days_to_deadline(f), 20);
}

TEST(coming_back_early_returns_whole_days_and_the_deadline)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, NULL);
    assert_ok(f, club_take_leave(f->club, ADA, 10));
    assert_ok(f, club_take_leave(f->club, ADA, 5));
    assert_int_equal(days_left(f, ADA), 15);
    assert_int_equal(postal_days_to_deadline(f), 29);
    club_fixture_now += 2 * DAY_SECONDS + 1;
    assert_ok(f, club_end_leave(f->club, ADA));
    assert_int_equal(days_left(f, ADA), 27);
    assert_int_equal(postal_days_to_deadline(f), 14);
    assert_contains(fixture_telegrams(f, BO), "Ada is back from leave.");
    assert_refused(f, club_end_leave(f->club, ADA), CLUB_REFUSED, "no leave to end");
}

TEST(a_bank_neither_runs_nor_grows_on_leave)
{
    struct club_fixture *f = *state;

    postal_set_bank(f, "50", "0", "0");
    fixture_pair(f, ADA, BO, NULL);
    club_fixture_pass_days(5);
    assert_ok(f, club_take_leave(f->club, ADA, 20));
    club_fixture_pass_days(3);
    assert_int_equal(postal_bank_days(f, WHITE), 45);
    fixture_play(f, "e4 e5");
    assert_int_equal(postal_bank_days(f, WHITE), 45);
    club_fixture_pass_days(19);
    fixture_play(f, "Nf3");
    assert_int_equal(postal_bank_days(f, WHITE), 43);
}

TEST(the_allowance_is_for_a_calendar_year)
{
    struct club_fixture *f = *state;

    assert_refused(f, club_take_leave(f->club, ADA, 31), CLUB_BAD_DAYS, "the 30 that are left");
    assert_ok(f, club_take_leave(f->club, ADA, 30));
    club_fixture_pass_days(356);
    assert_refused(f, club_take_leave(f->club, ADA, 1), CLUB_REFUSED, "No leave is left for 2040");
    assert_int_equal(days_left(f, BO), 30);
    club_fixture_pass_days(1);
    assert_int_equal(days_left(f, ADA), 30);
    f->home.config.leave_days = 0;
    assert_refused(f, club_take_leave(f->club, ADA, 1), CLUB_REFUSED, "gives no leave");
}

TEST(leave_does_not_rescue_an_overdue_move)
{
    struct club_fixture *f = *state;

    fixture_pair(f, BO, ADA, NULL);
    fixture_pair(f, ADA, CY, NULL);
    club_fixture_pass_days(15);
    assert_refused(f, club_take_leave(f->club, ADA, 5), CLUB_REFUSED, "game 2 is overdue");
    assert_int_equal(days_left(f, ADA), 30);
    assert_lacks(fixture_telegrams(f, BO), "leave");
}

TEST(a_section_may_allow_no_leave)
{
    struct club_fixture *f = *state;

    fixture_set(f, "leave", "0");
    fixture_pair(f, ADA, BO, NULL);
    assert_ok(f, club_take_leave(f->club, ADA, 5));
    assert_int_equal(postal_days_to_deadline(f), 14);
    fixture_pair(f, ADA, BO, NULL);
    assert_int_equal(postal_days_to_deadline(f), 14);
}

TEST(a_deleted_player_leaves_no_lines_or_leave_behind)
{
    static const char rows[] =
        "SELECT (SELECT count(*) FROM leaves) + (SELECT count(*) FROM conditions)";
    struct club_fixture *f = *state;
    int64_t cancelled;

    fixture_pair(f, ADA, BO, NULL);
    assert_ok(f, postal_prepare(f, BO, "e4 e5"));
    assert_ok(f, postal_prepare(f, ADA, "d4 d5 c4"));
    assert_ok(f, club_take_leave(f->club, BO, 5));
    assert_contains(wreck_sql(f->scratch, WRECK_DATABASE, rows), "3");
    assert_ok(f, club_delete_player(f->club, BO, &cancelled));
    assert_contains(wreck_sql(f->scratch, WRECK_DATABASE, rows), "0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(nobody_forfeits_on_leave_and_time_runs_again_after_it),
        club_test(a_turn_or_a_game_that_begins_during_leave_waits_for_its_end),
        club_test(coming_back_early_returns_whole_days_and_the_deadline),
        club_test(a_bank_neither_runs_nor_grows_on_leave),
        club_test(the_allowance_is_for_a_calendar_year),
        club_test(leave_does_not_rescue_an_overdue_move),
        club_test(a_section_may_allow_no_leave),
        club_test(a_deleted_player_leaves_no_lines_or_leave_behind),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
