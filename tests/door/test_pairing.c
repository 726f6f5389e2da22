/* Offering, challenging, joining, and the way to the games that wait. */
#include "../support/door.h"

TEST(a_challenge_keeps_its_colour_and_is_for_one_player)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");

    door_press(host, "nc", "Player:");
    door_press(host, "cy\n", "against Cy");
    door_press(host, "b", "you have challenged Cy");
    door_press(door_call(door, "Bo"), "j", "Nobody is offering");

    host = door_call(door, "Cy");
    assert_says(host, "Ada challenges you");
    door_press(host, "p", "You would have White");
    door_press(host, "y", "Your move");
    assert_fields(cli_json(door->cli, "game", "show", "2"),
                  "{'white':'Cy', 'black':'Ada', 'status':'active'}");
}

TEST(colours_by_lot_seat_both_players)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");

    door_press(host, "nor", "Game 2 is open");
    host = door_call(door, "Cy");
    door_press(host, "j2\n", "drawn by lot");
    door_press(host, "y", "The game is on");
    assert_true(game_has_player(door_game(door, 2), ADA));
    assert_says(host, door_game(door, 2)->seat[WHITE].player == CY ? "have White" : "have Black");
}

TEST(a_challenge_can_be_put_off_and_then_declined)
{
    struct door *door = *state;
    struct standin *host;

    assert_ok(door->club, fixture_offer(door->club, ADA, CY, COLOUR_WHITE));
    host = door_call(door, "Cy");
    door_press(host, "p", "Accept?");
    door_press(host, "x", MAIN_MENU);
    assert_int_equal(door_game(door, 2)->status, GAME_OPEN);
    door_press(host, "pn", "for good?");
    door_press(host, "y", "Declined");
    assert_says(host, "No game is waiting");
    assert_int_equal(door_game(door, 2)->status, GAME_CANCELLED);
    assert_says(door_call(door, "Ada"), "Cy declined your challenge");
}

TEST(an_offer_is_withdrawn_by_its_maker_alone)
{
    struct door *door = *state;
    struct standin *host;

    assert_ok(door->club, fixture_offer(door->club, ADA, CY, COLOUR_WHITE));
    door_press(door_board(door, "Bo", 2), "/withdraw\n", "cannot be done here");
    host = door_board(door, "Ada", 2);
    door_press(host, "/withdraw\n", "Withdraw this game?");
    door_press(host, "y", "is withdrawn");
    assert_int_equal(door_game(door, 2)->status, GAME_CANCELLED);
    assert_says(door_call(door, "Cy"), "Ada withdrew the challenge");
}

TEST(the_second_caller_to_say_yes_does_not_get_the_game)
{
    struct door *door = *state;
    struct standin *first;
    struct standin *second;

    assert_ok(door->club, fixture_offer(door->club, ADA, 0, COLOUR_WHITE));
    first = door_board(door, "Bo", 2);
    second = door_board(door, "Cy", 2);
    door_press(first, "y", "The game is on");
    door_press(second, "y", "no longer open");
    assert_int_equal(door_game(door, 2)->seat[BLACK].player, BO);
}

TEST(nobody_challenges_themselves_or_a_stranger)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");

    door_press(host, "ncZed\n", "No player's name fits");
    door_press(host, "Ada\nw", "two different players");
    assert_int_equal(json_array_size(cli_json(door->cli, "game", "list")), 1);
}

TEST(the_game_limit_stops_starting_and_joining)
{
    struct door *door = *state;
    struct standin *host;

    assert_ok(door->club, fixture_offer(door->club, CY, 0, COLOUR_WHITE));
    door_set(door, "max_games", "1");
    door_press(door_call(door, "Ada"), "n", "the limit is 1");
    host = door_call(door, "Bo");
    door_press(host, "j", "the limit is 1");
    door_press(host, "v2\n", "Game 2,");
    door_press(host, "/join\n", "the limit is 1");
    assert_int_equal(door_game(door, 2)->status, GAME_OPEN);
}

TEST(a_limit_of_zero_makes_a_special_section_whose_games_go_on)
{
    static const char special[] = "This is a Special section. You can't start games";
    struct door *door = *state;
    struct standin *host;

    door_set(door, "max_games", "0");
    door_press(door_call(door, "Cy"), "n", special);
    host = door_call(door, "Ada");
    door_press(host, "j", special);
    door_press(host, "pe4\ny", "Waiting for Bo");
}

TEST(p_and_next_go_through_the_waiting_games)
{
    struct door *door = *state;
    struct standin *host;

    fixture_pair(door->club, BO, ADA, NULL);
    fixture_pair(door->club, ADA, CY, NULL);
    host = door_call(door, "Ada");
    assert_says(host, "2 games are waiting");
    assert_says(host, "Cy your move");
    door_press(host, "p", "Game 1,");
    door_press(host, "/next\n", "Game 3,");
    door_press(host, "d4\ny", "Waiting for Cy");
    door_press(host, "/next\n", "Game 1,");
    door_press(host, "e4\ny", "Waiting for Bo");
    door_press(host, "/next\n", "No other game");
    door_press(host, "x", "No game is waiting");
    assert_string_equal(door_moves(door, 1), "e4");
    assert_string_equal(door_moves(door, 3), "d4");
}

TEST(the_main_menu_learns_of_a_move_without_a_key)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Bo");

    assert_says(host, "No game is waiting");
    door_play(door, 1, "e4");
    door_wait(host, "1 game is waiting");
    door_press(host, "1", "Your move");
}

TEST(an_enter_after_each_menu_key_starts_no_game)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Cy");

    door_press(host, "n\no\n", "Which colour");
    door_press(host, "x\n", "N starts one");
    assert_string_equal(cli_ok(door->cli, "game", "list", "--player", "Cy", "--json"), "[]\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(a_challenge_keeps_its_colour_and_is_for_one_player, game),
        door_test(colours_by_lot_seat_both_players, game),
        door_test(a_challenge_can_be_put_off_and_then_declined, game),
        door_test(an_offer_is_withdrawn_by_its_maker_alone, game),
        door_test(the_second_caller_to_say_yes_does_not_get_the_game, game),
        door_test(nobody_challenges_themselves_or_a_stranger, game),
        door_test(the_game_limit_stops_starting_and_joining, game),
        door_test(a_limit_of_zero_makes_a_special_section_whose_games_go_on, game),
        door_test(p_and_next_go_through_the_waiting_games, game),
        door_test(the_main_menu_learns_of_a_move_without_a_key, game),
        door_test(an_enter_after_each_menu_key_starts_no_game, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
