/* Who may direct, what they do to games, and standings that follow every ending. */
#include "../support/tourney_fixture.h"

#include "../../src/club/internal.h"
#include "zchess/base/clock.h"
#include "zchess/club/clocks.h"

static struct tourney_fixture *start_three(void **state)
{
    struct tourney_fixture *t = *state;

    tourney_enter_first(t, 3);
    tourney_next(t);
    return t;
}

TEST(only_the_sysop_and_named_directors_direct)
{
    struct tourney_fixture *t = start_three(state);
    struct club_fixture *f = t->f;

    strcpy(f->home.config.sysop, "hal");
    assert_refused(f, tourney_may_direct(tourney_as(t, HAL, 89)), CLUB_LOW_SECURITY, "level 90");
    assert_refused(f, tourney_undo(&t->caller), CLUB_LOW_SECURITY, "level 90");
    assert_refused(f, tourney_may_direct(tourney_as(t, DI, 255)), CLUB_REFUSED, "Only the sysop");
    assert_refused(f, tourney_rule(tourney_as(t, ADA, 10), tourney_game(t, ADA, BO), VERDICT_DRAW),
                   CLUB_REFUSED, "Only the sysop");
    assert_ok(f, tourney_appoint(tourney_as(t, HAL, 90), DI, true));
    assert_contains(fixture_telegrams(f, DI), "You are now a director.");
    assert_ok(f, tourney_extend(tourney_as(t, DI, 10), 0, 1));
    assert_contains(fixture_log(f), "Di: TOURN1: Added 1 day to 6 games.");
    assert_refused(f, tourney_appoint(&t->caller, ED, true), CLUB_REFUSED, "names directors");

    scratch_write(f->scratch, "home/sections/TOURN2/section.cfg", "");
    t->caller.section = "TOURN2";
    assert_refused(f, tourney_may_direct(&t->caller), CLUB_REFUSED, "directors of TOURN2");
    assert_ok(f, tourney_appoint(&t->sysop, DI, false));
    assert_refused(f, tourney_extend(tourney_as(t, DI, 10), 0, 1), CLUB_REFUSED, "Only the sysop");
}

TEST(a_director_rules_only_on_the_tournaments_games)
{
    struct tourney_fixture *t = start_three(state);
    struct club_fixture *f = t->f;
    int64_t other = fixture_pair(f, ADA, BO, NULL);

    assert_refused(f, tourney_rule(&t->sysop, &f->match.game, VERDICT_DRAW), CLUB_NO_GAME,
                   "not in the tournament");
    assert_refused(f, tourney_extend(&t->sysop, other, 1), CLUB_NO_GAME, "not in the tournament");
    assert_refused(f, tourney_extend(&t->sysop, 99, 1), CLUB_NO_GAME, "Game 99");
}

TEST(a_corrected_result_moves_ratings_and_standings)
{
    struct tourney_fixture *t = start_three(state);
    struct club_fixture *f = t->f;

    tourney_decide(t, ADA, BO, VERDICT_WHITE_WINS);
    assert_int_equal(fixture_standing(f, ADA).rating, 1914);
    assert_refused(f, tourney_rule(&t->sysop, &f->match.game, VERDICT_WHITE_WINS), CLUB_REFUSED,
                   "its result already");
    tourney_decide(t, ADA, BO, VERDICT_BLACK_WINS);
    assert_int_equal(fixture_standing(f, ADA).rating, 1882);
    assert_int_equal(tourney_placing(t, BO).points, 100);
    assert_contains(fixture_telegrams(f, ADA), "The result was corrected. Bo won");
    assert_contains(fixture_log(f), "Ada - Bo, corrected: Bo won by adjudication.");

    tourney_decide(t, ADA, BO, VERDICT_WHITE_FORFEITS);
    assert_int_equal(fixture_standing(f, ADA).rating, 1900);
    assert_int_equal(fixture_standing(f, ADA).score.losses, 0);
    assert_int_equal(tourney_placing(t, BO).points, 100);
    tourney_decide(t, ADA, BO, VERDICT_DRAW);
    assert_int_equal(fixture_standing(f, ADA).rating, 1898);
    tourney_decide(t, ADA, BO, VERDICT_BOTH_FORFEIT);
    assert_int_equal(fixture_standing(f, ADA).rating, 1900);
    assert_int_equal(tourney_placing(t, BO).points, 0);
}

TEST(a_game_that_ends_meanwhile_keeps_its_result)
{
    struct tourney_fixture *t = start_three(state);
    struct game seen = *tourney_game(t, ADA, BO);

    fixture_play(t->f, "f3 e5 g4 Qh4");
    assert_refused(t->f, tourney_rule(&t->sysop, &seen, VERDICT_BLACK_FORFEITS), CLUB_STALE, "");
    assert_int_equal(tourney_placing(t, BO).points, 100);
}

TEST(a_forfeit_is_rated_once_both_have_moved)
{
    struct tourney_fixture *t = start_three(state);
    struct club_fixture *f = t->f;

    tourney_game(t, ADA, BO);
    fixture_play(f, "e4");
    tourney_decide(t, ADA, BO, VERDICT_BLACK_FORFEITS);
    assert_int_equal(fixture_standing(f, ADA).rating, 1900);
    tourney_game(t, BO, ADA);
    fixture_play(f, "e4 e5");
    tourney_decide(t, BO, ADA, VERDICT_WHITE_FORFEITS);
    assert_int_equal(fixture_standing(f, ADA).rating, 1914);
    tourney_decide(t, BO, CY, VERDICT_BOTH_FORFEIT);
    assert_contains(fixture_telegrams(f, CY), "Both sides forfeited");
    assert_contains(tourney_cross_file(t), "Bo 1850 -0 # -.");
}

TEST(the_cross_file_follows_every_ending)
{
    struct tourney_fixture *t = start_three(state);
    struct club_fixture *f = t->f;

    tourney_game(t, CY, ADA);
    assert_ok(f, club_resign(f->club, &f->match, ADA));
    assert_contains(tourney_cross_file(t), "1 Cy 1800 # 1. .. 1 ");
    assert_ok(f, club_adjudicate(f->club, &f->match, RESULT_DRAW));
    assert_contains(tourney_cross_file(t), "Cy 1800 =. # .. 0.5 ");
    assert_ok(f, club_adjudicate(f->club, &f->match, RESULT_NONE));
    assert_contains(tourney_cross_file(t), "Cy 1800 -. .. # 0 ");
    assert_contains(tourney_cross_file(t), "5 games are unfinished");
}

static int64_t fixture_ms(void)
{
    return club_fixture_now * 1000;
}

TEST(a_fallen_flag_reaches_the_table)
{
    struct tourney_fixture *t = *state;
    struct club_fixture *f = t->f;

    club_use_steady_clock(f->club, fixture_ms, 1);
    tourney_use_clocks(t);
    tourney_enter_first(t, 2);
    tourney_next(t);
    tourney_game(t, ADA, BO);
    club_fixture_now += HOUR_SECONDS;
    assert_ok(f, club_settle(f->club, &f->match));
    assert_ok(f, club_resume(f->club, &f->match, ADA));
    assert_ok(f, club_resume(f->club, &f->match, BO));
    fixture_play(f, "e4 e5");
    club_fixture_now += 301;
    assert_ok(f, club_settle(f->club, &f->match));
    assert_contains(tourney_cross_file(t), "1 Bo 1850 # 1. 1 ");
    assert_int_equal(fixture_standing(f, BO).rating, 1868);
}

TEST(a_name_in_the_cross_file_is_no_code_for_the_bbs)
{
    struct tourney_fixture *t = *state;

    assert_ok(t->f, club_rename_player(t->f->club, ADA, "Zo\xC3\xAB @HANGUP@ |07"));
    tourney_enter_first(t, 1);
    assert_contains(tourney_cross_file(t), "Zo\x89 ");
    assert_lacks(tourney_cross_file(t), "@HANGUP@");
    assert_lacks(tourney_cross_file(t), "|07");
}

TEST(deadlines_can_be_extended)
{
    struct tourney_fixture *t = start_three(state);
    int64_t due = game_deadline(tourney_game(t, ADA, BO), 14);

    assert_ok(t->f, tourney_extend(&t->sysop, t->f->match.game.id, 3));
    assert_ok(t->f, tourney_extend(&t->sysop, 0, 2));
    assert_refused(t->f, tourney_extend(&t->sysop, 0, 0), CLUB_BAD_DAYS, "");
    assert_int_equal(game_deadline(tourney_game(t, ADA, BO), 14), due + 5L * DAY_SECONDS);
    assert_int_equal(game_deadline(tourney_game(t, BO, ADA), 14), due + 2L * DAY_SECONDS);
    assert_contains(fixture_telegrams(t->f, BO), "The director added 3 days");
}

TEST(a_start_is_undone_until_someone_moves)
{
    struct tourney_fixture *t = start_three(state);
    struct club_fixture *f = t->f;

    tourney_decide(t, ADA, BO, VERDICT_WHITE_WINS);
    assert_ok(f, tourney_undo(&t->sysop));
    assert_int_equal(fixture_standing(f, ADA).rating, 1900);
    assert_int_equal(fixture_waiting(f, ADA), 0);
    assert_contains(tourney_cross_file(t), "Entries are open");
    assert_refused(f, tourney_undo(&t->sysop), CLUB_REFUSED, "Nothing has started");

    assert_ok(f, tourney_enter(&t->sysop, DI));
    assert_string_equal(tourney_step(t, (struct plan_wish){.groups = 2}), "1 4 | 2 3");
    tourney_game(t, DI, ADA);
    fixture_play(f, "d4");
    assert_refused(f, tourney_undo(&t->sysop), CLUB_REFUSED, "(Di - Ada)");
    tourney_decide_all(t, false);
    assert_string_equal(tourney_next(t), "1 2");
    assert_ok(f, tourney_undo(&t->sysop));
    assert_int_equal(tourney_placing(t, ADA).points, 200);
    assert_string_equal(tourney_step(t, (struct plan_wish){.step = WISH_FINISH}),
                        "Ada and Bo share the title.");
    assert_ok(f, tourney_undo(&t->sysop));
    assert_string_equal(tourney_step(t, (struct plan_wish){.advance = 2}), "1 2 3 4");
    assert_contains(fixture_log(f), "Took back stage 2.");
}

TEST(a_correction_that_changes_the_champion_is_announced)
{
    struct tourney_fixture *t = start_three(state);
    struct club_fixture *f = t->f;

    tourney_decide_all(t, false);
    assert_string_equal(tourney_next(t), "Ada is the champion.");
    assert_contains(fixture_telegrams(f, CY), "The tournament is over. Ada is the champion.");
    tourney_decide(t, ADA, BO, VERDICT_DRAW);
    assert_string_equal(fixture_telegrams(f, CY), "");
    tourney_decide(t, ADA, BO, VERDICT_BLACK_WINS);
    assert_contains(fixture_telegrams(f, CY), "was corrected. Ada and Bo share the title.");
    tourney_game(t, BO, ADA);
    assert_ok(f, club_adjudicate(f->club, &f->match, RESULT_WHITE_WINS));
    assert_contains(fixture_telegrams(f, CY), "was corrected. Bo is the champion.");
    assert_contains(tourney_cross_file(t), "Bo is the champion.");
    assert_int_equal(fixture_standing(f, BO).score.wins, 4);
}

static enum club_result put_game(struct club *club, void *game)
{
    store_put_game(club->store, club->home_id, game);
    return CLUB_OK;
}

TEST(a_game_that_recovery_left_unrated_stays_so)
{
    struct tourney_fixture *t = start_three(state);
    struct club_fixture *f = t->f;
    struct game game = *tourney_game(t, ADA, BO);

    game.unrated = true;
    assert_ok(f, club_write(f->club, put_game, &game));
    tourney_game(t, ADA, BO);
    fixture_play(f, "f3 e5 g4 Qh4");
    assert_int_equal(fixture_standing(f, ADA).rating, 1900);
    tourney_decide(t, ADA, BO, VERDICT_WHITE_WINS);
    assert_int_equal(fixture_standing(f, ADA).rating, 1900);
    assert_int_equal(tourney_placing(t, ADA).points, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        tourney_test(only_the_sysop_and_named_directors_direct),
        tourney_test(a_director_rules_only_on_the_tournaments_games),
        tourney_test(a_corrected_result_moves_ratings_and_standings),
        tourney_test(a_game_that_ends_meanwhile_keeps_its_result),
        tourney_test(a_forfeit_is_rated_once_both_have_moved),
        tourney_test(the_cross_file_follows_every_ending),
        tourney_test(a_fallen_flag_reaches_the_table),
        tourney_test(a_name_in_the_cross_file_is_no_code_for_the_bbs),
        tourney_test(deadlines_can_be_extended),
        tourney_test(a_start_is_undone_until_someone_moves),
        tourney_test(a_correction_that_changes_the_champion_is_announced),
        tourney_test(a_game_that_recovery_left_unrated_stays_so),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
