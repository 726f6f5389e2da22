/* Round-robin groups, from the entries to the champion. */
#include "../support/tourney_fixture.h"

#include "zchess/club/clocks.h"

TEST(a_player_enters_once_and_only_for_themselves)
{
    struct tourney_fixture *t = *state;
    struct club_fixture *f = t->f;

    assert_ok(f, tourney_enter(tourney_as(t, BO, 10), BO));
    assert_ok(f, tourney_enter(&t->caller, BO));
    assert_string_equal(t->caller.deed, "Bo is entered already.");
    assert_refused(f, tourney_enter(&t->caller, CY), CLUB_REFUSED, "Only the sysop");
    assert_int_equal(tourney_now(t)->players.count, 1);
    assert_contains(tourney_cross_file(t), "1 1850 Bo\r\n");
    assert_refused(f, tourney_propose(t, (struct plan_wish){0}), CLUB_REFUSED, "needs two players");
    assert_ok(f, tourney_withdraw(&t->caller, BO));
    assert_lacks(tourney_cross_file(t), "Bo");

    scratch_write(f->scratch, "home/sections/TOURN1/section.cfg", "min_security = 50\n");
    assert_refused(f, tourney_enter(&t->caller, BO), CLUB_LOW_SECURITY, "level 50");
    assert_ok(f, club_ban_player(f->club, CY, true));
    assert_refused(f, tourney_enter(&t->sysop, CY), CLUB_BANNED, "");
    t->sysop.section = "OPEN";
    assert_refused(f, tourney_enter(&t->sysop, ADA), CLUB_BAD_SECTION, "not a tournament");
}

TEST(groups_are_dealt_by_rating_and_can_be_edited)
{
    struct tourney_fixture *t = *state;
    struct club_fixture *f = t->f;

    tourney_enter_first(t, 7);
    assert_ok(f, tourney_propose(t, (struct plan_wish){0}));
    assert_string_equal(tourney_plan_text(t), "1 4 5 | 2 3 6 7");
    assert_int_equal(plan_games(&t->plan), 6 + 12);
    assert_refused(f, plan_deal(f->club, &t->plan, 4), CLUB_REFUSED, "at most 3 groups");
    assert_ok(f, plan_deal(f->club, &t->plan, 3));
    assert_string_equal(tourney_plan_text(t), "1 6 7 | 2 5 | 3 4");
    assert_ok(f, plan_place(f->club, &t->plan, ED, 1));
    assert_refused(f, plan_carry_out(&t->sysop, &t->plan), CLUB_REFUSED, "Group 2 has 1 player");
    assert_ok(f, plan_place(f->club, &t->plan, HAL, 2));
    assert_ok(f, plan_place(f->club, &t->plan, GUS, 0));
    assert_ok(f, plan_carry_out(&t->sysop, &t->plan));
    assert_string_equal(tourney_plan_text(t), "1 5 6 | 2 8 | 3 4");
    assert_int_equal(stage_unfinished(tourney_now(t)), 6 + 2 + 2);
    assert_contains(fixture_telegrams(f, GUS), "started without you");
    assert_contains(fixture_telegrams(f, HAL), "TOURN1, round 1. You have Black against Bo.");
    assert_int_equal(tourney_game(t, HAL, BO)->place.group, 2);
    assert_refused(f, tourney_enter(&t->sysop, GUS), CLUB_REFUSED, "closed when it started");
}

TEST(everyone_meets_everyone_whatever_max_games_says)
{
    struct tourney_fixture *t = *state;
    struct games games;

    t->f->home.config.max_games = 1;
    tourney_enter_first(t, 5);
    assert_string_equal(tourney_next(t), "1 2 3 4 5");
    for (int white = ADA; white <= ED; white++) {
        for (int black = ADA; black <= ED; black++)
            assert_true(white == black || tourney_game(t, white, black)->status == GAME_ACTIVE);
    }
    assert_ok(t->f, tourney_undo(&t->sysop));
    tourney_step(t, (struct plan_wish){.cycles = 1});
    assert_ok(t->f, club_unfinished(t->f->club, ADA, &games));
    assert_int_equal(games.count, 4);
    free(games.rows);
}

TEST(a_proposal_is_refused_once_things_have_changed)
{
    struct tourney_fixture *t = *state;
    struct club_fixture *f = t->f;

    tourney_enter_first(t, 4);
    assert_ok(f, tourney_propose(t, (struct plan_wish){0}));
    assert_ok(f, tourney_enter(&t->sysop, ED));
    assert_refused(f, plan_carry_out(&t->sysop, &t->plan), CLUB_REFUSED, "has changed");
    assert_ok(f, tourney_propose(t, (struct plan_wish){0}));
    assert_ok(f, club_ban_player(f->club, ED, true));
    assert_refused(f, plan_carry_out(&t->sysop, &t->plan), CLUB_REFUSED, "has changed");
    assert_string_equal(tourney_step(t, (struct plan_wish){.groups = 2}), "1 4 | 2 3");
    assert_refused(f, plan_carry_out(&t->sysop, &t->plan), CLUB_REFUSED, "has changed");

    tourney_decide_all(t, false);
    assert_ok(f, tourney_propose(t, (struct plan_wish){0}));
    tourney_game(t, ADA, DI);
    assert_ok(f, club_adjudicate(f->club, &f->match, RESULT_BLACK_WINS));
    assert_refused(f, plan_carry_out(&t->sysop, &t->plan), CLUB_REFUSED, "has changed");
}

TEST(stages_go_on_until_there_is_a_champion)
{
    struct tourney_fixture *t = *state;
    struct club_fixture *f = t->f;

    tourney_enter_first(t, 6);
    assert_string_equal(tourney_next(t), "1 4 5 | 2 3 6");
    assert_refused(f, tourney_propose(t, (struct plan_wish){0}), CLUB_REFUSED,
                   "12 games are unfinished: game 1 (Di - Ed), game 2 (Cy - Flo)");
    tourney_decide(t, BO, CY, VERDICT_DRAW);
    tourney_decide(t, CY, BO, VERDICT_DRAW);
    tourney_decide_all(t, false);
    assert_string_equal(tourney_next(t), "1 2 3");
    assert_contains(fixture_telegrams(f, DI), "Stage 2 has started without you.");

    tourney_decide(t, ADA, BO, VERDICT_BLACK_WINS);
    tourney_decide_all(t, false);
    assert_string_equal(tourney_next(t), "1 2");
    tourney_decide_all(t, false);
    assert_string_equal(tourney_step(t, (struct plan_wish){.advance = 2}), "Ada is the champion.");
    assert_contains(fixture_telegrams(f, FLO), "The tournament is over. Ada is the champion.");
    assert_contains(tourney_cross_file(t), "Ada is the champion.");
    assert_contains(tourney_cross_file(t), "Stage 1, group 2");
    assert_refused(f, tourney_propose(t, (struct plan_wish){0}), CLUB_REFUSED, "is over");
    assert_refused(f, tourney_withdraw(&t->sysop, ADA), CLUB_REFUSED, "is over");
}

TEST(the_order_of_tie_breaks_decides)
{
    struct tourney_fixture *t = *state;

    tourney_enter_first(t, 4);
    tourney_step(t, (struct plan_wish){.cycles = 1});
    tourney_decide(t, ADA, BO, VERDICT_BLACK_WINS);
    tourney_decide(t, BO, CY, VERDICT_DRAW);
    tourney_decide(t, BO, DI, VERDICT_DRAW);
    tourney_decide_all(t, false);
    assert_int_equal(tourney_placing(t, BO).points, tourney_placing(t, ADA).points);
    assert_int_equal(tourney_placing(t, ADA).place, 1);
    assert_ok(t->f, tourney_set(&t->sysop, "Tiebreaks", "DE, wins"));
    assert_int_equal(tourney_placing(t, BO).place, 1);
    assert_refused(t->f, tourney_set(&t->sysop, "tiebreaks", "buchholz"), CLUB_REFUSED, "Buchholz");
    assert_int_equal(tourney_placing(t, BO).place, 1);
    assert_refused(t->f, tourney_set(&t->sysop, "cycles", "2"), CLUB_REFUSED, "cannot change");
    assert_string_equal(tourney_next(t), "Bo is the champion.");
}

TEST(an_early_withdrawal_counts_for_nobody)
{
    struct tourney_fixture *t = *state;

    tourney_enter_first(t, 3);
    tourney_next(t);
    tourney_decide(t, ADA, CY, VERDICT_WHITE_WINS);
    assert_ok(t->f, tourney_withdraw(tourney_as(t, CY, 10), CY));
    assert_int_equal(tourney_placing(t, CY).place, 0);
    assert_int_equal(tourney_placing(t, ADA).points, 0);
    assert_int_equal(tourney_game(t, BO, CY)->status, GAME_CANCELLED);
    assert_int_equal(fixture_standing(t->f, ADA).score.wins, 1);
    assert_contains(tourney_cross_file(t), "Cy (left) 1800 xx xx #");
}

TEST(a_late_withdrawal_forfeits_the_rest)
{
    struct tourney_fixture *t = *state;

    tourney_enter_first(t, 3);
    tourney_next(t);
    tourney_decide(t, ADA, CY, VERDICT_BLACK_WINS);
    tourney_decide(t, CY, ADA, VERDICT_WHITE_WINS);
    tourney_game(t, BO, CY);
    fixture_play(t->f, "e4 e5");
    assert_ok(t->f, tourney_withdraw(&t->sysop, CY));
    assert_int_equal(tourney_placing(t, CY).points, 200);
    assert_int_equal(tourney_placing(t, BO).points, 200);
    assert_false(tourney_game(t, BO, CY)->unrated);
    assert_true(tourney_game(t, CY, BO)->unrated);
    assert_int_equal(fixture_standing(t->f, BO).score.wins, 1);
}

TEST(a_deleted_player_counts_as_withdrawn)
{
    struct tourney_fixture *t = *state;
    int64_t cancelled;

    tourney_enter_first(t, 4);
    assert_ok(t->f, club_delete_player(t->f->club, DI, &cancelled));
    assert_string_equal(tourney_next(t), "1 2 3");
    tourney_decide(t, ADA, CY, VERDICT_DRAW);
    tourney_decide(t, CY, ADA, VERDICT_DRAW);
    assert_ok(t->f, club_delete_player(t->f->club, CY, &cancelled));
    assert_int_equal(tourney_placing(t, BO).points, 200);
    assert_int_equal(tourney_placing(t, ADA).points, 100);
    assert_contains(tourney_cross_file(t), "Cy (left)");
    assert_int_equal(stage_unfinished(&t->stage), 2);
}

TEST(a_replacement_starts_all_the_games_afresh)
{
    struct tourney_fixture *t = *state;
    int64_t unfinished;

    tourney_enter_first(t, 3);
    tourney_next(t);
    tourney_decide(t, ADA, CY, VERDICT_WHITE_WINS);
    unfinished = tourney_game(t, BO, CY)->id;
    assert_refused(t->f, tourney_replace(&t->sysop, CY, BO), CLUB_REFUSED, "already");
    assert_refused(t->f, tourney_replace(&t->sysop, ED, DI), CLUB_REFUSED, "Ed is not in TOURN1");
    assert_ok(t->f, tourney_replace(&t->sysop, CY, DI));
    assert_int_equal(stage_unfinished(tourney_now(t)), 6);
    assert_int_equal(tourney_placing(t, ADA).points, 0);
    assert_int_equal(tourney_placing(t, DI).pending, 4);
    assert_lacks(tourney_cross_file(t), "Cy");
    fixture_load(t->f, unfinished);
    assert_int_equal(t->f->match.game.status, GAME_CANCELLED);
    assert_contains(fixture_log(t->f), "TOURN1: Di replaces Cy.");
}

TEST(with_clocks_the_rounds_start_one_at_a_time)
{
    struct tourney_fixture *t = *state;
    struct club_fixture *f = t->f;

    tourney_use_clocks(t);
    tourney_enter_first(t, 4);
    tourney_step(t, (struct plan_wish){.cycles = 1});
    assert_int_equal(stage_unfinished(tourney_now(t)), 2);
    assert_true(game_is_timed(tourney_game(t, ADA, DI)));
    assert_ok(f, club_resume(f->club, &f->match, ADA));
    assert_ok(f, club_resume(f->club, &f->match, DI));
    fixture_play(f, "e4 e5");
    tourney_decide_all(t, false);
    assert_int_equal(clocks_due_ms(tourney_game(t, ADA, DI), club_instant(f->club)), CLOCKS_NEVER);
    assert_string_equal(tourney_next(t), "4-3 1-2");
    assert_ok(f, tourney_undo(&t->sysop));
    assert_string_equal(tourney_next(t), "4-3 1-2");
    tourney_decide_all(t, false);
    assert_ok(f, tourney_withdraw(&t->sysop, DI));
    assert_string_equal(tourney_next(t), "3-1");
    assert_int_equal(tourney_placing(t, BO).points, 200);
    tourney_decide_all(t, false);
    assert_string_equal(tourney_next(t), "Ada is the champion.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        tourney_test(a_player_enters_once_and_only_for_themselves),
        tourney_test(groups_are_dealt_by_rating_and_can_be_edited),
        tourney_test(everyone_meets_everyone_whatever_max_games_says),
        tourney_test(a_proposal_is_refused_once_things_have_changed),
        tourney_test(stages_go_on_until_there_is_a_champion),
        tourney_test(the_order_of_tie_breaks_decides),
        tourney_test(an_early_withdrawal_counts_for_nobody),
        tourney_test(a_late_withdrawal_forfeits_the_rest),
        tourney_test(a_deleted_player_counts_as_withdrawn),
        tourney_test(a_replacement_starts_all_the_games_afresh),
        tourney_test(with_clocks_the_rounds_start_one_at_a_time),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
