/* notify_command, through the door, the command line and MAINT. */
#include "../support/door.h"

#include "../support/teams.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define RECORDER "printf '[%s]' \"$@\" >>sent; echo >>sent\n"
/* Goes on only once the test makes the file `go`. */
#define HELD "echo $$ $PPID >pids\nuntil [ -e go ]; do sleep 0.02; done\n"

static void install(struct door *door, const char *script, const char *arguments)
{
    const char *text = door_format(door, "#!/bin/sh\n%s", script);

    assert_int_equal(chmod(scratch_write(door->scratch, "home/hook", text), 0755), 0);
    cli_ok(door->cli, "config", "set", "notify_command", door_format(door, "./hook %s", arguments));
}

static void pause_until(int64_t end_ms)
{
    assert_true(clock_steady_ms() < end_ms);
    poll(NULL, 0, 10);
}

static int entries_in(const char *path)
{
    DIR *folder = opendir(path);
    int count = 0;

    while (folder && readdir(folder))
        count++;
    if (folder)
        closedir(folder);
    return folder ? count - 2 : 0;
}

/* What the command has recorded since the last call, once nothing is left to deliver. */
static const char *sent(struct door *door)
{
    int64_t end_ms = clock_steady_ms() + STANDIN_DEADLINE_MS;
    const char *path = scratch_path(door->scratch, "home/notices");
    int lock = open(path, O_RDONLY | O_CLOEXEC);
    const char *text;

    while (entries_in(path) > 0 || (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0))
        pause_until(end_ms);
    if (lock >= 0)
        close(lock);
    text = scratch_read(door->scratch, "home/sent");
    scratch_write(door->scratch, "home/sent", "");
    return text;
}

static void await_held(struct door *door, pid_t *command, pid_t *courier)
{
    int64_t end_ms = clock_steady_ms() + STANDIN_DEADLINE_MS;
    const char *text;
    char *rest;

    while (!strchr(text = scratch_read(door->scratch, "home/pids"), '\n'))
        pause_until(end_ms);
    *command = (pid_t)strtol(text, &rest, 10);
    *courier = (pid_t)strtol(rest, NULL, 10);
}

/* Neither the caller's terminal, nor a socket, nor anything beside the database. */
static void check_descriptors(struct door *door, pid_t process)
{
    const char *listing;

    cli_shell(door->cli, door_format(door, "ls -l /proc/%d/fd", process), &listing);
    assert_contains(listing, " 0 -> ");
    assert_lacks(listing, "/dev/pts");
    assert_lacks(listing, "socket:");
    assert_lacks(listing, "/players");
}

static struct standin *play_e4(struct door *door)
{
    struct standin *host = door_board(door, "Ada", 1);

    standin_type(host, "e4\ny");
    door_wait(host, "Waiting for Bo");
    assert_string_equal(door_moves(door, 1), "e4");
    return host;
}

TEST(a_player_gives_an_address_and_hears_of_a_move)
{
    struct door *door = *state;
    struct standin *host;

    install(door, RECORDER "cat >>sent; echo \"$NOTICE_OPPONENT\" >>sent\n",
            "{EVENT} -s {subject} '{\"to\": \"{player}\"}' {address}");
    host = door_call(door, "Bo");
    door_press(host, "&n", "Notices need an address");
    door_press(host, "a-oX/tmp/x\n", "An address starts with");
    door_press(host, "\x15 bo@example.org \n", "Notices are on");
    play_e4(door);
    assert_string_equal(sent(door),
                        "[move][-s][Your move: game 1 against Ada][{\"to\": \"Bo\"}]"
                        "[bo@example.org]\n"
                        "Game 1 on ZCHESS: Ada waits for your move. You have 14 days left.\nAda\n");
    cli_ok(door->cli, "game", "move", "1", "e5", "--as", "Bo");
    assert_string_equal(sent(door), "");
}

TEST(a_player_opts_out_in_the_door_or_by_command)
{
    struct door *door = *state;
    struct standin *host;

    install(door, RECORDER, "{player}");
    host = door_call(door, "Bo");
    door_press(host, "&nn", "Notices are off");
    assert_fields(cli_json(door->cli, "notices", "off", "Ada"),
                  "{'address': null, 'wanted': false, 'sent': false}");
    cli_play(door->cli, "1", "e4 e5");
    assert_string_equal(sent(door), "");
    cli_ok(door->cli, "notices", "on", "Bo");
    cli_play(door->cli, "1", "d4 d5");
    assert_string_equal(sent(door), "[Bo]\n");
}

TEST(nothing_is_sent_for_a_refused_move_a_timed_game_or_an_open_board)
{
    struct door *door = *state;

    install(door, RECORDER, "{player}");
    cli_refused(door->cli, "game", "move", "1", "e5", "--as", "Bo");
    cli_ok(door->cli, "game", "new", "--white", "Ada", "--black", "Cy", "--section", "REAL1");
    cli_ok(door->cli, "game", "move", "2", "e4", "--as", "Ada");
    door_board(door, "Bo", 1);
    cli_play(door->cli, "1", "e4");
    cli_ok(door->cli, "game", "resign", "1", "--as", "Ada");
    assert_string_equal(sent(door), "");
}

TEST(a_name_stays_one_argument_and_is_never_an_option)
{
    static const char name[] = "-o 'x' $(id); {text}";
    struct door *door = *state;

    install(door, RECORDER, "{opponent} {game}");
    fixture_pair(door->club, door_add_player(door, name), BO, NULL);
    cli_ok(door->cli, "game", "move", "2", "e4", door_format(door, "--as=%s", name));
    assert_string_equal(sent(door), "[_-o 'x' $(id); {text}][2]\n");
    for (const char *const *bad = ARGS("a b", "/tmp/x", "|id", "@list", "a,b", "a/../b", "é"); *bad;
         bad++)
        assert_contains(cli_refused(door->cli, "notices", "address", "Bo", *bad), "An address");
}

TEST(a_held_command_holds_up_nobody_and_has_none_of_the_doors_files)
{
    struct door *door = *state;
    struct standin *host;
    pid_t command;
    pid_t courier;

    install(door, HELD RECORDER, "{game}");
    host = play_e4(door);
    await_held(door, &command, &courier);
    check_descriptors(door, courier);
    check_descriptors(door, command);
    door_press(host, "x", MAIN_MENU);
    door_exit(host);
    cli_ok(door->cli, "game", "new", "--white", "Bo", "--black", "Cy");
    assert_int_equal(json_array_size(json_object_get(cli_json(door->cli, "watch"), "callers")), 0);
    assert_int_equal(kill(command, 0), 0);
    cli_ok(door->cli, "config", "set", "notify_command", "./hook mended {game}");
    scratch_write(door->scratch, "home/go", "");
    assert_string_equal(sent(door), "[1]\n[mended][2]\n");
}

TEST(a_hanging_command_is_stopped_and_logged)
{
    struct door *door = *state;
    pid_t command;
    pid_t courier;

    install(door, "trap '' HUP\n" HELD, "");
    cli_ok(door->cli, "config", "set", "notify_seconds", "1");
    play_e4(door);
    await_held(door, &command, &courier);
    sent(door);
    assert_contains(door_log(door), "Bo: notify_command: ./hook was stopped after 1 second");
    assert_true(kill(command, 0) != 0 && errno == ESRCH);
}

TEST(a_failure_is_logged_and_explained_by_the_test_command)
{
    struct door *door = *state;

    assert_contains(cli_refused(door->cli, "notices", "test", "Bo"), "no notify_command");
    install(door, "echo no route >&2; exit 7\n", "");
    cli_play(door->cli, "1", "e4");
    sent(door);
    assert_contains(door_log(door), "./hook ended with status 7: no route");
    install(door, RECORDER, "{adress}");
    assert_contains(cli_refused(door->cli, "notices", "test", "Bo"), "adress");
    cli_ok(door->cli, "config", "set", "notify_command", "./missing");
    assert_contains(cli_refused(door->cli, "notices", "test", "Bo"), "No such file");
}

TEST(challenges_and_reminders_are_sent)
{
    struct door *door = *state;

    club_fixture_pass_days(-12);
    fixture_pair(door->club, CY, BO, NULL);
    install(door, RECORDER, "{event} {player} {game}");
    cli_ok(door->cli, "maint");
    assert_string_equal(sent(door), "[deadline][Cy][2]\n");
    cli_ok(door->cli, "game", "offer", "--as", "Ada", "--against", "Bo");
    assert_string_equal(sent(door), "[challenge][Bo][3]\n");
}

TEST(the_example_hands_sendmail_a_letter)
{
    struct door *door = *state;
    char *example = realpath("setup/notify-mail.sh", NULL);

    assert_non_null(example);
    chmod(scratch_write(door->scratch, "bin/sendmail", "#!/bin/sh\n" RECORDER "cat >>sent\n"),
          0755);
    door->cli->env = door_format(door, "PATH=%s:/bin", scratch_path(door->scratch, "bin"));
    cli_ok(door->cli, "config", "set", "notify_command",
           door_format(door, "'%s' {address}", scratch_keep(door->scratch, example)));
    cli_ok(door->cli, "notices", "address", "Bo", "bo@example.org");
    cli_play(door->cli, "1", "e4");
    assert_contains(sent(door), "[-i][--][bo@example.org]\nTo: bo@example.org\n"
                                "Subject: [ZCHESS] Your move in game 1\n");
}

TEST(each_member_of_a_team_is_told_of_its_turn)
{
    struct door *door = *state;
    const char *text;

    teams_start(door->club);
    install(door, RECORDER, "{player} {text}");
    cli_ok(door->cli, "team", "vote", "2", "e4", "--as", "Ada");
    assert_string_equal(sent(door), "");
    cli_ok(door->cli, "team", "vote", "2", "e4", "--as", "Cy");
    text = sent(door);
    assert_contains(text, "[Bo][Game 2");
    assert_contains(text, "[Ed][Game 2");
    assert_contains(text, "Knights waits for your vote.");
    assert_lacks(text, "[Di]");
}

TEST(an_invitation_is_sent_to_its_guest_alone)
{
    struct door *door = *state;

    teams_start(door->club);
    install(door, RECORDER, "{event} {player} {subject} {text}");
    cli_ok(door->cli, "team", "invite", "2", "Fay", "--as", "Bo");
    assert_string_equal(sent(door), "[challenge][Fay][An invitation: game 2 against Knights]"
                                    "[Game 2 on ZCHESS: Rooks invites you.]\n");
}

TEST(a_move_that_a_conditional_line_answers_calls_on_nobody)
{
    struct door *door = *state;

    install(door, RECORDER, "{event} {player}");
    cli_ok(door->cli, "game", "if", "1", "e4", "c5", "--as", "Bo");
    cli_play(door->cli, "1", "e4");
    assert_string_equal(sent(door), "");
    cli_ok(door->cli, "game", "if", "1", "c3", "d5", "exd5", "--as", "Ada");
    cli_ok(door->cli, "game", "if", "1", "c3", "d5", "--as", "Bo");
    cli_play(door->cli, "1", "c3");
    assert_string_equal(sent(door), "[move][Bo]\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(a_player_gives_an_address_and_hears_of_a_move, game),
        door_test(a_player_opts_out_in_the_door_or_by_command, game),
        door_test(nothing_is_sent_for_a_refused_move_a_timed_game_or_an_open_board, game),
        door_test(a_name_stays_one_argument_and_is_never_an_option, game),
        door_test(a_held_command_holds_up_nobody_and_has_none_of_the_doors_files, game),
        door_test(a_hanging_command_is_stopped_and_logged, game),
        door_test(a_failure_is_logged_and_explained_by_the_test_command, game),
        door_test(challenges_and_reminders_are_sent, game),
        door_test(the_example_hands_sendmail_a_letter, game),
        door_test(each_member_of_a_team_is_told_of_its_turn, game),
        door_test(an_invitation_is_sent_to_its_guest_alone, game),
        door_test(a_move_that_a_conditional_line_answers_calls_on_nobody, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
