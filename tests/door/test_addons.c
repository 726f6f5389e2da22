/* O: add-ons, which here are shell scripts. */
#include "../support/door_links.h"
#include "../support/door_live.h"
#include "zchess/base/file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#define LIST "always brings you back"
#define CTRL_X "\x18"

/* It and its child ignore a hang-up, and hold the pipe of open_lifeline for as long as they live.
 */
#define STUBBORN "trap '' HUP TERM; exec 3>lifeline; sleep 300 & echo waiting; "

static void install(struct door *door, const char *script)
{
    scratch_write(door->scratch, "home/try.sh", script);
    scratch_write(door->scratch, "home/3RDPARTY.DAT", "0\nTry me\nsh try.sh\n");
}

static void go_in(struct standin *host, const char *phrase)
{
    door_press(host, "o", LIST);
    door_press(host, "1\n", phrase);
}

static int open_lifeline(struct door *door)
{
    const char *path = scratch_path(door->scratch, "home/lifeline");

    assert_int_equal(mkfifo(path, 0600), 0);
    return open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

static void assert_all_ended(int lifeline)
{
    struct pollfd watched = {lifeline, POLLIN, 0};

    assert_int_equal(poll(&watched, 1, STANDIN_DEADLINE_MS), 1);
    assert_true(watched.revents & POLLHUP);
    close(lifeline);
}

TEST(an_addon_talks_to_the_caller_on_every_kind_of_line)
{
    const struct standin_options lines[] = {
        {.link = STANDIN_PTY, .enter = STANDIN_CR_LF},
        {.link = STANDIN_SOCKET, .enter = STANDIN_LF},
        {.link = STANDIN_SOCKET, .enter = STANDIN_CR_NUL, .telnet = true},
        {.link = STANDIN_LISTENER},
        {.link = STANDIN_PIPES},
    };
    struct door *door = *state;

    install(door,
            "echo Name?; read a; echo More?; read b; printf '[%s]\\377[%s]\\n' \"$a\" \"$b\"");
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct standin_options options = lines[i];
        struct standin *host;

        options.cp437 = true;
        host = door_call_over(door, "Ada", options);
        go_in(host, "Name?");
        door_press(host, "abx\bcy\x7f\n", "More?");
        door_press(host, "d\n", "Press a key to return");
        assert_true(standin_shows(host, "[abc]\u00A0[d]"));
        door_press(host, " ", LIST);
        door_press(host, "x", MAIN_MENU);
        door_exit(host);
    }
}

TEST(the_list_follows_security_and_shows_a_mistake)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");

    door_press(host, "o", "1 Sparring room");
    door_press(host, "x", MAIN_MENU);
    scratch_write(door->scratch, "home/3RDPARTY.DAT",
                  "51\nOffice\ntrue\n50\nLounge\nno-such-program\nsecret\n");
    door_press(host, "o", "3RDPARTY.DAT has a mistake");
    assert_says(host, "1 Lounge");
    assert_omits(host, "Office");
    assert_omits(host, "secret");
    door_press(host, "1\n", "\"Lounge\" cannot be started");
    assert_contains(door_log(door), "3RDPARTY.DAT line 7: the security level");
    assert_contains(door_log(door), "cannot run no-such-program");
    door_press(host, "x", MAIN_MENU);
    unlink(scratch_path(door->scratch, "home/3RDPARTY.DAT"));
    door_press(host, "o", "no add-ons for you");
}

TEST(no_shell_reads_the_command)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");

    scratch_write(door->scratch, "home/3RDPARTY.DAT",
                  "0\nEcho\nprintf '<%s>\\n' $HOME * 'a  b' >x n{node} {other}\n");
    go_in(host, "Press a key");
    assert_contains(standin_screen(host), "<$HOME>\n<*>\n<a  b>\n<>x>\n<n1>\n<{other}>");
}

TEST(each_caller_has_files_of_their_own)
{
    struct door *door = *state;
    struct standin *ada = door_call(door, "Ada");
    struct standin *cy = door_call_over(door, "Cy", BBS);
    const char *inplay;

    door_play(door, 1, "e4 e5");
    install(door, "echo ready; read a; cp -r \"$ZCHESS_FOLDER\" \"copy$ZCHESS_NODE\"\n"
                  "printf %s \"$ZCHESS_FOLDER\" >folder; : >\"$ZCHESS_FOLDER/litter\"\n"
                  "\"$ZCHESS_PROGRAM\" dropfile \"$ZCHESS_DROPFILE\" >read.txt\n"
                  "\"$ZCHESS_PROGRAM\" dropfile \"$ZCHESS_FOLDER\" >>read.txt");
    go_in(ada, "ready");
    go_in(cy, "ready");
    door_press(cy, "\n", LIST);
    door_press(ada, "\n", LIST);
    assert_omits(ada, "error");
    inplay = scratch_read(door->scratch, "home/copy1/INPLAY.DAT");
    assert_contains(inplay, door_format(door, "player=Ada\nhome=%s\ngame=1\nfen=%s\n",
                                        door->cli->home, door_game(door, 1)->fen));
    assert_contains(inplay, "security=50\nnode=1\n");
    assert_contains(inplay, "terminal=cp437\ncolumns=80\nrows=24\n");
    assert_contains(scratch_read(door->scratch, "home/copy2/INPLAY.DAT"), "game=\nfen=\n");
    assert_contains(scratch_read(door->scratch, "home/copy2/DOOR.SYS"), "\r\nCy\r\n");
    assert_lacks(scratch_read(door->scratch, "home/copy1/DOOR.SYS"), STANDIN_PASSWORD);
    assert_contains(scratch_read(door->scratch, "home/read.txt"), "DOOR32.SYS");
    assert_contains(scratch_read(door->scratch, "home/folder"), "/zchess-");
    assert_false(folder_exists(scratch_read(door->scratch, "home/folder")));
}

TEST(the_current_game_is_the_last_on_the_board)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Cy", 1);

    install(door, "grep game= \"$ZCHESS_INPLAY\"");
    door_press(host, "x", MAIN_MENU);
    go_in(host, "game=1");
}

TEST(a_crash_comes_back_to_the_list_and_leaves_no_child)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");
    int lifeline = open_lifeline(door);

    install(door, STUBBORN "ulimit -c 0; read a; printf '\\033[5;9r\\033[45m'; kill -SEGV $$");
    go_in(host, "waiting");
    door_press(host, "\n", "ended with an error (Segmentation fault)");
    assert_all_ended(lifeline);
    assert_contains(door_log(door), "\"Try me\": Segmentation fault");
    door_press(host, "x", MAIN_MENU);
    door_exit(host);
    assert_true(standin_terminal_restored(host));
}

TEST(control_x_three_times_stops_one_that_floods_the_line)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");
    int lifeline = open_lifeline(door);

    install(door, STUBBORN "read a; yes flood");
    go_in(host, "waiting");
    standin_type(host, "\n");
    standin_wait_output(host, "flood");
    door_press(host, CTRL_X CTRL_X CTRL_X CTRL_X, "was stopped");
    assert_all_ended(lifeline);
    door_press(host, "x", MAIN_MENU);
}

TEST(one_that_reads_no_keys_or_is_left_idle_is_closed)
{
    struct door *door = *state;
    struct standin *deaf;
    struct standin *idle;

    door_set(door, "idle_seconds", "4");
    install(door, "echo waiting; sleep 300");
    deaf = door_call(door, "Ada");
    go_in(deaf, "waiting");
    standin_type(deaf, "hello?\n");
    idle = door_call(door, "Bo");
    go_in(idle, "waiting");
    standin_wait_output(deaf, "stopped answering");
    standin_wait_output(idle, "was closed, as you were idle");
}

TEST(a_hang_up_ends_it)
{
    struct door *door = *state;
    struct standin *host = door_call_over(
        door, "Ada", (struct standin_options){.link = STANDIN_SOCKET, .cp437 = true});
    int lifeline = open_lifeline(door);

    install(door, STUBBORN "wait");
    go_in(host, "waiting");
    standin_hang_up(host);
    assert_int_equal(standin_wait_exit(host), 0);
    assert_all_ended(lifeline);
}

TEST(the_time_limit_ends_it)
{
    struct door *door = *state;
    int lifeline = open_lifeline(door);
    const char *five_seconds =
        scratch_write(door->scratch, "DOOR.SYS",
                      "COM1:\n0\n8\n1\n0\nY\nN\nY\nY\nAda\n\n\n\n\n50\n1\n\n5\n0\nGR\n24\n");
    struct standin *host;

    install(door, STUBBORN "wait");
    host = door_dial(door, BBS, ARGS(five_seconds));
    standin_type(host, " o1\n");
    assert_int_equal(standin_wait_exit(host), 0);
    assert_contains(standin_output(host), "waiting");
    assert_says(host, "Your time is up");
    assert_all_ended(lifeline);
}

TEST(a_real_time_game_calls_the_player_back)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");

    install(door, "echo waiting; read a");
    door_offer_timed(door, ADA, 0);
    go_in(host, "waiting");
    cli_ok(door->cli, "game", "join", "2", "--as", "Bo");
    door_wait(host, "Game 2,");
}

TEST(a_new_size_reaches_it)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");

    install(door, "trap 'stty size' WINCH; stty size; while :; do sleep 0.1; done");
    go_in(host, "24 80");
    standin_resize(host, 100, 30);
    door_wait(host, "30 100");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(an_addon_talks_to_the_caller_on_every_kind_of_line, game),
        door_test(the_list_follows_security_and_shows_a_mistake, game),
        door_test(no_shell_reads_the_command, game),
        door_test(each_caller_has_files_of_their_own, game),
        door_test(the_current_game_is_the_last_on_the_board, game),
        door_test(a_crash_comes_back_to_the_list_and_leaves_no_child, game),
        door_test(control_x_three_times_stops_one_that_floods_the_line, game),
        door_test(one_that_reads_no_keys_or_is_left_idle_is_closed, game),
        door_test(a_hang_up_ends_it, game),
        door_test(the_time_limit_ends_it, game),
        door_test(a_real_time_game_calls_the_player_back, game),
        door_test(a_new_size_reaches_it, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
