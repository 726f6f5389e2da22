/* OpenSSH's own client against zchessd. */
#include "../support/served.h"

#include <sys/stat.h>

#define ASKS_PASSWORD "password:"

static void make_key(struct served *served, const char *name, const char *type)
{
    struct standin_result result =
        standin_run(&(struct standin_options){.program = "/usr/bin/ssh-keygen"},
                    ARGS("-q", "-t", type, "-N", "", "-C", "my laptop", "-f",
                         scratch_path(served->door->scratch, name)),
                    NULL);

    assert_int_equal(result.status, 0);
    standin_result_free(&result);
}

static struct standin *call_with_password(struct served *served, const char *name)
{
    struct standin *caller = served_ssh(served, name, NULL);

    standin_wait_for(caller, ASKS_PASSWORD);
    standin_type(caller, SERVED_PASSWORD "\n");
    door_wait(caller, MAIN_MENU);
    return caller;
}

static void assert_turned_away(struct standin *caller, const char *words)
{
    assert_int_equal(standin_wait_exit(caller), 255);
    assert_contains(standin_errors(caller), words);
}

static void move(struct standin *mover, const char *typed, struct standin *other, const char *shown)
{
    standin_type(mover, typed);
    standin_type(mover, "\ny");
    door_wait(other, shown);
}

TEST(an_ssh_caller_and_a_telnet_caller_play_a_game)
{
    struct served *served = *state;
    struct standin *ada;
    struct standin *bo;

    served_set_password(served, "Ada");
    served_set_password(served, "Bo");
    served_start(served, ARGS("ssh", "telnet"));
    ada = call_with_password(served, "ada");
    bo = served_telnet(served, DIRECT);
    served_log_in(bo, "Bo");
    door_press(ada, "p", "Game 1,");
    move(ada, "f3", bo, "1 game is waiting for you");
    door_press(bo, "p", "Game 1,");
    move(bo, "e5", ada, "e5");
    move(ada, "g4", bo, "g4");
    move(bo, "Qh4", ada, "Bo won by checkmate");
    assert_string_equal(door_moves(served->door, 1), "f3 e5 g4 Qh4#");

    door_press(ada, "x", MAIN_MENU);
    door_exit(ada);
    assert_says(ada, "Thank you for playing");
    assert_true(standin_terminal_restored(ada));
    assert_contains(door_log(served->door), "logged in by ssh from 127.0.0.1");
    assert_lacks(door_log(served->door), SERVED_PASSWORD);
}

static bool title_reaches_column(struct standin *caller, void *column)
{
    return standin_cell(caller, *(int *)column, 0).background ==
           standin_cell(caller, 0, 0).background;
}

TEST(the_door_follows_the_size_of_the_window)
{
    struct served *served = *state;
    struct standin *callers[2];

    served_start(served, ARGS("ssh", "telnet"));
    callers[0] = served_ssh(served, "new", NULL);
    callers[1] = served_telnet(served, DIRECT);
    for (size_t i = 0; i < COUNT_OF(callers); i++) {
        door_wait(callers[i], "Name:");
        assert_true(title_reaches_column(callers[i], &(int){75}));
        standin_resize(callers[i], 120, 40);
        standin_wait_until(callers[i], title_reaches_column, &(int){115}, "a wider title");
    }
}

TEST(a_key_that_is_added_in_the_options_logs_in_until_it_is_removed)
{
    struct served *served = *state;
    struct standin *ada;

    make_key(served, "id", "ed25519");
    served_set_password(served, "Ada");
    served_start(served, ARGS("ssh"));
    ada = call_with_password(served, "Ada");
    door_press(ada, "&", "SSH keys: 0");
    door_press(ada, "ka", "Present password:");
    door_press(ada, SERVED_PASSWORD "\n", "Key:");
    door_press(ada, "ssh-ed25519 AAAA\n", "cut short");
    door_press(ada, scratch_read(served->door->scratch, "id.pub"), "The key is added");
    assert_says(ada, "my laptop");

    door_wait(served_ssh(served, "Ada", ARGS("-oBatchMode=yes")), MAIN_MENU);
    assert_turned_away(served_ssh(served, "Bo", ARGS("-oBatchMode=yes")), "Permission denied");
    door_press(ada, "1", "Remove this key?");
    door_press(ada, "y", "The key is removed");
    assert_turned_away(served_ssh(served, "Ada", ARGS("-oBatchMode=yes")), "Permission denied");
}

TEST(the_sysop_sets_keys_of_each_type_and_a_ban_shuts_them_out)
{
    static const char *const types[] = {"rsa", "ecdsa"};
    struct served *served = *state;
    struct door *door = served->door;
    const char *option = NULL;

    served_start(served, ARGS("ssh"));
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        const char *fingerprint;

        make_key(served, types[i], types[i]);
        assert_int_equal(
            cli_shell(
                door->cli,
                door_format(door, "ssh-keygen -lf %s | cut -d' ' -f2 | tr -d '\\n'", types[i]),
                &fingerprint),
            0);
        assert_contains(fingerprint, "SHA256:");
        door->cli->input = scratch_read(door->scratch, door_format(door, "%s.pub", types[i]));
        assert_contains(cli_ok(door->cli, "player", "keys", "Cy", "-"), fingerprint);
        option = door_format(door, "-i%s", scratch_path(door->scratch, types[i]));
        door_wait(served_ssh(served, "Cy", ARGS("-oBatchMode=yes", option)), MAIN_MENU);
    }
    cli_ok(door->cli, "player", "ban", "Cy");
    assert_turned_away(served_ssh(served, "Cy", ARGS("-oBatchMode=yes", option)),
                       "Permission denied");
    assert_contains(cli_ok(door->cli, "player", "keys", "Cy", "--remove"), "Cy has no SSH keys.");
}

TEST(a_password_set_during_a_visit_is_asked_for_before_a_change)
{
    struct served *served = *state;
    struct standin *ada;

    make_key(served, "id", "ed25519");
    served->door->cli->input = scratch_read(served->door->scratch, "id.pub");
    cli_ok(served->door->cli, "player", "keys", "Ada", "-");
    served_start(served, ARGS("ssh"));
    ada = served_ssh(served, "Ada", NULL);
    door_wait(ada, MAIN_MENU);
    door_press(ada, "&", "Password: none");
    served_set_password(served, "Ada");
    door_press(ada, "p", "Present password:");
}

static struct standin *guess(struct served *served, const char *name, int times)
{
    struct standin *caller = served_ssh(served, name, ARGS("-oNumberOfPasswordPrompts=9"));

    for (int i = 0; i < times; i++) {
        standin_wait_output(caller, ASKS_PASSWORD);
        standin_mark(caller);
        standin_type(caller, "a guess\n");
    }
    return caller;
}

TEST(wrong_passwords_end_the_call_and_then_make_the_next_wait)
{
    struct served *served = *state;
    struct standin *caller;

    served_set_password(served, "Ada");
    served_start(served, ARGS("ssh"));
    caller = guess(served, "Ada", 3);
    assert_turned_away(caller, "Too many wrong passwords.");
    assert_lacks(standin_errors(caller), "Try again in");
    assert_turned_away(guess(served, "Ada", 3), "Try again in 1 minute.");
    assert_contains(door_log(served->door), "wrong password from 127.0.0.1");
}

TEST(names_with_no_password_let_nobody_in)
{
    struct served *served = *state;

    door_set(served->door, "guests", "0");
    served_start(served, ARGS("ssh"));
    assert_turned_away(guess(served, "Cy", 3), "That player has no password");
    assert_turned_away(guess(served, "Sysop", 3), "no player named Sysop");
    assert_turned_away(guess(served, "guest", 3), "no player named guest");
    assert_turned_away(guess(served, "Some One", 3), "no player named Some One");
}

TEST(auth_takes_any_name_as_a_name)
{
    struct served *served = *state;
    struct cli *cli = served->door->cli;

    served_set_password(served, "Ada");
    cli->input = SERVED_PASSWORD "\r\n";
    assert_memory_equal(cli_ok(cli, "auth", "--", "ADA", "127.0.0.1"), "1-", 2);
    assert_contains(cli_refused(cli, "auth", "--", "--help", "127.0.0.1"),
                    "no player named --help");
}

TEST(nothing_but_the_door_is_offered)
{
    struct served *served = *state;
    const char *own_port;

    served_start(served, ARGS("ssh", "telnet"));
    own_port = door_format(served->door, "127.0.0.1:%s", served_port(served, "telnet"));
    assert_turned_away(served_ssh(served, "guest", ARGS("true")), "exec request failed");
    assert_turned_away(served_ssh(served, "guest", ARGS("-s", "sftp")), "subsystem request failed");
    assert_turned_away(served_ssh(served, "guest", ARGS("-W", own_port)), "forwarding failed");
    assert_turned_away(served_ssh(served, "guest",
                                  ARGS("-oExitOnForwardFailure=yes", "-R",
                                       door_format(served->door, "0:%s", own_port))),
                       "remote port forwarding failed");
}

TEST(the_host_key_is_made_once_and_kept_secret)
{
    struct served *served = *state;
    const char *path = scratch_path(served->door->scratch, "home/ssh_host_ed25519_key");
    struct standin_result result;
    struct stat file;

    for (int start = 0; start < 2; start++) {
        served_start(served, ARGS("ssh"));
        assert_contains(served->announced, "host key SHA256:");
        door_wait(served_ssh(served, "guest", NULL), "Welcome, guest");
        served_stop(served);
    }
    assert_int_equal(stat(path, &file), 0);
    assert_int_equal(file.st_mode & 0777, 0600);

    scratch_write(served->door->scratch, "home/ssh_host_ed25519_key", "damaged");
    result =
        standin_run(&(struct standin_options){.program = served_program(served->door->scratch)},
                    ARGS("--home", served->door->cli->home, "--ssh", "127.0.0.1:0"), NULL);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, path);
    standin_result_free(&result);
}

TEST(a_full_server_says_so_and_a_stopping_one_says_goodbye)
{
    struct served *served = *state;
    struct standin *first;

    door_set(served->door, "max_callers", "1");
    served_start(served, ARGS("ssh"));
    first = served_ssh(served, "guest", NULL);
    door_wait(first, "Welcome, guest");
    assert_turned_away(served_ssh(served, "guest", NULL), "This server is full.");
    served_stop(served);
    assert_int_equal(standin_wait_exit(first), 0);
    assert_says(first, "The server is shutting down.");
}

TEST(a_long_paste_passes_and_a_frozen_reader_is_hung_up_on)
{
    static char keys[3000];
    struct served *served = *state;
    struct standin *caller;

    served_start(served, ARGS("ssh"));
    caller = served_ssh(served, "new", NULL);
    door_wait(caller, "Name:");
    memset(keys, 'a', sizeof keys);
    for (int i = 0; i < 15; i++)
        standin_send(caller, keys, sizeof keys);
    standin_type(caller, "\x15guest\n");
    door_wait(caller, "Welcome, guest");

    served_stop(served);
    door_set(served->door, "stall_seconds", "1");
    served_start(served, ARGS("ssh"));
    caller = served_ssh(served, "new", NULL);
    door_wait(caller, "Name:");
    standin_stall(caller);
    memset(keys, '\f', sizeof keys);
    standin_send(caller, keys, sizeof keys);
    served_wait_log(served, "no output was taken");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        served_test(an_ssh_caller_and_a_telnet_caller_play_a_game),
        served_test(the_door_follows_the_size_of_the_window),
        served_test(a_key_that_is_added_in_the_options_logs_in_until_it_is_removed),
        served_test(the_sysop_sets_keys_of_each_type_and_a_ban_shuts_them_out),
        served_test(wrong_passwords_end_the_call_and_then_make_the_next_wait),
        served_test(names_with_no_password_let_nobody_in),
        served_test(auth_takes_any_name_as_a_name),
        served_test(nothing_but_the_door_is_offered),
        served_test(the_host_key_is_made_once_and_kept_secret),
        served_test(a_password_set_during_a_visit_is_asked_for_before_a_change),
        served_test(a_long_paste_passes_and_a_frozen_reader_is_hung_up_on),
        served_test(a_full_server_says_so_and_a_stopping_one_says_goodbye),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
