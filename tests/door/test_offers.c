/* Resigning, draws, claims and take-backs, typed and from Tab's menu. */
#include "../support/door.h"

TEST(resigning_takes_a_y_and_is_rated)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Ada", 1);

    door_press(host, "/resign\n", "Resign this game?");
    door_press(host, "\nn", "Your move");
    assert_int_equal(door_game(door, 1)->status, GAME_ACTIVE);
    door_press(host, "/resign\ny", "Bo won by resignation");
    assert_says(host, "1384");
    assert_int_equal(fixture_standing(door->club, BO).rating, 1416);
}

TEST(a_draw_is_offered_and_accepted)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Ada", 1);

    door_press(host, "/draw\n", "Offer a draw?");
    door_press(host, "y", "You offered a draw");
    door_press(host, "/draw\n", "asked already");
    host = door_call(door, "Bo");
    assert_says(host, "Ada offers a draw");
    door_press(host, "p/draw\n", "Accept the draw");
    door_press(host, "y", "Drawn by agreement");
    assert_int_equal(door_game(door, 1)->ending.reason, REASON_AGREEMENT);
}

TEST(a_draw_is_declined_in_words_or_by_moving)
{
    struct door *door = *state;
    struct club_fixture *club = door->club;
    struct standin *host;

    assert_ok(club, club_draw(club->club, &club->match, BO));
    door_press(door_board(door, "Ada", 1), "/decline\n", "Declined");
    assert_int_equal(door_game(door, 1)->draw_offer, 0);
    assert_contains(fixture_telegrams(club, BO), "Ada declined the draw");

    door_play(door, 1, "e4");
    assert_ok(club, club_draw(club->club, &club->match, ADA));
    host = door_board(door, "Bo", 1);
    door_press(host, "e5\n", "declines the draw");
    door_press(host, "y", "Waiting for Ada");
    assert_int_equal(door_game(door, 1)->draw_offer, 0);
}

TEST(agreeing_to_offer_a_draw_never_accepts_one_that_came_meanwhile)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Ada", 1);

    door_press(host, "/draw\n", "Offer a draw?");
    assert_ok(door->club, club_draw(door->club->club, &door->club->match, BO));
    door_press(host, "y", "has just changed");
    assert_int_equal(door_game(door, 1)->status, GAME_ACTIVE);
}

TEST(a_repetition_is_claimed_once_it_stands)
{
    struct door *door = *state;
    struct standin *host;

    fixture_set(door->club, "draw_claims", "1");
    door_press(door_board(door, "Ada", 1), "/claim\n", "No draw to claim");
    door_play(door, 1, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    host = door_board(door, "Ada", 1);
    assert_says(host, "/claim");
    door_press(host, "/claim\n", "Drawn by repetition");
    assert_int_equal(door_game(door, 1)->ending.result, RESULT_DRAW);
}

TEST(a_claim_with_a_move_plays_it_only_if_the_claim_holds)
{
    struct door *door = *state;
    struct standin *host;

    fixture_set(door->club, "draw_claims", "1");
    door_play(door, 1, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    host = door_board(door, "Bo", 1);
    door_press(host, "/claim e5\ny", "No draw to claim");
    assert_int_equal(door_game(door, 1)->ply, 7);
    door_press(host, "/claim Ng8\n", "Ng8 and claim");
    door_press(host, "y", "Drawn by repetition");
    assert_int_equal(door_game(door, 1)->ply, 8);
}

TEST(a_take_back_needs_the_opponents_consent)
{
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1, "e4 e5 Qh5 Nc6");
    host = door_board(door, "Ada", 1);
    door_press(host, "/takeback\n", "take back Qh5");
    door_press(host, "y", "You asked");
    assert_string_equal(door_moves(door, 1), "e4 e5 Qh5 Nc6");
    host = door_board(door, "Bo", 1);
    assert_says(host, "asks for a take-back");
    door_press(host, "/takeback\n", "Allow Qh5");
    door_press(host, "y", "Waiting for Ada");
    assert_omits(host, "Qh5");
    assert_string_equal(door_moves(door, 1), "e4 e5");
}

TEST(asking_for_a_take_back_never_grants_one_that_was_asked_meanwhile)
{
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1, "e4 e5");
    host = door_board(door, "Ada", 1);
    door_press(host, "/takeback\n", "take back e4");
    assert_ok(door->club, club_takeback(door->club->club, &door->club->match, BO));
    door_press(host, "y", "has just changed");
    assert_string_equal(door_moves(door, 1), "e4 e5");
}

TEST(a_take_back_can_be_declined_or_switched_off)
{
    struct door *door = *state;
    struct club_fixture *club = door->club;

    door_press(door_board(door, "Ada", 1), "/takeback\n", "no move to take back");
    door_play(door, 1, "e4");
    assert_ok(club, club_takeback(club->club, &club->match, ADA));
    door_press(door_board(door, "Bo", 1), "/decline\n", "Declined");
    assert_int_equal(door_game(door, 1)->takeback_request, 0);
    fixture_set(club, "takebacks", "0");
    door_press(door_board(door, "Ada", 1), "/takeback\n", "no take-backs");
    assert_string_equal(door_moves(door, 1), "e4");
}

TEST(tab_lists_the_commands_and_runs_one)
{
    static const char *const commands[] = {"/draw", "/resign", "/takeback", "/claim",
                                           "/flip", "/next",   "/pgn"};
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1, "e4 e5");
    host = door_board(door, "Ada", 1);
    door_press(host, "\t", "/pgn");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_says(host, commands[i]);
    door_press(host, ESC, "Your move");
    door_press(host, "\t" DOWN "\n", "Resign this game?");
    door_press(host, "n\t", "/pgn");
    door_click_on(host, "/pgn", "[White \"Ada\"]");
    assert_says(host, "1. e4 e5 *");
}

TEST(a_viewer_is_offered_nothing_that_ends_the_game)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Cy", 1);

    door_press(host, "/resign\n", "cannot be done here");
    door_press(host, "\t", "/flip");
    assert_omits(host, "/resign");
    assert_omits(host, "/draw");
    assert_int_equal(door_game(door, 1)->status, GAME_ACTIVE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(resigning_takes_a_y_and_is_rated, game),
        door_test(a_draw_is_offered_and_accepted, game),
        door_test(a_draw_is_declined_in_words_or_by_moving, game),
        door_test(agreeing_to_offer_a_draw_never_accepts_one_that_came_meanwhile, game),
        door_test(a_repetition_is_claimed_once_it_stands, game),
        door_test(a_claim_with_a_move_plays_it_only_if_the_claim_holds, game),
        door_test(a_take_back_needs_the_opponents_consent, game),
        door_test(asking_for_a_take_back_never_grants_one_that_was_asked_meanwhile, game),
        door_test(a_take_back_can_be_declined_or_switched_off, game),
        door_test(tab_lists_the_commands_and_runs_one, game),
        door_test(a_viewer_is_offered_nothing_that_ends_the_game, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
