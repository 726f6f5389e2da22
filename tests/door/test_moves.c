/* Making a move by typing, and what happens when the game changes meanwhile. */
#include "../support/door.h"

TEST(nothing_is_stored_before_the_move_is_confirmed)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Ada", 1);

    door_press(host, "nf3\n", "Play Nf3?");
    assert_string_equal(door_moves(door, 1), "");
    door_press(host, "n", "Not played");
    door_press(host, "d4\n", "Play d4?");
    door_press(host, ESC, "Not played");
    assert_string_equal(door_moves(door, 1), "");
    door_press(host, "5254\n", "Play e4?");
    door_press(host, "y", "Waiting for Bo");
    assert_string_equal(door_moves(door, 1), "e4");

    host = door_board(door, "Bo", 1);
    door_press(host, "c7 c5\n", "Play c5?");
    door_press(host, "\n", "Waiting for Ada");
    assert_string_equal(door_moves(door, 1), "e4 c5");
}

TEST(a_refused_move_says_why)
{
    static const char *const refusals[][2] = {
        {"Nd5\n", "knight is pinned"}, {"hello\n", "not a move"},
        {"Ra3\n", "blocked at a2"},    {"O-O\n", "Castling is not allowed"},
        {"Nd4\n", "Nbd4 or Nfd4?"},    {"/dance\n", "No such command"},
    };
    struct door *door = *state;
    int64_t id = fixture_pair(door->club, ADA, BO, "4k3/8/8/b7/8/1NN2N2/P7/R3K3 w - - 0 1");
    struct standin *host = door_board(door, "Ada", id);

    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        door_press(host, refusals[i][0], refusals[i][1]);
    door_press(door_board(door, "Bo", id), "Kd8\n", "not your move");
    door_press(door_board(door, "Cy", id), "a3\n", "not playing in that game");
    assert_string_equal(door_moves(door, id), "");
}

TEST(a_promotion_asks_for_the_piece_unless_it_is_named)
{
    struct door *door = *state;
    int64_t id = fixture_pair(door->club, ADA, BO, "8/P7/7k/8/8/7K/1p6/8 w - - 0 1");
    struct standin *host = door_board(door, "Ada", id);

    door_press(host, "a8\n", "Promote");
    door_press(host, ESC, "Your move");
    door_press(host, "a8\n", "Promote");
    door_press(host, "kr", "Play a8=R?");
    door_press(host, "y", "Waiting for Bo");
    door_press(door_board(door, "Bo", id), "b1n\ny", "Waiting for Ada");
    assert_string_equal(door_moves(door, id), "a8=R b1=N");
}

TEST(both_backspaces_erase_and_escape_clears_the_prompt)
{
    struct standin *host = door_board(*state, "Ada", 1);

    door_press(host, "Qh5", "Move: Qh5");
    standin_type(host, ESC);
    standin_wait_gone(host, "Qh5");
    door_press(host,
               "Nc99\b\x7f"
               "3\n",
               "Play Nc3?");
}

TEST(a_confirmation_is_refused_when_the_position_has_changed_under_it)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Ada", 1);

    door_press(host, "a3\n", "Play a3?");
    door_play(door, 1, "e4 e5");
    door_press(host, "y", "has just changed");
    assert_says(host, "1. e4 e5");
    assert_string_equal(door_moves(door, 1), "e4 e5");
}

TEST(a_take_back_makes_a_confirmation_stale_even_at_the_same_move_number)
{
    struct door *door = *state;
    struct club_fixture *club = door->club;
    struct standin *host;

    door_play(door, 1, "e4");
    host = door_board(door, "Bo", 1);
    door_press(host, "e5\n", "Play e5?");
    assert_ok(club, club_takeback(club->club, &club->match, ADA));
    assert_ok(club, club_takeback(club->club, &club->match, BO));
    door_play(door, 1, "d4");
    door_press(host, "y", "has just changed");
    assert_string_equal(door_moves(door, 1), "d4");
}

TEST(the_opponents_move_appears_without_a_key_and_keeps_what_is_typed)
{
    struct door *door = *state;
    struct standin *black = door_board(door, "Bo", 1);

    door_press(black, "Nf", "Nf");
    door_press(door_board(door, "Ada", 1), "e4\ny", "Waiting for Bo");
    door_wait(black, "1. e4");
    assert_says(black, "Move: Nf");
    door_press(black, "6\n", "Play Nf6?");
}

TEST(a_move_typed_over_an_earlier_position_is_not_played)
{
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1, "e4 e5");
    host = door_board(door, "Ada", 1);
    door_press(host, "[", "0 of 2");
    door_press(host, "Nf3\n", "earlier position");
    assert_string_equal(door_moves(door, 1), "e4 e5");
}

TEST(stalemate_ends_the_game_at_once)
{
    struct door *door = *state;
    int64_t id = fixture_pair(door->club, ADA, BO, "7k/8/8/6Q1/8/8/8/K7 w - - 0 1");
    struct standin *host = door_board(door, "Ada", id);

    door_press(host, "Qg6\ny", "Drawn by stalemate");
    door_press(host, "Kb1\n", "game is over");
    assert_int_equal(door_game(door, id)->ending.result, RESULT_DRAW);
}

TEST(another_move_typed_over_the_question_replaces_the_first)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Ada", 1);

    door_press(host, "e4\n", "Play e4?");
    door_press(host, "d4\n", "Play d4?");
    assert_string_equal(door_moves(door, 1), "");
    door_press(host, "no\nc4\n", "Play c4?");
    door_press(host, "yes\n", "Waiting for Bo");
    assert_omits(host, "not your move");
    assert_string_equal(door_moves(door, 1), "c4");
}

TEST(a_move_made_while_another_screen_is_up_shows_on_the_way_back)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Bo", 1);
    struct standin *witness;

    door_press(host, "?", "Help for the board");
    door_play(door, 1, "e4");
    /* Two changes seen by another door take longer than this one's look for the first. */
    witness = door_board(door, "Cy", 1);
    assert_ok(door->club, club_add_note(door->club->club, &door->club->match, CY, 1, "first"));
    door_wait(witness, "first");
    assert_ok(door->club, club_add_note(door->club->club, &door->club->match, CY, 1, "second"));
    door_wait(witness, "second");
    door_press(host, "x", "Your move");
}

TEST(a_refusal_goes_when_the_game_moves_on)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Bo", 1);

    door_press(host, "e5\n", "not your move");
    door_play(door, 1, "e4");
    door_wait(host, "Your move.");
    assert_omits(host, "not your move");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(nothing_is_stored_before_the_move_is_confirmed, game),
        door_test(a_refused_move_says_why, game),
        door_test(a_promotion_asks_for_the_piece_unless_it_is_named, game),
        door_test(both_backspaces_erase_and_escape_clears_the_prompt, game),
        door_test(a_confirmation_is_refused_when_the_position_has_changed_under_it, game),
        door_test(a_take_back_makes_a_confirmation_stale_even_at_the_same_move_number, game),
        door_test(the_opponents_move_appears_without_a_key_and_keeps_what_is_typed, game),
        door_test(a_move_typed_over_an_earlier_position_is_not_played, game),
        door_test(stalemate_ends_the_game_at_once, game),
        door_test(another_move_typed_over_the_question_replaces_the_first, game),
        door_test(a_move_made_while_another_screen_is_up_shows_on_the_way_back, game),
        door_test(a_refusal_goes_when_the_game_moves_on, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
