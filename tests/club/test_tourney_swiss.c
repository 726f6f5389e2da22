/* A Swiss in the club, with faults that other tournament programs have had. */
#include "../support/tourney_fixture.h"

static const char *working(struct tourney_fixture *t, int64_t player)
{
    const struct stage *stage = tourney_now(t);
    struct buf text = {0};

    cross_add_working(&text, stage, competitors_find(&stage->players, player));
    return scratch_keep(t->f->scratch, buf_take(&text));
}

static void pair_by_hand(struct tourney_fixture *t, const int64_t (*pairs)[2], size_t count)
{
    assert_ok(t->f, tourney_propose(t, (struct plan_wish){.by_hand = true}));
    for (size_t i = 0; i < count; i++)
        assert_ok(t->f, plan_pair(t->f->club, &t->plan, pairs[i][0], pairs[i][1]));
    assert_ok(t->f, plan_carry_out(&t->sysop, &t->plan));
}

TEST(nobody_gets_a_second_bye_when_it_is_worth_half_a_point)
{
    struct tourney_fixture *t = *state;

    tourney_enter_swiss(t, 5, "4");
    assert_ok(t->f, tourney_set(&t->sysop, "bye", "0.5"));
    assert_string_equal(tourney_next(t), "1-3 4-2 5-0");
    assert_contains(fixture_telegrams(t->f, ED), "bye in round 1, worth half a point");
    tourney_decide_all(t, true);
    assert_string_equal(tourney_next(t), "2-1 3-5 4-0");
    tourney_decide(t, BO, ADA, VERDICT_DRAW);
    tourney_decide(t, CY, ED, VERDICT_WHITE_WINS);
    assert_int_equal(tourney_placing(t, ED).points, 50);
    assert_string_equal(tourney_next(t), "3-4 5-2 1-0");
}

/* Seven players, with two forfeits and a half-point bye in round 3. */
static void play_three_rounds_of_seven(struct tourney_fixture *t)
{
    tourney_enter_swiss(t, 7, "4");
    assert_string_equal(tourney_next(t), "1-4 5-2 3-6 7-0");
    tourney_decide_all(t, false);
    assert_string_equal(tourney_next(t), "7-1 2-3 4-5 6-0");
    tourney_decide(t, DI, ED, VERDICT_BLACK_WINS);
    tourney_decide_all(t, false);
    assert_ok(t->f, tourney_set_bye(tourney_as(t, ED, 10), ED, 0, OUTING_HALF_BYE));
    assert_int_equal(tourney_placing(t, ED).points, 100);
    assert_string_equal(tourney_next(t), "1-2 6-7 3-4");
    tourney_decide(t, ADA, BO, VERDICT_WHITE_FORFEITS);
    tourney_decide(t, CY, DI, VERDICT_BLACK_FORFEITS);
    tourney_decide_all(t, false);
    assert_ok(t->f, tourney_withdraw(&t->sysop, GUS));
}

TEST(a_forfeit_is_no_meeting_and_gives_no_colour)
{
    struct tourney_fixture *t = *state;

    play_three_rounds_of_seven(t);
    assert_string_equal(tourney_next(t), "1-2 5-6 3-4");
}

TEST(sonneborn_berger_shows_what_a_bye_adds)
{
    struct tourney_fixture *t = *state;
    const char *text;

    play_three_rounds_of_seven(t);
    tourney_next(t);
    tourney_decide(t, ED, FLO, VERDICT_BLACK_WINS);
    tourney_decide_all(t, false);
    text = strstr(working(t, FLO), "# Sonneborn-Berger: 5\n");
    assert_non_null(text);
    assert_contains(text, "Round 1, loss against Cy: 0 x 3 = 0");
    assert_contains(text, "Round 2, bye: 1 x 2 = 2");
    assert_contains(text, "Round 3, win against Gus: 1 x 1.5 = 1.5");
    assert_contains(text, "Round 4, win against Ed: 1 x 1.5 = 1.5");
    assert_int_equal(tourney_placing(t, ED).figure[TIEBREAK_BUCHHOLZ_CUT1], 600);
    assert_contains(working(t, ED), ", left out\n");
    assert_string_equal(tourney_next(t), "Bo is the champion.");
}

TEST(leaving_and_rejoining_earns_nothing)
{
    struct tourney_fixture *t = *state;

    tourney_enter_swiss(t, 5, "3");
    pair_by_hand(t, (const int64_t[][2]){{ADA, BO}, {CY, DI}}, 2);
    assert_contains(fixture_telegrams(t->f, ED), "not paired in round 1");
    assert_ok(t->f, tourney_withdraw(&t->sysop, ED));
    assert_ok(t->f, tourney_enter(&t->sysop, ED));
    tourney_decide_all(t, false);
    assert_int_equal(tourney_placing(t, ED).points, 0);
    assert_refused(t->f, tourney_set_bye(tourney_as(t, ED, 10), ED, 1, OUTING_HALF_BYE),
                   CLUB_REFUSED, "Only a director");
    assert_ok(t->f, tourney_set_bye(&t->sysop, ED, 1, OUTING_FULL_BYE));
    assert_int_equal(tourney_placing(t, ED).points, 100);
    assert_contains(fixture_log(t->f), "The director chose the pairing.");
}

TEST(a_player_takes_one_half_point_bye_but_not_in_the_last_round)
{
    struct tourney_fixture *t = *state;
    struct club_fixture *f = t->f;
    struct agent *bo = tourney_as(t, BO, 10);

    tourney_enter_first(t, 5);
    assert_refused(f, tourney_set_bye(bo, BO, 0, OUTING_HALF_BYE), CLUB_REFUSED, "Only a Swiss");
    tourney_enter_swiss(t, 5, "3");
    assert_refused(f, tourney_set_bye(bo, BO, 3, OUTING_HALF_BYE), CLUB_REFUSED, "last round");
    assert_refused(f, tourney_set_bye(bo, BO, 4, OUTING_ABSENT), CLUB_REFUSED, "no round 4");
    assert_refused(f, tourney_set_bye(bo, BO, 1, OUTING_FULL_BYE), CLUB_REFUSED, "Only a director");
    assert_ok(f, tourney_set_bye(bo, BO, 2, OUTING_HALF_BYE));
    assert_refused(f, tourney_set_bye(bo, BO, 1, OUTING_HALF_BYE), CLUB_REFUSED, "may take 1");
    assert_ok(f, tourney_set_bye(bo, BO, 2, OUTING_NONE));
    assert_ok(f, tourney_set_bye(bo, BO, 0, OUTING_HALF_BYE));
    assert_string_equal(tourney_next(t), "1-4 5-3");
    assert_int_equal(tourney_placing(t, BO).points, 50);
    assert_refused(f, tourney_set_bye(&t->sysop, ADA, 1, OUTING_HALF_BYE), CLUB_REFUSED,
                   "was paired");
    assert_ok(f, tourney_undo(&t->sysop));
    assert_string_equal(tourney_next(t), "1-4 5-3");
}

TEST(a_late_entrant_is_numbered_by_rating)
{
    struct tourney_fixture *t = *state;

    tourney_enter_swiss(t, 5, "3");
    assert_ok(t->f, tourney_withdraw(&t->sysop, BO));
    tourney_next(t);
    assert_refused(t->f, tourney_enter(tourney_as(t, BO, 10), BO), CLUB_REFUSED, "late entry");
    assert_ok(t->f, tourney_enter(&t->sysop, BO));
    tourney_now(t);
    for (size_t i = 0; i < 5; i++) {
        assert_int_equal(t->stage.players.rows[i].player, i + 1);
        assert_int_equal(t->stage.players.rows[i].number, i + 1);
    }
    tourney_decide_all(t, false);
    assert_int_equal(tourney_placing(t, BO).points, 0);
    assert_contains(tourney_next(t), "2");
}

TEST(a_forbidden_pair_does_not_meet)
{
    struct tourney_fixture *t = *state;

    tourney_enter_swiss(t, 4, "3");
    assert_ok(t->f, tourney_forbid(&t->sysop, CY, ADA, true));
    assert_ok(t->f, tourney_propose(t, (struct plan_wish){0}));
    assert_string_equal(tourney_plan_text(t), "1-4 3-2");
    assert_ok(t->f, tourney_forbid(&t->sysop, ADA, CY, false));
    assert_string_equal(tourney_next(t), "1-3 4-2");
}

TEST(the_preview_can_be_altered)
{
    struct tourney_fixture *t = *state;
    struct club *club = t->f->club;

    tourney_enter_swiss(t, 5, "3");
    assert_ok(t->f, tourney_propose(t, (struct plan_wish){0}));
    assert_ok(t->f, plan_pair(club, &t->plan, CY, ADA));
    assert_string_equal(tourney_plan_text(t), "4-2 3-1 5-0");
    assert_ok(t->f, plan_pair(club, &t->plan, ADA, BO));
    assert_string_equal(tourney_plan_text(t), "1-2 4-3 5-0");
    assert_ok(t->f, plan_pair(club, &t->plan, DI, 0));
    assert_string_equal(tourney_plan_text(t), "1-2 5-3 4-0");
    assert_refused(t->f, plan_pair(club, &t->plan, ADA, ADA), CLUB_SELF, "");
    assert_refused(t->f, plan_pair(club, &t->plan, ADA, HAL), CLUB_REFUSED, "Hal is not entered");
    plan_unpair(&t->plan, BO);
    assert_ok(t->f, plan_carry_out(&t->sysop, &t->plan));
    assert_int_equal(stage_unfinished(tourney_now(t)), 1);
    assert_int_equal(tourney_placing(t, DI).points, 100);
}

TEST(any_run_of_changes_leaves_each_player_on_one_board)
{
    struct tourney_fixture *t = *state;
    uint64_t seed = 5;

    tourney_enter_swiss(t, 7, "3");
    assert_ok(t->f, tourney_propose(t, (struct plan_wish){0}));
    for (int change = 0; change < 2000; change++) {
        int64_t white = 1 + unit_random(&seed) % GUS;
        int64_t black = unit_random(&seed) % (GUS + 1);
        int seats[GUS + 1] = {0};

        if (white == black)
            plan_unpair(&t->plan, white);
        else
            assert_ok(t->f, plan_pair(t->f->club, &t->plan, white, black));
        for (size_t i = 0; i < t->plan.boards.count; i++) {
            const int64_t *player = t->plan.boards.rows[i].player;

            assert_true(player[WHITE] && (player[BLACK] || i + 1 == t->plan.boards.count));
            assert_true(++seats[player[WHITE]] == 1 && ++seats[player[BLACK]] == 1);
        }
    }
}

TEST(with_no_legal_pairing_the_director_pairs_by_hand)
{
    struct tourney_fixture *t = *state;
    struct buf board = {0};

    tourney_enter_swiss(t, 2, "2");
    tourney_next(t);
    tourney_decide_all(t, true);
    assert_ok(t->f, tourney_propose(t, (struct plan_wish){0}));
    assert_refused(t->f, plan_carry_out(&t->sysop, &t->plan), CLUB_REFUSED,
                   "no legal pairing for round 2");
    pair_by_hand(t, (const int64_t[][2]){{BO, ADA}}, 1);
    plan_add_board(&board, &t->plan, &t->plan.boards.rows[0]);
    assert_string_equal(board.data, "Bo - Ada (they have met)");
    buf_free(&board);
    tourney_decide_all(t, true);
    assert_string_equal(tourney_next(t), "Ada and Bo share the title.");
}

TEST(a_replacement_takes_over_the_unfinished_game)
{
    struct tourney_fixture *t = *state;

    tourney_enter_swiss(t, 4, "3");
    tourney_next(t);
    tourney_decide_all(t, false);
    assert_string_equal(tourney_next(t), "2-1 3-4");
    assert_ok(t->f, tourney_replace(&t->sysop, ADA, ED));
    assert_int_equal(tourney_game(t, BO, ED)->place.round, 2);
    assert_int_equal(tourney_placing(t, ADA).points, 100);
    assert_int_equal(tourney_placing(t, ED).points, 0);
    tourney_decide_all(t, false);
    assert_lacks(tourney_next(t), "1");
}

TEST(nobody_enters_once_the_last_round_is_paired)
{
    struct tourney_fixture *t = *state;
    struct club_fixture *f = t->f;

    tourney_enter_swiss(t, 2, "1");
    tourney_next(t);
    assert_refused(f, tourney_enter(&t->sysop, CY), CLUB_REFUSED, "round 1 was the last");
    assert_ok(f, tourney_replace(&t->sysop, BO, CY));
    tourney_decide_all(t, false);
    assert_refused(f, tourney_replace(&t->sysop, CY, DI), CLUB_REFUSED, "too late");
    assert_ok(f, tourney_set(&t->sysop, "rounds", "2"));
    assert_ok(f, tourney_enter(&t->sysop, DI));
    assert_refused(f, tourney_propose(t, (struct plan_wish){.advance = 2}), CLUB_REFUSED,
                   "no further stage");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        tourney_test(nobody_gets_a_second_bye_when_it_is_worth_half_a_point),
        tourney_test(a_forfeit_is_no_meeting_and_gives_no_colour),
        tourney_test(sonneborn_berger_shows_what_a_bye_adds),
        tourney_test(leaving_and_rejoining_earns_nothing),
        tourney_test(a_player_takes_one_half_point_bye_but_not_in_the_last_round),
        tourney_test(a_late_entrant_is_numbered_by_rating),
        tourney_test(a_forbidden_pair_does_not_meet),
        tourney_test(the_preview_can_be_altered),
        tourney_test(any_run_of_changes_leaves_each_player_on_one_board),
        tourney_test(with_no_legal_pairing_the_director_pairs_by_hand),
        tourney_test(a_replacement_takes_over_the_unfinished_game),
        tourney_test(nobody_enters_once_the_last_round_is_paired),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
