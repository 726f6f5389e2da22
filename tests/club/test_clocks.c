/* Timed games, on a steady clock that the test moves. */
#include "../../src/club/timing.h"
#include "../support/club_fixture.h"

static int64_t steady_now_ms;

static int64_t steady_ms(void)
{
    return steady_now_ms;
}

static void reboot(struct club_fixture *f, int64_t boot)
{
    steady_now_ms = 5000;
    club_use_steady_clock(f->club, steady_ms, boot);
}

/* OPEN becomes a section of one minute each. */
static struct club_fixture *blitz(void **state)
{
    reboot(*state, 1);
    fixture_set(*state, "clock_seconds", "60");
    return *state;
}

static void begin(struct club_fixture *f)
{
    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "e4 e5");
}

static void think_and_play(struct club_fixture *f, int64_t ms, const char *moves)
{
    steady_now_ms += ms;
    fixture_play(f, moves);
}

static int64_t left(struct club_fixture *f, enum side side)
{
    return clocks_left_ms(&f->match.game, side, club_instant(f->club));
}

static enum game_status status_after(struct club_fixture *f, int64_t ms)
{
    steady_now_ms += ms;
    assert_ok(f, club_open_match(f->club, f->match.game.id, &f->match));
    return f->match.game.status;
}

TEST(first_moves_are_free_and_then_the_movers_clock_runs)
{
    struct club_fixture *f = blitz(state);

    fixture_set(f, "increment_seconds", "2");
    fixture_pair(f, ADA, BO, NULL);
    fixture_set(f, "increment_seconds", "30"); /* too late for this game */
    think_and_play(f, 20000, "e4");
    think_and_play(f, 20000, "e5");
    think_and_play(f, 7000, "Nf3");
    steady_now_ms += 1500;
    assert_int_equal(left(f, WHITE), 57000);
    assert_int_equal(left(f, BLACK), 60500);
    assert_int_equal(game_deadline(&f->match.game, 14), 0);
    assert_refused(f, club_extend(f->club, &f->match, 1), CLUB_REFUSED, "on the clock");
    assert_ok(f, club_resign(f->club, &f->match, ADA));
    steady_now_ms += 9000;
    assert_int_equal(left(f, BLACK), 60500);
}

TEST(a_delay_is_free_but_not_saved_up)
{
    struct club_fixture *f = blitz(state);

    fixture_set(f, "delay_seconds", "5");
    begin(f);
    think_and_play(f, 3000, "Nf3");
    think_and_play(f, 8000, "Nc6");
    assert_int_equal(left(f, WHITE), 60000);
    assert_int_equal(left(f, BLACK), 57000);
    assert_int_equal(status_after(f, 64999), GAME_ACTIVE);
    assert_int_equal(status_after(f, 1 + FLAG_GRACE_MS), GAME_FINISHED);
}

TEST(a_step_of_the_system_clock_costs_nothing)
{
    struct club_fixture *f = blitz(state);

    begin(f);
    club_fixture_pass_days(400);
    assert_int_equal(status_after(f, 1000), GAME_ACTIVE);
    club_fixture_pass_days(-800);
    fixture_play(f, "Nf3");
    assert_int_equal(left(f, WHITE), 59000);
}

TEST(a_flag_loses_unless_the_other_side_cannot_mate)
{
    struct club_fixture *f = blitz(state);

    fixture_pair(f, ADA, BO, "8/8/8/8/1B6/p7/1k1K4/8 b - - 0 1");
    fixture_play(f, "Ka1 Kc1");
    assert_int_equal(status_after(f, 61000), GAME_FINISHED);
    assert_contains(fixture_telegrams(f, BO), "Ada won on time");
    assert_int_equal(left(f, BLACK), 0);
    assert_int_equal(fixture_standing(f, ADA).rating, 1416);

    fixture_pair(f, ADA, BO, "8/8/8/8/8/p7/1k1K4/8 b - - 0 1");
    fixture_play(f, "Ka1 Kc1");
    assert_int_equal(status_after(f, 61000), GAME_FINISHED);
    assert_int_equal(f->match.game.ending.result, RESULT_DRAW);
    assert_int_equal(f->match.game.ending.reason, REASON_TIME);
    assert_lacks(fixture_telegrams(f, BO), "won");
}

TEST(nothing_done_after_the_flag_saves_the_game)
{
    struct club_fixture *f = blitz(state);

    begin(f);
    steady_now_ms += 60000;
    assert_refused(f, club_move(f->club, &f->match, ADA, fixture_move(f, "Nf3"), false),
                   CLUB_REFUSED, "Ada's time had run out");
    assert_int_equal(f->match.game.ply, 2);
    assert_int_equal(f->match.game.ending.result, RESULT_BLACK_WINS);

    begin(f);
    assert_ok(f, club_draw(f->club, &f->match, BO));
    steady_now_ms += 60000;
    assert_refused(f, club_draw(f->club, &f->match, ADA), CLUB_REFUSED, "Too late");
    assert_int_equal(f->match.game.ending.reason, REASON_TIME);
}

TEST(a_move_that_came_in_time_beats_the_flag_and_its_wait_is_free)
{
    struct club_fixture *f = blitz(state);
    struct club_fixture *node = fixture_open(f->scratch, "home");
    int64_t arrived_ms = steady_now_ms + 59900;

    club_use_steady_clock(node->club, steady_ms, 1);
    begin(f);
    fixture_load(node, 1);
    store_mark_arrival(node->club->store, 1, true);
    assert_int_equal(status_after(f, 65000), GAME_ACTIVE);
    assert_ok(node, club_move_at(node->club, &node->match, ADA, fixture_move(f, "Nf3"), false,
                                 arrived_ms));
    assert_ok(f, club_settle(f->club, &f->match)); /* from a screen that has not seen the move */
    assert_int_equal(status_after(f, 0), GAME_ACTIVE);
    assert_int_equal(left(f, WHITE), 100);
    assert_int_equal(left(f, BLACK), 60000);
    fixture_close(node);
}

TEST(a_mover_who_dies_or_hangs_does_not_hold_the_flag_up)
{
    struct club_fixture *f = blitz(state);
    struct club_fixture *node = fixture_open(f->scratch, "home");

    begin(f);
    store_mark_arrival(node->club->store, 1, true);
    assert_int_equal(status_after(f, 90000), GAME_FINISHED);
    begin(f);
    store_mark_arrival(node->club->store, 2, true);
    assert_int_equal(status_after(f, 61000), GAME_ACTIVE);
    fixture_close(node);
    assert_int_equal(status_after(f, 0), GAME_FINISHED);
}

TEST(a_take_back_leaves_each_clock_with_its_owner)
{
    struct club_fixture *f = blitz(state);

    begin(f);
    steady_now_ms += 54000;
    assert_ok(f, club_takeback(f->club, &f->match, BO));
    assert_ok(f, club_takeback(f->club, &f->match, ADA));
    steady_now_ms += 1000;
    assert_int_equal(left(f, WHITE), 6000);
    assert_int_equal(left(f, BLACK), 59000);
    assert_refused(f, club_abort(f->club, &f->match, BO), CLUB_REFUSED, "first move");
}

TEST(each_side_may_abort_until_it_has_moved)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, NULL);
    assert_refused(f, club_abort(f->club, &f->match, ADA), CLUB_REFUSED, "with clocks");
    fixture_pair(blitz(state), ADA, BO, NULL);
    fixture_play(f, "e4");
    assert_refused(f, club_abort(f->club, &f->match, CY), CLUB_NOT_YOUR_GAME, "");
    assert_refused(f, club_abort(f->club, &f->match, ADA), CLUB_REFUSED, "first move");
    assert_ok(f, club_abort(f->club, &f->match, BO));
    assert_true(game_was_aborted(&f->match.game));
    assert_int_equal(fixture_standing(f, BO).rating, 1400);
    assert_contains(fixture_telegrams(f, ADA), "Bo aborted it");
}

TEST(a_game_that_nobody_starts_is_aborted)
{
    struct club_fixture *f = blitz(state);

    assert_ok(f, fixture_offer(f, ADA, 0, COLOUR_WHITE));
    assert_int_equal(status_after(f, 900000), GAME_OPEN);
    assert_ok(f, club_join(f->club, &f->match, BO));
    think_and_play(f, FIRST_MOVE_MS - 1, "e4");
    assert_int_equal(status_after(f, FIRST_MOVE_MS - 1), GAME_ACTIVE);
    assert_int_equal(status_after(f, 1000), GAME_CANCELLED);
    assert_contains(fixture_telegrams(f, ADA), "Bo made no first move");

    fixture_pair(f, ADA, BO, NULL);
    assert_int_equal(status_after(f, PAIRED_FIRST_MOVE_MS - 1), GAME_ACTIVE);
    reboot(f, 2);
    assert_int_equal(status_after(f, 0), GAME_CANCELLED);
}

TEST(a_reboot_adjourns_until_both_players_are_back)
{
    struct club_fixture *f = blitz(state);

    begin(f);
    think_and_play(f, 10000, "Nf3");
    reboot(f, 2);
    assert_int_equal(status_after(f, 900000), GAME_ACTIVE);
    assert_ok(f, club_resume(f->club, &f->match, ADA));
    assert_ok(f, club_step_away(f->club, &f->match, ADA));
    assert_ok(f, club_resume(f->club, &f->match, BO));
    steady_now_ms += MEETING_MS;
    assert_ok(f, club_resume(f->club, &f->match, ADA));
    steady_now_ms += 5000;
    assert_int_equal(left(f, WHITE), 50000);
    assert_int_equal(left(f, BLACK), 60000);
    assert_ok(f, club_resume(f->club, &f->match, BO));
    steady_now_ms += 5000;
    assert_int_equal(left(f, BLACK), 55000);
}

static enum club_result pair_for_a_round(struct club *club, void *section)
{
    struct act act = {.club = club,
                      .now = club_now(club),
                      .game = {.seat = {{.player = ADA}, {.player = BO}}, .place = {1, 1, 1}}};

    act_pair(&act, section);
    return CLUB_OK;
}

TEST(a_tournament_game_waits_for_both_players_and_is_never_aborted)
{
    struct club_fixture *f = blitz(state);

    assert_ok(f, club_write(f->club, pair_for_a_round, &f->open));
    fixture_load(f, 1);
    assert_refused(f, club_abort(f->club, &f->match, ADA), CLUB_REFUSED, "tournament");
    assert_int_equal(status_after(f, 9000000), GAME_ACTIVE);
    fixture_play(f, "e4");
    think_and_play(f, 9000000, "e5");
    assert_int_equal(status_after(f, 9000000), GAME_ACTIVE);
    assert_int_equal(game_deadline(&f->match.game, 1), club_fixture_now + DAY_SECONDS);
    fixture_play(f, "Nf3");
    think_and_play(f, 4000, "Nc6");
    steady_now_ms += 1000;
    assert_int_equal(left(f, WHITE), 59000);
    assert_int_equal(left(f, BLACK), 60000);
    assert_int_equal(game_deadline(&f->match.game, 1), 0);
}

TEST(the_whole_home_is_settled_once_and_a_dry_run_changes_nothing)
{
    struct club_fixture *f = blitz(state);
    static const size_t counts[] = {2, 2, 0};

    begin(f);
    fixture_pair(f, ADA, CY, NULL);
    steady_now_ms += PAIRED_FIRST_MOVE_MS + 1000;
    begin(f);
    for (int run = 0; run < 3; run++) {
        struct games settled;

        assert_ok(f, club_settle_clocks(f->club, NULL, run == 0, &settled));
        assert_int_equal(settled.count, counts[run]);
        assert_true(run == 2 || (settled.rows[0].ending.result == RESULT_BLACK_WINS &&
                                 game_was_aborted(&settled.rows[1])));
        assert_int_equal(fixture_standing(f, BO).rating, run == 0 ? 1400 : 1416);
        free(settled.rows);
    }
    assert_int_equal(fixture_waiting(f, ADA), 1);
    steady_now_ms += 61000;
    assert_int_equal(fixture_waiting(f, ADA), 0);
}

TEST(a_start_withdraws_the_players_other_timed_offers)
{
    struct club_fixture *f = blitz(state);

    assert_ok(f, fixture_offer(f, ADA, CY, COLOUR_WHITE));
    assert_ok(f, fixture_offer(f, BO, 0, COLOUR_WHITE));
    assert_ok(f, fixture_offer(f, CY, ADA, COLOUR_WHITE));
    assert_ok(f, fixture_offer(f, ADA, 0, COLOUR_WHITE));
    assert_ok(f, club_join(f->club, &f->match, BO));
    for (int id = 1; id <= 3; id++) {
        fixture_load(f, id);
        assert_int_equal(f->match.game.status, id == 3 ? GAME_OPEN : GAME_CANCELLED);
    }
}

TEST(two_requests_for_a_rematch_make_one_game_with_the_colours_swapped)
{
    struct club_fixture *f = blitz(state);
    int64_t id;

    begin(f);
    assert_refused(f, club_rematch(f->club, &f->match, ADA, &id), CLUB_REFUSED, "played");
    assert_ok(f, club_resign(f->club, &f->match, ADA));
    assert_refused(f, club_rematch(f->club, &f->match, CY, &id), CLUB_NOT_YOUR_GAME, "");
    for (int ask = 0; ask < 3; ask++) {
        assert_ok(f, club_rematch(f->club, &f->match, ask < 2 ? ADA : BO, &id));
        assert_int_equal(id, 2);
    }
    fixture_load(f, 2);
    assert_int_equal(f->match.game.status, GAME_ACTIVE);
    assert_int_equal(f->match.game.seat[WHITE].player, BO);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(first_moves_are_free_and_then_the_movers_clock_runs),
        club_test(a_delay_is_free_but_not_saved_up),
        club_test(a_step_of_the_system_clock_costs_nothing),
        club_test(a_flag_loses_unless_the_other_side_cannot_mate),
        club_test(nothing_done_after_the_flag_saves_the_game),
        club_test(a_move_that_came_in_time_beats_the_flag_and_its_wait_is_free),
        club_test(a_mover_who_dies_or_hangs_does_not_hold_the_flag_up),
        club_test(a_take_back_leaves_each_clock_with_its_owner),
        club_test(each_side_may_abort_until_it_has_moved),
        club_test(a_game_that_nobody_starts_is_aborted),
        club_test(a_reboot_adjourns_until_both_players_are_back),
        club_test(a_tournament_game_waits_for_both_players_and_is_never_aborted),
        club_test(the_whole_home_is_settled_once_and_a_dry_run_changes_nothing),
        club_test(a_start_withdraws_the_players_other_timed_offers),
        club_test(two_requests_for_a_rematch_make_one_game_with_the_colours_swapped),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
