/* `zchess setup` as a form. */
#include "../support/door.h"

#include "zchess/base/file.h"

static struct standin *open_form(struct door *door)
{
    struct standin *host = door_dial(door, DIRECT, ARGS("setup"));

    door_wait(host, "ZCHESS setup");
    return host;
}

static void check_closes(struct standin *host, const char *keys)
{
    standin_type(host, keys);
    assert_int_equal(standin_wait_exit(host), 0);
    assert_true(standin_terminal_restored(host));
}

static struct config saved(struct door *door)
{
    struct config config;
    struct fault fault;

    assert_int_equal(
        config_load(&config, scratch_path(door->scratch, "home/ZCHESS.CFG"), NULL, &fault),
        STATUS_OK);
    return config;
}

TEST(arrows_and_typing_fill_in_a_new_home)
{
    struct door *door = *state;
    struct standin *host = open_form(door);
    struct config config;

    door_press(host, "Morgan\n", "sysop Morgan");
    door_press(host, DOWN, "The board's name");
    door_press(host, "\n" HOME "The " END " Tower" DOWN, "Four letters");
    door_press(host, DOWN "3\n", "max_games 3");
    door_click_on(host, "logging", "logging 0");
    assert_false(folder_exists(door->cli->home));
    check_closes(host, END "\n");

    config = saved(door);
    assert_string_equal(config.sysop, "Morgan");
    assert_string_equal(config.bbs_name, "The ZCHESS Tower");
    assert_int_equal(config.max_games, 3);
    assert_false(config.logging);
    assert_contains(cli_ok(door->cli, "section", "list"), "REAL6");
}

TEST(a_bad_value_is_explained_and_escape_brings_back_the_old_one)
{
    struct door *door = *state;
    struct standin *host = open_form(door);

    door_press(host, DOWN DOWN DOWN "lots\n", "32767");
    door_press(host, ESC, "max_games 25");
    check_closes(host, ESC);
    assert_int_equal(saved(door).max_games, 25);
}

TEST(a_section_is_added_on_saving_and_the_games_are_kept)
{
    struct door *door = *state;
    struct standin *host = open_form(door);

    door_press(host, END UP "\nlounge\n", "not a section name");
    door_press(host, "\x15real1\n", "already a section");
    door_press(host, "\x15open2\n", "+OPEN2");
    assert_lacks(cli_ok(door->cli, "section", "list"), "OPEN2");
    check_closes(host, END "\n");
    assert_contains(cli_ok(door->cli, "section", "list"), "OPEN2");
    assert_int_equal(json_array_size(cli_json(door->cli, "game", "list")), 1);
}

TEST(quitting_makes_nothing)
{
    struct door *door = *state;

    check_closes(open_form(door), "Morgan\n" UP "\n");
    assert_false(folder_exists(door->cli->home));
}

TEST(escape_asks_before_it_drops_a_change)
{
    struct door *door = *state;
    struct standin *host = open_form(door);

    door_press(host, "Morgan\n" ESC, "Save your changes");
    check_closes(host, "n");
    assert_string_equal(saved(door).sysop, "Sysop");

    host = open_form(door);
    door_press(host, "Morgan\n" ESC, "Save your changes");
    check_closes(host, "y");
    assert_string_equal(saved(door).sysop, "Morgan");
}

TEST(save_and_play_enters_the_door_as_the_sysop)
{
    struct standin *host = open_form(*state);

    standin_type(host, "Morgan\n" END DOWN "\n");
    door_enter(host);
    assert_says(host, "Morgan");
    check_closes(host, "x");
}

TEST(the_form_works_without_escape_codes_and_steps_through_a_choice)
{
    struct door *door = *state;
    struct standin *host =
        door_dial(door, (struct standin_options){.env = ARGS("TERM=dumb")}, ARGS("setup"));

    door_wait(host, "> sysop");
    door_press(host, "\t\t\t\t\t\t\t\t\t\t\t", "> name_from auto");
    door_press(host, "\n", "> name_from alias");
    door_press(host, ESC, "Save your changes");
    check_closes(host, "y");
    assert_lacks(standin_output(host), ESC);
    assert_int_equal(saved(door).name_from, CONFIG_NAME_ALIAS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(arrows_and_typing_fill_in_a_new_home, bare),
        door_test(a_bad_value_is_explained_and_escape_brings_back_the_old_one, home),
        door_test(a_section_is_added_on_saving_and_the_games_are_kept, game),
        door_test(quitting_makes_nothing, bare),
        door_test(escape_asks_before_it_drops_a_change, home),
        door_test(save_and_play_enters_the_door_as_the_sysop, bare),
        door_test(the_form_works_without_escape_codes_and_steps_through_a_choice, home),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
