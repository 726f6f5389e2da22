/* What MAINT does for tournaments. */
#include "../support/night.h"
#include "../support/tourney_fixture.h"

TEST(it_advances_only_where_chosen_and_only_once)
{
    struct tourney_fixture *t = *state;

    tourney_enter_swiss(t, 4, "2");
    assert_ok(t->f, tourney_set(&t->sysop, "automatic", "yes"));
    assert_contains(night_run(t->f, 0), " tournaments_advanced=0 ");
    tourney_next(t);
    assert_contains(night_run(t->f, 0), " tournaments_advanced=0 ");
    tourney_decide_all(t, false);
    assert_ok(t->f, tourney_set(&t->sysop, "automatic", "no"));
    assert_contains(night_run(t->f, 0), " tournaments_advanced=0 ");
    assert_ok(t->f, tourney_set(&t->sysop, "automatic", "yes"));
    assert_contains(night_run(t->f, NIGHT_DRY_RUN), "deed: TOURN1: Round 2 of 2: 2 games.");
    assert_int_equal(tourney_now(t)->tourney.round, 1);
    assert_contains(night_run(t->f, 0), " tournaments_advanced=1 ");
    assert_contains(night_run(t->f, 0), " tournaments_advanced=0 ");
    assert_int_equal(stage_unfinished(tourney_now(t)), 2);
    assert_contains(fixture_log(t->f), "MAINT: TOURN1: Started. Round 2");
    tourney_decide_all(t, false);
    assert_contains(night_run(t->f, 0), "deed: TOURN1: Ada is the champion.");
    assert_contains(night_run(t->f, 0), " tournaments_advanced=0 ");
}

TEST(a_late_player_loses_unrated_if_nobody_has_moved)
{
    struct tourney_fixture *t = *state;

    t->f->home.config.max_days = 1;
    tourney_enter_swiss(t, 4, "2");
    assert_ok(t->f, tourney_set(&t->sysop, "automatic", "yes"));
    assert_string_equal(tourney_next(t), "1-3 4-2");
    tourney_game(t, DI, BO);
    fixture_play(t->f, "e4 e5");
    club_fixture_pass_days(2);
    assert_contains(night_run(t->f, NIGHT_FORCE), " tournaments_advanced=1 ");
    assert_int_equal(tourney_placing(t, CY).points, 100);
    assert_int_equal(fixture_standing(t->f, CY).rating, 1800);
    assert_int_equal(fixture_standing(t->f, BO).rating, 1862);
}

TEST(a_tie_that_no_play_off_breaks_shares_the_title)
{
    struct tourney_fixture *t = *state;

    tourney_enter_first(t, 4);
    assert_ok(t->f, tourney_set(&t->sysop, "automatic", "yes"));
    tourney_step(t, (struct plan_wish){.groups = 2});
    tourney_decide_all(t, true);
    assert_contains(night_run(t->f, 0), "warning: TOURN1 waits for its director. Everyone would");
    tourney_next(t);
    tourney_decide_all(t, true);
    assert_contains(night_run(t->f, 0), "Ada, Bo, Cy and Di share the title.");
}

TEST(no_legal_pairing_is_left_to_the_director)
{
    struct tourney_fixture *t = *state;

    tourney_enter_swiss(t, 2, "2");
    assert_ok(t->f, tourney_set(&t->sysop, "automatic", "yes"));
    tourney_next(t);
    tourney_decide_all(t, true);
    assert_contains(night_run(t->f, 0), "waits for its director. There is no legal pairing");
}

TEST(the_cross_file_is_written_when_it_is_out_of_date)
{
    struct tourney_fixture *t = *state;

    tourney_enter_first(t, 2);
    tourney_next(t);
    assert_lacks(night_run(t->f, 0), CROSS_FILE);
    assert_ok(t->f, club_rename_player(t->f->club, BO, "Bodil"));
    assert_contains(night_run(t->f, NIGHT_DRY_RUN), "wrote " CROSS_FILE);
    assert_lacks(tourney_cross_file(t), "Bodil");
    night_run(t->f, 0);
    assert_contains(tourney_cross_file(t), "Bodil");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        tourney_test(it_advances_only_where_chosen_and_only_once),
        tourney_test(a_late_player_loses_unrated_if_nobody_has_moved),
        tourney_test(a_tie_that_no_play_off_breaks_shares_the_title),
        tourney_test(no_legal_pairing_is_left_to_the_director),
        tourney_test(the_cross_file_is_written_when_it_is_out_of_date),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
