/* The main menu and the screens behind it. */
#include "../support/door.h"

TEST(the_menu_takes_letters_arrows_and_clicks)
{
    struct standin *host = door_call(*state, "Ada");

    door_press(host, "z", "not on the menu");
    door_press(host, "m", "in a tournament section");
    door_press(host, DOWN "\n", "A rated game");
    door_press(host, ESC, MAIN_MENU);
    door_press(host, "G", "Opponent");
    door_click_on(host, "Bo ", "Game 1,");
    door_click_on(host, "back", "Opponent");
    door_press(host, "x", MAIN_MENU);
    door_click_on(host, "Ratings", "Drawn");
    door_click_on(host, "Cy ", "Record of Cy");
    door_press(host, "xx", MAIN_MENU);
    door_click_on(host, "your move", "Game 1,");
}

TEST(the_status_line_has_name_node_and_time_unless_it_is_off)
{
    struct door *door = *state;

    assert_says(door_call(door, "Cy"), "Cy Node 1 60 min");
    door_set(door, "status_seconds", "0");
    assert_omits(door_call(door, "Cy"), "Node 1");
}

TEST(a_record_has_the_standing_and_the_games)
{
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1, "f3 e5 g4 Qh4");
    host = door_call(door, "Cy");
    door_press(host, "r", "1 Bo 1416");
    assert_says(host, "2 Cy 1400");
    door_press(host, "3\n", "Record of Ada");
    assert_says(host, "Rated 1384");
    assert_says(host, "lost, checkmate");
    door_press(host, "\n", "Bo won by checkmate");
    door_press(host, "xcw", "you have challenged Ada");
    door_press(host, "xm", "Record of Cy");
}

TEST(players_are_found_by_name_or_pattern)
{
    struct door *door = *state;
    struct standin *host;

    door_add_player(door, "Bobbin");
    host = door_call(door, "Ada");
    door_press(host, "rf", "Player:");
    door_press(host, "(\n", "parenthesis");
    door_press(host, "^b\n", "2 Bobbin");
    assert_omits(host, "Cy");
    door_press(host, DOWN "\n", "Record of Bobbin");
    door_press(host, "xfcY\n", "Record of Cy");
}

TEST(long_lists_come_a_page_at_a_time)
{
    struct door *door = *state;
    struct standin *host;

    for (int i = 10; i < 50; i++)
        fixture_pair(door->club, ADA, door_add_player(door, door_format(door, "Rival%d", i)), NULL);
    host = door_call(door, "Ada");
    assert_says(host, "41 games are waiting");
    door_press(host, "r", "Page 1 of 3");
    assert_omits(host, "Rival49");
    door_press(host, ">", "Page 2 of 3");
    door_press(host, PAGE_DOWN, "Rival49");
    door_press(host, "<", "Page 2 of 3");
    door_press(host, END "\n", "Record of Rival49");
    door_press(host, "xxg", "Page 1 of 3");
    door_press(host, END, "Page 3 of 3");
    door_press(host, "99\n", "no game 99");
    door_press(host, "30\n", "Game 30,");
}

TEST(games_are_started_and_listed_in_the_section_switched_to)
{
    struct door *door = *state;
    struct standin *host;

    cli_ok(door->cli, "section", "add", "OPEN2");
    host = door_call(door, "Ada");
    door_press(host, "s", "REAL6");
    door_click_on(host, "OPEN2", "You are in OPEN2");
    door_press(host, "v", "No games are listed");
    door_press(host, "xnow", "Game 2 is open");
    assert_string_equal(door_game(door, 2)->section, "OPEN2");
    door_press(host, "p", "Game 1, OPEN");
}

TEST(min_security_keeps_a_caller_out_of_a_section_and_its_games)
{
    struct door *door = *state;
    struct standin_caller trusted = door_caller("Di");
    struct standin *host;

    cli_ok(door->cli, "section", "add", "OPEN2");
    cli_ok(door->cli, "game", "new", "--white", "Ada", "--black", "Bo", "--section", "OPEN2");
    cli_ok(door->cli, "config", "set", "min_security", "60", "--section", "OPEN2");
    host = door_call(door, "Cy");
    door_press(host, "s", "needs level 60");
    door_click_on(host, "OPEN2", "needs security level 60");
    door_press(host, "xv", "Ada Bo");
    door_press(host, "2\n", "needs security level 60");

    host = door_dial(door, BBS, ARGS(door_sys(door, "Cy"), "--section", "OPEN2"));
    assert_int_equal(standin_wait_exit(host), 1);
    assert_says(host, "needs security level 60");

    trusted.security = 60;
    host =
        door_dial(door, BBS,
                  ARGS(standin_dropfile(door->scratch, "DOOR.SYS", trusted), "--section", "open2"));
    door_enter(host);
    assert_says(host, "OPEN2");
}

TEST(options_last_from_visit_to_visit_and_are_each_players_own)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");

    door_press(host, "&b", "Board: compact");
    door_press(host, "m", "Mouse: off");
    assert_contains(standin_output(host), ESC "[?1000l");
    door_press(host, "o", "skipped");
    door_press(host, "x", MAIN_MENU);
    door_exit(host);

    door_set(door, "logging", "0");
    host = door_dial(door, BBS, ARGS(door_sys(door, "Ada")));
    door_wait(host, MAIN_MENU);
    door_press(host, "p", "1 R N B Q K B N R");
    door_press(host, "x&", "Mouse: off");
    door_press(host, "dp", "Display: Plain ASCII");
    door_press(door_call(door, "Bo"), "&", "Board: large");

    host = door_dial(door, BBS, ARGS(door_sys(door, "Ada"), "--game", "1"));
    door_wait(host, "+--------");
}

TEST(a_password_set_through_the_bbs_opens_the_door_without_it)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");

    door_press(host, "&p", "New password:");
    door_press(host, "gambit\ngambol\n", "differ");
    door_press(host, "gambit\ngambit\n", "password is set");
    assert_lacks(standin_output(host), "gamb");

    host = door_dial(door, DIRECT, NULL);
    door_wait(host, "Name:");
    door_press(host, "ada\ngambit\n", "1 game is waiting");
    door_press(host, "&p", "Present password:");
    door_press(host, "guess\n", "Wrong password");
}

TEST(help_covers_the_menu_the_ratings_and_the_board)
{
    struct standin *host = door_call(*state, "Ada");

    door_press(host, "?", "Switch section:");
    door_press(host, PAGE_DOWN, "starts at 1400");
    door_press(host, "xp?", "Type a move");
    door_press(host, PAGE_DOWN, "/resign");
    door_press(host, "x", "Your move");
}

TEST(the_practice_board_moves_both_sides_and_stores_nothing)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Newcomer");

    door_press(host, "b", "White to move");
    door_press(host, "f3\ne5\ng4\nQh4\n", "Checkmate");
    door_press(host, "/takeback\n", "Black to move");
    assert_omits(host, "Qh4");
    door_press(host, "/fen 8/8/8/8/8/8/8/8 w - - 0 1\n", "king");
    door_press(host, "/fen 7k/8/8/6Q1/8/8/8/K7 w - - 0 1\nQg6\n", "stalemate");
    door_press(host, "/new\n", "White to move");
    assert_int_equal(json_array_size(cli_json(door->cli, "game", "list")), 0);
}

TEST(a_first_caller_can_step_through_the_classic_games)
{
    struct standin *host = door_call(*state, "Newcomer");

    door_press(host, "c", "Anderssen");
    door_click_on(host, "Morphy", "0 of 33");
    door_press(host, "e4\n", "/practice");
    door_press(host, END, "Checkmate");
    assert_says(host, "Rd8#");
    door_press(host, LEFT "/practice\n", "Practice board");
    door_press(host, "Rd8\n", "Checkmate");
    door_press(host, "xx", "Classic games");
}

TEST(a_saved_plain_display_gets_no_escape_codes)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");

    door_press(host, "&ds", "Display: Screen reader");
    host = door_board(door, "Ada", 1);
    assert_says(host, "White is you");
    assert_lacks(standin_output(host), ESC);
}

TEST(a_caller_can_choose_utf8_under_a_bbs_and_go_back)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");

    door_press(host, "&du", "Display: ANSI colour, UTF-8");
    host = door_dial(door, DIRECT, ARGS(door_sys(door, "Ada")));
    door_enter(host);
    assert_contains(standin_output(host), "█");
    door_press(host, "&da", "Display: ANSI colour, CP437");
    assert_contains(standin_output(door_board(door, "Ada", 1)), "\xDB");
}

TEST(a_caller_who_may_not_enter_open_starts_in_another_section)
{
    struct door *door = *state;

    cli_ok(door->cli, "section", "add", "OPEN2");
    fixture_set(door->club, "min_security", "60");
    assert_says(door_call(door, "Cy"), "OPEN2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(the_menu_takes_letters_arrows_and_clicks, game),
        door_test(the_status_line_has_name_node_and_time_unless_it_is_off, game),
        door_test(a_record_has_the_standing_and_the_games, game),
        door_test(players_are_found_by_name_or_pattern, game),
        door_test(long_lists_come_a_page_at_a_time, game),
        door_test(games_are_started_and_listed_in_the_section_switched_to, game),
        door_test(min_security_keeps_a_caller_out_of_a_section_and_its_games, game),
        door_test(options_last_from_visit_to_visit_and_are_each_players_own, game),
        door_test(a_password_set_through_the_bbs_opens_the_door_without_it, game),
        door_test(help_covers_the_menu_the_ratings_and_the_board, game),
        door_test(the_practice_board_moves_both_sides_and_stores_nothing, home),
        door_test(a_first_caller_can_step_through_the_classic_games, home),
        door_test(a_saved_plain_display_gets_no_escape_codes, game),
        door_test(a_caller_can_choose_utf8_under_a_bbs_and_go_back, game),
        door_test(a_caller_who_may_not_enter_open_starts_in_another_section, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
