/* Themes and piece sets: the sysop's files, a player's choice and the preview in setup. */
#include "../support/door.h"

enum {
    RED = 1,
    GREEN = 2,
    BLUE = 4,
};

static void put(struct door *door, const char *name, const char *text)
{
    scratch_write(door->scratch, door_format(door, "home/screens/%s", name), text);
}

static int bar_colour(struct standin *host)
{
    return standin_cell(host, 0, 0).background;
}

static void check_mistake(struct door *door, const char *name, const char *text, const char *words)
{
    put(door, name, text);
    assert_contains(cli_refused(door->cli, "look", "check"), words);
}

TEST(three_of_each_are_built_in_and_can_be_copied)
{
    struct door *door = *state;

    put(door, "themes/Mine.TXT", cli_ok(door->cli, "look", "theme", "forest"));
    put(door, "pieces/mine.txt", cli_ok(door->cli, "look", "pieces", "Sketch"));
    assert_fields(cli_json(door->cli, "look", "check"),
                  "{'screens': [], 'themes': ['classic', 'colourblind', 'forest', 'mine'],"
                  " 'pieces': ['classic', 'mine', 'sketch', 'tokens']}");
    assert_contains(cli_refused(door->cli, "look", "theme", "../pieces/classic"), "no theme");
}

TEST(a_players_choice_outranks_the_sysops_and_is_kept)
{
    struct door *door = *state;
    struct standin *host;

    door_set(door, "theme", "Forest");
    host = door_call(door, "Ada");
    assert_int_equal(bar_colour(host), GREEN);
    door_press(host, "&lt", "Theme: classic");
    assert_int_equal(bar_colour(host), BLUE);
    door_press(host, "ppp", "Pieces: tokens");
    assert_says(host, "█ K █");

    assert_int_equal(bar_colour(door_call(door, "Ada")), BLUE);
    host = door_board(door, "Ada", 1);
    assert_says(host, "█ K █");
    assert_says(host, "█ k █");
    assert_int_equal(bar_colour(door_call(door, "Bo")), GREEN);
    assert_omits(door_board(door, "Bo", 1), "█ K █");
}

TEST(a_sysops_files_colour_the_bar_the_squares_and_the_pieces)
{
    struct door *door = *state;
    struct standin *host;

    put(door, "themes/ruby.txt", UTF8_MARK "BAR = White  ON red\r\nlight=black on green\r\n");
    put(door, "pieces/small.txt", "[1X1]\r\n\r\n |1|2|3|4|5|6| \r\n");
    door_set(door, "theme", "ruby");
    door_set(door, "pieces", "small");
    host = door_call(door, "Ada");
    assert_int_equal(bar_colour(host), RED);
    /* The set has no large size, so the board has the classic one until it is made compact. */
    assert_int_equal(standin_cell(door_board(door, "Ada", 1), 1, 1).background, GREEN);
    door_press(host, "&b", "compact");
    assert_says(door_board(door, "Ada", 1), "4 2 3 5 6 3 2 4");
}

TEST(a_mistake_names_its_line_and_the_default_is_used)
{
    struct door *door = *state;
    struct standin *host;

    check_mistake(door, "themes/bad.txt", "bar = red on yellow", "line 1: bar: yellow is bright");
    check_mistake(door, "themes/bad.txt", "\nlite = red on blue", "line 2: no setting named");
    check_mistake(door, "themes/bad.txt", "dark = red", "line 1: dark: expected INK on PAPER");
    check_mistake(door, "themes/bad.txt", "dark_256 = 1 on 255", "254");
    check_mistake(door, "themes/bad.txt", "bar = white on red\nkey = pink", "bad.txt line 2: key");
    check_mistake(door, "pieces/bad.txt", "[1x1]\n|a|b|c|d|e|", "line 2: a row is six pieces");
    check_mistake(door, "pieces/bad.txt", "[1x1]\n|a|b|c|d|e|" ESC "|", "line 2: character 12");
    check_mistake(door, "pieces/bad.txt", "[1x1 white]\n|a|b|c|d|e|f|", "no pieces for Black");
    check_mistake(door, "pieces/bad.txt", "[7x3]\n[9x4]", "line 2: [7x3] needs 3 more rows");
    check_mistake(door, "pieces/bad.txt", "", "bad.txt has no pieces");
    check_mistake(door, "pieces/bad.txt", "[99x3]", "line 1: a size is");
    door_set(door, "theme", "bad");
    host = door_call(door, "Ada");
    assert_int_equal(bar_colour(host), BLUE);
    assert_contains(door_log(door), "bad.txt line 2: key");
    door_press(host, "&lp", "Pieces: classic");
    assert_omits(host, "Pieces: classic (the");
}

TEST(setup_steps_through_them_with_a_preview)
{
    struct door *door = *state;
    struct standin *host = door_dial(door, DIRECT, ARGS("setup"));

    door_wait(host, "ZCHESS setup");
    for (int row = 0; row < SETTINGS_MOST && !door_says(host, "screens/themes"); row++)
        door_press(host, DOWN, "ZCHESS setup");
    assert_says(host, "Heading");
    door_press(host, "\n\n", "theme forest");
    assert_int_equal(bar_colour(host), GREEN);
    door_press(host, DOWN "nosuch\n", "no piece set named");
    door_press(host, "\n\n", "█ K █");
    standin_type(host, END "\n");
    assert_int_equal(standin_wait_exit(host), 0);
    assert_says(door_board(door, "Ada", 1), "█ K █");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(three_of_each_are_built_in_and_can_be_copied, home),
        door_test(a_players_choice_outranks_the_sysops_and_is_kept, game),
        door_test(a_sysops_files_colour_the_bar_the_squares_and_the_pieces, game),
        door_test(a_mistake_names_its_line_and_the_default_is_used, game),
        door_test(setup_steps_through_them_with_a_preview, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
