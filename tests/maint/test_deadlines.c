#include "../support/night.h"
#include "zchess/base/clock.h"
#include "zchess/club/clocks.h"
#include "zchess/club/gate.h"
#include "zchess/club/nightly.h"

#include <stdio.h>

/* Black is to move, and both sides have moved. */
static void begin(struct club_fixture *f, int max_days)
{
    f->home.config.max_days = max_days;
    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "e4 e5 Nf3");
    fixture_telegrams(f, ADA);
    fixture_telegrams(f, BO);
}

static int64_t deadline(const struct club_fixture *f)
{
    return game_deadline(&f->match.game, f->home.config.max_days);
}

/* Report 8. */
TEST(a_late_player_forfeits_once_with_nobody_on_and_both_are_told)
{
    struct club_fixture *f = *state;

    begin(f, 3);
    night_run_days(f, 3);
    assert_int_equal(f->match.game.status, GAME_ACTIVE);
    assert_contains(night_run_days(f, 1), "Game 1, Ada against Bo: Ada won by forfeit.");
    assert_contains(night_run(f, 0), " forfeits=0 ");
    assert_int_equal(f->match.game.ending.result, RESULT_WHITE_WINS);
    assert_int_equal(f->match.game.ending.reason, REASON_FORFEIT);
    assert_int_equal(fixture_standing(f, ADA).rating, 1416);
    assert_int_equal(fixture_standing(f, BO).score.losses, 1);
    assert_string_equal(fixture_telegrams(f, ADA),
                        "Game 1: Ada won by forfeit. Your rating is 1416 (+16).\n");
    assert_int_equal(unit_count(fixture_telegrams(f, BO), "won by forfeit"), 1);
}

TEST(a_late_move_that_comes_before_maint_stands)
{
    struct club_fixture *f = *state;
    struct match seen = {0};

    begin(f, 3);
    club_fixture_pass_days(4);
    assert_ok(f, club_load_match(f->club, 1, &seen));
    assert_int_equal(club_lapse(f->club, &seen.game, false), LAPSE_FORFEIT);
    fixture_play(f, "Nc6");
    assert_int_equal(club_apply_lapse(f->club, &seen, LAPSE_FORFEIT, club_forfeit_ending(&seen)),
                     CLUB_STALE);
    assert_contains(night_run(f, 0), " forfeits=0 ");
    assert_int_equal(f->match.game.status, GAME_ACTIVE);
    match_free(&seen);
}

/* Report 7. */
TEST(a_slow_game_is_left_alone)
{
    struct club_fixture *f = *state;

    f->home.config.max_days = 7;
    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "e4");
    night_run_days(f, 6);
    fixture_play(f, "e5");
    assert_int_equal(f->match.game.ply, 2);
}

/* Report 6. */
TEST(a_take_back_starts_a_new_deadline)
{
    struct club_fixture *f = *state;

    f->home.config.max_days = 3;
    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "e4 e5");
    night_run_days(f, 2);
    fixture_play(f, "Nf3");
    assert_ok(f, club_takeback(f->club, &f->match, ADA));
    night_run_days(f, 2);
    assert_ok(f, club_takeback(f->club, &f->match, BO));
    night_run_days(f, 3);
    assert_int_equal(f->match.game.awaited, ADA);
    night_run_days(f, 1);
    assert_int_equal(f->match.game.ending.result, RESULT_BLACK_WINS);
}

/* Report 9. */
TEST(a_forfeit_is_a_draw_only_if_the_other_side_cannot_mate)
{
    struct club_fixture *f = *state;

    f->home.config.max_days = 1;
    fixture_pair(f, ADA, BO, "8/8/8/8/pB6/8/8/k2K4 b - - 0 1");
    fixture_play(f, "a3 Kc1");
    fixture_pair(f, CY, BO, "8/8/8/8/p7/8/8/k2K4 b - - 0 1");
    fixture_play(f, "a3 Kc1");
    night_run_days(f, 2);
    assert_int_equal(f->match.game.ending.result, RESULT_DRAW);
    assert_int_equal(f->match.game.ending.reason, REASON_FORFEIT);
    assert_contains(fixture_telegrams(f, CY), "Drawn: Bo ran out of time, but Cy cannot mate");
    fixture_load(f, 1);
    assert_int_equal(f->match.game.ending.result, RESULT_WHITE_WINS);
}

TEST(games_that_never_got_going_are_cancelled_unrated)
{
    struct club_fixture *f = *state;

    f->home.config.max_days = 2;
    fixture_pair(f, ADA, BO, NULL);
    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "e4");
    assert_ok(f, fixture_offer(f, CY, 0, COLOUR_BLACK));
    assert_ok(f, fixture_offer(f, CY, ADA, COLOUR_WHITE));
    assert_contains(night_run_days(f, 2), " cancelled=0 ");
    assert_contains(night_run_days(f, 1), " cancelled=4 ");
    assert_contains(fixture_telegrams(f, CY),
                    "Game 3: Nobody joined, so it is cancelled, unrated.\n"
                    "Game 4: Ada did not answer the challenge, so it is cancelled, unrated.\n");
    assert_contains(fixture_telegrams(f, BO), "Game 1: Ada never moved, so it is cancelled");
    assert_contains(fixture_telegrams(f, ADA), "Game 2: Bo never moved, so it is cancelled");
    assert_int_equal(fixture_standing(f, ADA).rating, 1400);
    assert_string_equal(scratch_read(f->scratch, "home/sections/OPEN/GAMES.PGN"), "");
}

TEST(reminders_come_three_days_and_one_day_before)
{
    struct club_fixture *f = *state;

    begin(f, 7);
    night_run_days(f, 3);
    assert_string_equal(fixture_telegrams(f, BO), "");
    night_run_days(f, 1);
    assert_contains(fixture_telegrams(f, BO), "Ada waits for your move. You have 3 days left");
    assert_contains(night_run(f, 0), " reminders=0 ");
    assert_contains(night_run_days(f, 1), " reminders=0 ");
    night_run_days(f, 1);
    assert_contains(fixture_telegrams(f, BO), "You have 24 hours left");
    assert_string_equal(fixture_telegrams(f, ADA), "");

    assert_ok(f, club_extend(f->club, &f->match, 4));
    assert_contains(night_run_days(f, 1), " reminders=0 ");
    assert_contains(night_run_days(f, 1), " reminders=1 ");
}

TEST(with_no_limit_nothing_ends)
{
    struct club_fixture *f = *state;

    begin(f, 0);
    night_run(f, 0);
    club_fixture_pass_days(5000);
    assert_lacks(night_run(f, 0), "warning");
    assert_int_equal(f->match.game.status, GAME_ACTIVE);
}

TEST(after_an_outage_late_players_get_three_days)
{
    struct club_fixture *f = *state;

    begin(f, 3);
    night_run(f, 0);
    club_fixture_pass_days(9);
    assert_contains(night_run(f, 0), "last ran 9 days ago");
    assert_int_equal(deadline(f), club_fixture_now + (int64_t)GRACE_DAYS * DAY_SECONDS);
    assert_contains(fixture_telegrams(f, ADA), "down, so Bo has 3 more days");
    assert_lacks(night_run(f, 0), "warning");
    assert_contains(night_run_days(f, 3), " forfeits=0 ");
    assert_contains(night_run_days(f, 1), " forfeits=1 ");
}

TEST(a_first_run_a_weekly_run_and_force_give_no_more_days)
{
    struct club_fixture *f = *state;

    begin(f, 3);
    club_fixture_pass_days(100);
    assert_contains(night_run(f, 0), " forfeits=1 ");
    begin(f, 3);
    club_fixture_pass_days(8);
    assert_contains(night_run(f, 0), " forfeits=1 ");
    begin(f, 3);
    club_fixture_pass_days(100);
    assert_contains(night_run(f, NIGHT_FORCE), " forfeits=1 ");
}

TEST(a_clock_that_was_years_ahead_leaves_no_deadline_there)
{
    struct club_fixture *f = *state;

    begin(f, 14);
    night_run(f, 0);
    club_fixture_pass_days(3650);
    assert_contains(night_run(f, 0), " extended=1 ");
    club_fixture_pass_days(-3649);
    assert_contains(night_run(f, 0), "still to come");
    assert_int_equal(deadline(f), club_fixture_now + (int64_t)13 * DAY_SECONDS);
}

TEST(deadlines_stand_still_while_the_game_cannot_be_reached)
{
    struct club_fixture *f = *state;
    const char *here = scratch_path(f->scratch, "home/sections/OPEN");
    const char *away = scratch_path(f->scratch, "away");
    struct fault fault;

    begin(f, 3);
    night_run_days(f, 1);
    assert_int_equal(rename(here, away), 0);
    assert_contains(night_run_days(f, 4), "stand still in 1 game");
    assert_int_equal(rename(away, here), 0);
    assert_int_equal(club_set_locked(&f->home, true, club_fixture_now, &fault), STATUS_OK);
    night_run_days(f, 4);
    assert_int_equal(club_set_locked(&f->home, false, club_fixture_now, &fault), STATUS_OK);
    assert_int_equal(deadline(f), club_fixture_now + (int64_t)2 * DAY_SECONDS);
}

TEST(a_lock_around_each_run_does_not_stop_the_deadlines)
{
    struct club_fixture *f = *state;
    struct fault fault;

    begin(f, 3);
    for (int day = 1; day <= 4; day++) {
        club_fixture_pass_days(1);
        assert_int_equal(club_set_locked(&f->home, true, club_fixture_now, &fault), STATUS_OK);
        assert_lacks(night_run(f, 0), "stand still");
        assert_int_equal(club_set_locked(&f->home, false, club_fixture_now, &fault), STATUS_OK);
    }
    assert_int_equal(f->match.game.ending.reason, REASON_FORFEIT);
}

TEST(a_lock_that_is_renewed_or_made_by_hand_stops_them)
{
    struct club_fixture *f = *state;
    struct fault fault;

    begin(f, 3);
    night_run(f, 0);
    assert_int_equal(club_set_locked(&f->home, true, club_fixture_now, &fault), STATUS_OK);
    club_fixture_pass_days(4);
    assert_int_equal(club_set_locked(&f->home, true, club_fixture_now, &fault), STATUS_OK);
    assert_contains(night_run(f, 0), "stand still in 1 game");
    scratch_write(f->scratch, "home/" GATE_FILE, "");
    assert_contains(night_run_days(f, 4), "stand still in 1 game");
}

TEST(an_adjourned_game_that_nobody_comes_back_to_is_reported)
{
    struct club_fixture *f = *state;

    /* Played before the machine last started. */
    club_use_steady_clock(f->club, clock_steady_ms, 1);
    fixture_set(f, "clock_seconds", "600");
    begin(f, 2);
    assert_lacks(night_run_days(f, 2), "adjourned");
    assert_contains(night_run_days(f, 1), "warning: Game 1, Ada against Bo, has been adjourned");
    assert_int_equal(f->match.game.status, GAME_ACTIVE);
}

TEST(a_dry_run_says_the_same_and_changes_nothing)
{
    struct club_fixture *f = *state;
    const char *dry;

    begin(f, 3);
    f->home.config.rate_in_maint = 1;
    club_fixture_pass_days(4);
    dry = night_run(f, NIGHT_DRY_RUN);
    assert_contains(dry, "deed: Game 1, Ada against Bo: Ada won by forfeit.\ndeed: Rated 1 game.");
    assert_int_equal(f->match.game.status, GAME_ACTIVE);
    assert_string_equal(scratch_read(f->scratch, "home/bulletins/RESULTS.TXT"), "");
    assert_string_equal(scratch_read(f->scratch, "home/bulletins/results.tpl"), "");
    assert_string_equal(scratch_read(f->scratch, "home/players/PLAYERS.TXT"), "");
    assert_string_equal(fixture_log(f), "");
    assert_contains(night_run(f, 0),
                    "deed: Game 1, Ada against Bo: Ada won by forfeit.\ndeed: Rated 1 game.");
}

TEST(a_broken_section_is_reported_and_the_rest_is_done)
{
    struct club_fixture *f = *state;
    const char *report;

    begin(f, 3);
    scratch_write(f->scratch, "home/sections/REAL2/section.cfg", "clock_seconds = soon\n");
    club_fixture_pass_days(4);
    report = night_run(f, NIGHT_MAY_FAIL);
    assert_contains(report, "REAL2/section.cfg line 1");
    assert_contains(report, " forfeits=1 ");
    assert_contains(fixture_log(f), "MAINT: not all done");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(a_late_player_forfeits_once_with_nobody_on_and_both_are_told),
        club_test(a_late_move_that_comes_before_maint_stands),
        club_test(a_slow_game_is_left_alone),
        club_test(a_take_back_starts_a_new_deadline),
        club_test(a_forfeit_is_a_draw_only_if_the_other_side_cannot_mate),
        club_test(games_that_never_got_going_are_cancelled_unrated),
        club_test(reminders_come_three_days_and_one_day_before),
        club_test(with_no_limit_nothing_ends),
        club_test(after_an_outage_late_players_get_three_days),
        club_test(a_first_run_a_weekly_run_and_force_give_no_more_days),
        club_test(a_clock_that_was_years_ahead_leaves_no_deadline_there),
        club_test(deadlines_stand_still_while_the_game_cannot_be_reached),
        club_test(a_lock_around_each_run_does_not_stop_the_deadlines),
        club_test(a_lock_that_is_renewed_or_made_by_hand_stops_them),
        club_test(an_adjourned_game_that_nobody_comes_back_to_is_reported),
        club_test(a_dry_run_says_the_same_and_changes_nothing),
        club_test(a_broken_section_is_reported_and_the_rest_is_done),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
