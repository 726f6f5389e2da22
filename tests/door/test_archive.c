#include "../support/door.h"

static void prepare(struct door *door)
{
    scratch_write(door->scratch, "home/eco.pgn",
                  "[ECO \"B20\"]\n[Opening \"Sicilian\"]\n1. e4 c5 *\n");
    door_set(door, "openings_file", "eco.pgn");
    scratch_write(door->scratch, "in.pgn",
                  "[White \"Menchik\"]\n[Black \"Euwe\"]\n1. e4 c5 2. Nf3 {Open it up} 1-0\n"
                  "[White \"Lasker\"]\n1. e4 e5 0-1\n");
    cli_ok(door->cli, "pgn", "import", "in.pgn");
}

TEST(a_search_leads_to_the_board_with_its_opening_and_comments)
{
    struct door *door = *state;
    struct standin *host;

    prepare(door);
    host = door_call(door, "Ada");
    door_press(host, "a", "Player: any");
    door_press(host, "o", "ECO code");
    door_press(host, "(\r", "Opening: (");
    door_press(host, "s", "For the opening");
    door_press(host, "co", "ECO code");
    door_press(host, "b2\r", "Opening: b2");
    door_press(host, "\r", "Games found: 1");
    assert_says(host, "Menchik Euwe 1-0 B20 Sicilian");
    door_press(host, "\r", "Open it up");
    assert_says(host, "B20 Sicilian");
    door_press(host, "/explore\r", "After 1. e4 c5 2. Nf3");
}

TEST(the_explorer_follows_a_line_and_lists_its_games)
{
    struct door *door = *state;
    struct standin *host;

    prepare(door);
    host = door_call(door, "Ada");
    door_press(host, "ae", "e4 2 1 0 1 50%");
    door_press(host, "\r", "c5 1 1 0 0 100%");
    door_press(host, "m", "Any legal move");
    door_press(host, "Ke7\r", "e7");
    door_press(host, "h5\r", "No game goes on from here.");
    door_press(host, "u", "After 1. e4,");
    door_press(host, "g", "Games with this position: 2");
}

TEST(games_of_a_section_that_the_player_may_not_enter_are_not_found)
{
    struct door *door = *state;
    struct standin *host;

    cli_ok(door->cli, "section", "add", "OPEN2");
    cli_ok(door->cli, "game", "new", "--white", "Bo", "--black", "Cy", "--section", "OPEN2");
    door_play(door, 1, "e4");
    door_play(door, 2, "d4");
    cli_ok(door->cli, "config", "set", "min_security", "9999", "--section", "OPEN2");
    host = door_call(door, "Ada");
    door_press(host, "as", "Games found: 1");
    door_press(host, "xe", "1 game:");
}

TEST(a_record_leads_to_the_profile)
{
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1, "f3 e5 g4 Qh4");
    host = door_call(door, "Bo");
    door_press(host, "rm", "Record of Bo");
    door_press(host, "p", "Highest 1416, lowest 1400.");
    assert_says(host, "1400 ┤ ████████");
    assert_says(host, "Ada 1 0 0");
}

TEST(chess960_is_played_and_castled_on_the_board)
{
    struct door *door = *state;
    struct standin *host;

    cli_ok(door->cli, "config", "set", "variant", "chess960", "--section", "OPEN");
    cli_ok(door->cli, "config", "set", "start_fen",
           "nbbqrkrn/pppppppp/8/8/8/8/PPPPPPPP/NBBQRKRN w KQkq", "--section", "OPEN");
    cli_ok(door->cli, "game", "new", "--white", "Ada", "--black", "Bo");
    host = door_board(door, "Ada", 2);
    assert_says(host, "Chess960");
    door_press(host, "0-0\r", "O-O");
    door_press(host, "yx", MAIN_MENU);
    assert_contains(door_game(door, 2)->fen, "/NBBQRRKN b kq");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(a_search_leads_to_the_board_with_its_opening_and_comments, game),
        door_test(the_explorer_follows_a_line_and_lists_its_games, game),
        door_test(games_of_a_section_that_the_player_may_not_enter_are_not_found, game),
        door_test(a_record_leads_to_the_profile, game),
        door_test(chess960_is_played_and_castled_on_the_board, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
