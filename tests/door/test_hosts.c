/* The drop files and lines that BBS hosts give a door, and the options that choose among them. */
#include "../support/door.h"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

/* Enter is pressed once at each prompt, so one that counted twice would confirm too soon. */
static void play_a_move(struct door *door, struct standin *host)
{
    int64_t id = fixture_pair(door->club, CY, BO, NULL);

    door_enter(host);
    door_press(host, "pe4\n", "Play e4?");
    door_press(host, "n", "Not played");
    door_press(host, "d4\n\n", "Waiting for Bo");
    door_press(host, "x", MAIN_MENU);
    door_exit(host);
    assert_says(host, "Thank you");
    assert_string_equal(door_moves(door, id), "d4");
}

static const char *socket_dropfile(struct door *door, int handle)
{
    struct standin_caller caller = door_caller("Cy");

    caller.socket = true;
    caller.handle = handle;
    return standin_dropfile(door->scratch, "door32.sys", caller);
}

TEST(every_drop_file_format_names_the_same_player)
{
    /* DORINFO has no user number, so it has to come before one is tied. */
    static const char *const files[] = {"DORINFO1.DEF", "DOOR.SYS", "door32.sys", "chain.txt",
                                        "BBSDEV.DRP"};
    struct door *door = *state;

    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *path = standin_dropfile(door->scratch, files[i], door_caller("Cy"));
        const char *before = scratch_read(door->scratch, files[i]);

        play_a_move(door, door_dial(door, BBS, ARGS(path)));
        assert_string_equal(scratch_read(door->scratch, files[i]), before);
    }
    assert_int_equal(json_array_size(cli_json(door->cli, "player", "list")), 3);
    assert_contains(door_log(door), "format changed");
}

TEST(each_form_of_enter_counts_once)
{
    struct door *door = *state;
    struct standin_options options = BBS;

    for (options.enter = STANDIN_CR; options.enter <= STANDIN_LF; options.enter++)
        play_a_move(door, door_dial(door, options, ARGS(door_sys(door, "Cy"))));
}

TEST(a_socket_with_handle_minus_one_means_standard_input)
{
    struct door *door = *state;
    struct standin_options pipes = {.link = STANDIN_PIPES, .cp437 = true};

    play_a_move(door, door_dial(door, BBS, ARGS(socket_dropfile(door, -1))));
    play_a_move(door, door_dial(door, pipes, ARGS(socket_dropfile(door, -1))));
}

TEST(a_host_that_expands_line_feeds_changes_no_screen)
{
    static const char *const terms[] = {"cp437", "ascii"};
    struct door *door = *state;

    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        const char *screens[2];

        for (int expand = 0; expand < 2; expand++) {
            struct standin *host =
                door_dial(door, (struct standin_options){.cp437 = true, .expand_lf = expand},
                          ARGS(door_sys(door, "Ada"), "--game", "1", "--term", terms[i]));

            door_wait(host, "Move:");
            screens[expand] = door_format(door, "%s", standin_screen(host));
        }
        assert_string_equal(screens[0], screens[1]);
    }
}

TEST(an_inherited_socket_is_the_line_when_stdin_is_null)
{
    struct door *door = *state;
    struct standin *host =
        door_line(door, (struct standin_options){.link = STANDIN_SOCKET, .cp437 = true});

    standin_start(host, ARGS(socket_dropfile(door, standin_handle(host))));
    play_a_move(door, host);
    assert_lacks(standin_output(host), "\xFF");
}

TEST(connect_calls_the_hosts_loopback_port)
{
    struct door *door = *state;
    struct standin *host =
        door_line(door, (struct standin_options){.link = STANDIN_LISTENER, .cp437 = true});

    standin_start(host, ARGS(socket_dropfile(door, -1), "--connect", standin_port(host)));
    play_a_move(door, host);
}

TEST(telnet_is_spoken_on_a_raw_socket)
{
    struct door *door = *state;
    struct standin_options options = {
        .link = STANDIN_SOCKET, .telnet = true, .cp437 = true, .enter = STANDIN_CR_NUL};
    struct standin *host = door_line(door, options);

    standin_start(host, ARGS(socket_dropfile(door, standin_handle(host)), "--telnet"));
    play_a_move(door, host);
    assert_contains(standin_output(host), "\xFF\xFB\x01");
}

TEST(a_socket_callers_size_is_asked_for)
{
    struct door *door = *state;
    struct standin_options options = {
        .link = STANDIN_SOCKET, .cp437 = true, .columns = 64, .rows = 22};
    struct standin *host = door_line(door, options);

    standin_start(host, ARGS(socket_dropfile(door, standin_handle(host)), "--game", "1"));
    door_wait(host, "1 R N B Q K B N R");
    assert_says(host, "60 min");
}

TEST(no_cts_and_no_dcd_set_a_terminals_modes)
{
    struct door *door = *state;
    struct standin *host =
        door_dial(door, (struct standin_options){.program = "/bin/sh", .cp437 = true},
                  ARGS("-c", "stty crtscts -clocal && ln -s \"$(tty)\" line && exec \"$@\"", "sh",
                       getenv("ZCHESS_PROGRAM"), "no_dcd", door_sys(door, "Cy"), "NO_CTS"));
    struct termios modes;
    int line;

    door_enter(host);
    line = open(scratch_path(door->scratch, "line"), O_RDONLY | O_NOCTTY);
    assert_int_equal(tcgetattr(line, &modes), 0);
    close(line);
    assert_int_equal(modes.c_cflag & (CLOCAL | CRTSCTS), CLOCAL);
}

TEST(the_end_of_input_ends_a_visit_even_with_no_dcd)
{
    struct door *door = *state;
    struct standin *host =
        door_dial(door, (struct standin_options){.link = STANDIN_PIPES, .cp437 = true},
                  ARGS(door_sys(door, "Cy"), "NO_CTS", "NO_DCD"));

    door_enter(host);
    standin_end_input(host);
    assert_int_equal(standin_wait_exit(host), 0);
}

TEST(two_doors_with_one_node_number_play_each_other)
{
    struct door *door = *state;
    const char *path = standin_dropfile(door->scratch, "node1/DOOR.SYS", door_caller("Ada"));
    struct standin *white = door_dial(door, BBS, ARGS(path));
    struct standin *black;

    door_enter(white);
    standin_dropfile(door->scratch, "node1/DOOR.SYS", door_caller("Bo"));
    black = door_dial(door, BBS, ARGS(path));
    door_enter(black);
    door_press(white, "pe4\ny", "Waiting for Bo");
    door_press(black, "pe5\ny", "Waiting for Ada");
    door_wait(white, "1. e4 e5");
}

TEST(unlimited_time_is_not_taken_for_none)
{
    struct door *door = *state;
    struct standin_caller caller = door_caller("Cy");

    caller.minutes = INT32_MAX;
    play_a_move(door,
                door_dial(door, BBS, ARGS(standin_dropfile(door->scratch, "door32.sys", caller))));
}

TEST(a_missing_or_bad_drop_file_is_logged_without_its_password)
{
    struct door *door = *state;
    const char *whole;
    const char *paths[3];

    standin_dropfile(door->scratch, "whole/DOOR.SYS", door_caller("Ada"));
    whole = scratch_read(door->scratch, "whole/DOOR.SYS");
    paths[0] = scratch_path(door->scratch, "gone/DOOR.SYS");
    paths[1] = scratch_write_bytes(door->scratch, "cut/DOOR.SYS", whole,
                                   (size_t)(strstr(whole, "\r\n50\r\n") - whole));
    /* An extra line moves the password to where a number belongs. */
    paths[2] = scratch_write(
        door->scratch, "shifted/DOOR.SYS",
        door_format(door, "COM1:\r\n38400\r\n8\r\n1\r\n%s", strstr(whole, "1\r\n38400\r\nY")));
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        struct standin *host = door_dial(door, BBS, ARGS(paths[i]));

        assert_int_equal(standin_wait_exit(host), 1);
        assert_contains(standin_errors(host), "DOOR.SYS");
        assert_lacks(standin_errors(host), STANDIN_PASSWORD);
        assert_lacks(standin_output(host), STANDIN_PASSWORD);
        assert_contains(door_log(door), door_format(door, "Bad door.sys -> %s", paths[i]));
    }
    assert_lacks(door_log(door), STANDIN_PASSWORD);
}

TEST(a_bad_setting_is_told_to_the_caller_and_the_log)
{
    struct door *door = *state;
    const char *good = scratch_read(door->scratch, "home/ZCHESS.CFG");
    struct standin *host =
        door_line(door, (struct standin_options){.link = STANDIN_SOCKET, .cp437 = true});

    scratch_write(door->scratch, "home/ZCHESS.CFG",
                  door_format(door, "%sidle_seconds = soon\n", good));
    standin_start(host, ARGS(socket_dropfile(door, standin_handle(host))));
    assert_int_equal(standin_wait_exit(host), 1);
    assert_contains(standin_output(host), "idle_seconds");
    assert_contains(door_log(door), "idle_seconds");
}

TEST(a_game_or_section_that_does_not_exist_is_named)
{
    struct door *door = *state;
    struct standin *host = door_dial(door, BBS, ARGS(door_sys(door, "Ada"), "--game", "9"));

    assert_int_equal(standin_wait_exit(host), 1);
    assert_says(host, "no game 9");
    host = door_dial(door, BBS, ARGS(door_sys(door, "Ada"), "--section", "OPEN9"));
    assert_int_equal(standin_wait_exit(host), 1);
    assert_says(host, "no section OPEN9");
    assert_true(standin_terminal_restored(host));
}

TEST(game_skips_the_opening_screen)
{
    assert_lacks(standin_output(door_board(*state, "Ada", 1)), OPENING);
}

TEST(local_sh_enters_as_the_sysop)
{
    struct door *door = *state;
    struct standin_options options = {.program = scratch_path(door->scratch, "home/local.sh"),
                                      .env = ARGS("ZCHESS_HOME")};
    struct standin *host;

    cli_ok(door->cli, "setup", "--defaults", "--sysop", "Morgan Le Fay");
    host = door_dial(door, options, NULL);
    door_enter(host);
    assert_says(host, "Morgan Le Fay");
    door_exit(host);
    assert_true(standin_terminal_restored(host));
}

TEST(a_bad_drop_file_is_told_to_a_caller_on_the_hosts_port)
{
    struct door *door = *state;
    struct standin *host = door_line(door, (struct standin_options){.link = STANDIN_LISTENER});

    standin_start(host, ARGS("gone/door32.sys", "--connect", standin_port(host)));
    assert_int_equal(standin_wait_exit(host), 1);
    assert_says(host, "gone/door32.sys");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(every_drop_file_format_names_the_same_player, game),
        door_test(each_form_of_enter_counts_once, game),
        door_test(a_socket_with_handle_minus_one_means_standard_input, game),
        door_test(a_host_that_expands_line_feeds_changes_no_screen, game),
        door_test(an_inherited_socket_is_the_line_when_stdin_is_null, game),
        door_test(connect_calls_the_hosts_loopback_port, game),
        door_test(telnet_is_spoken_on_a_raw_socket, game),
        door_test(a_socket_callers_size_is_asked_for, game),
        door_test(no_cts_and_no_dcd_set_a_terminals_modes, game),
        door_test(the_end_of_input_ends_a_visit_even_with_no_dcd, game),
        door_test(two_doors_with_one_node_number_play_each_other, game),
        door_test(unlimited_time_is_not_taken_for_none, game),
        door_test(a_missing_or_bad_drop_file_is_logged_without_its_password, game),
        door_test(a_bad_setting_is_told_to_the_caller_and_the_log, game),
        door_test(a_game_or_section_that_does_not_exist_is_named, game),
        door_test(game_skips_the_opening_screen, game),
        door_test(local_sh_enters_as_the_sysop, bare),
        door_test(a_bad_drop_file_is_told_to_a_caller_on_the_hosts_port, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
