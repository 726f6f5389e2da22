/* zchessd's limits, and how calls end. */
#include "../../src/server/relay.h"
#include "../support/served.h"
#include "zchess/base/clock.h"
#include "zchess/club/presence.h"

#include <signal.h>
#include <sys/socket.h>

#define HERE "127.0.0.1"
#define ELSEWHERE "127.0.0.2"
/* A UTF-8 terminal's answer to the door's first question. */
#define I_AM_UTF8 "\x1B[1;1R"

static int reach_name_prompt(struct served *served, const char *from)
{
    int caller = served_connect(served, "telnet", from);

    served_send(caller, I_AM_UTF8);
    served_read(served, caller, "Name:");
    return caller;
}

static const char *last_words_to(struct served *served, const char *protocol, const char *from)
{
    int caller = served_connect(served, protocol, from);
    const char *words = served_read(served, caller, NULL);

    served_hang_up(served, caller);
    return words;
}

TEST(callers_are_limited_in_all_and_by_address)
{
    struct served *served = *state;
    const char *answer;
    int first;

    door_set(served->door, "max_callers", "3");
    door_set(served->door, "callers_per_address", "2");
    served_start(served, ARGS("telnet"));
    first = reach_name_prompt(served, HERE);
    reach_name_prompt(served, HERE);
    assert_contains(last_words_to(served, "telnet", HERE), "too many calls from your address");
    reach_name_prompt(served, ELSEWHERE);
    assert_string_equal(last_words_to(served, "telnet", "127.0.0.3"),
                        "This server is full. Please call again later.\r\n");
    assert_contains(door_log(served->door), "turned away: max_callers");

    /* The seat is free once the door has ended. */
    served_hang_up(served, first);
    served_wait_log(served, "line dropped");
    for (int tries = 0; tries < 1000; tries++) {
        int caller = served_connect(served, "telnet", HERE);

        shutdown(caller, SHUT_WR);
        answer = served_read(served, caller, NULL);
        served_hang_up(served, caller);
        if (!strstr(answer, "full"))
            break;
    }
    assert_lacks(answer, "Please");
}

TEST(silent_connections_are_limited_too)
{
    struct served *served = *state;

    door_set(served->door, "callers_per_address", "1");
    served_start(served, ARGS("ssh"));
    for (int i = 0; i < 1 + 16; i++)
        served_read(served, served_connect(served, "ssh", HERE), "SSH-2.0-");
    assert_contains(last_words_to(served, "ssh", HERE), "This server is full.");
    served_read(served, served_connect(served, "ssh", ELSEWHERE), "SSH-2.0-");
}

TEST(there_is_only_so_long_to_log_in)
{
    struct served *served = *state;

    door_set(served->door, "login_seconds", "1");
    door_set(served->door, "rlogin_boards", "FAR=" HERE);
    served_start(served, ARGS("ssh", "telnet", "rlogin"));
    assert_contains(last_words_to(served, "telnet", HERE), "The time to log in is up.");
    last_words_to(served, "ssh", HERE);
    assert_string_equal(last_words_to(served, "rlogin", HERE), "");
}

TEST(a_caller_who_has_logged_in_outstays_that_time)
{
    struct served *served = *state;
    int caller;

    door_set(served->door, "login_seconds", "2");
    served_start(served, ARGS("telnet"));
    caller = served_connect(served, "telnet", HERE);
    served_send(caller, I_AM_UTF8 "guest\r");
    served_read(served, caller, "Ratings");
    assert_contains(last_words_to(served, "telnet", HERE), "The time to log in is up.");
    served_send(caller, "x");
    assert_contains(served_read(served, caller, NULL), "Thank you");
}

TEST(a_long_paste_is_slowed_and_the_call_goes_on)
{
    static char keys[RELAY_INPUT_BURST + 2 * RELAY_INPUT_RATE];
    struct served *served = *state;
    int64_t began_ms;
    int caller;

    memset(keys, 'a', sizeof keys);
    served_start(served, ARGS("telnet"));
    caller = reach_name_prompt(served, HERE);
    began_ms = clock_steady_ms();
    served_send_bytes(caller, keys, sizeof keys);
    served_send(caller, "\x15guest\r");
    served_read(served, caller, "Ratings");
    /* A slow machine only makes it longer. */
    assert_true(clock_steady_ms() - began_ms > 1900);
}

TEST(a_caller_who_reads_nothing_is_hung_up_on_and_delays_nobody)
{
    static char repaints[2000];
    struct served *served = *state;
    int frozen;

    memset(repaints, '\f', sizeof repaints);
    door_set(served->door, "stall_seconds", "1");
    served_start(served, ARGS("telnet"));
    frozen = reach_name_prompt(served, HERE);
    served_send_bytes(frozen, repaints, sizeof repaints);
    reach_name_prompt(served, HERE);
    served_wait_log(served, "hung up: no output was taken");
    assert_in_range(strlen(served_read(served, frozen, NULL)), 1, 512 * 1024);
}

static pid_t door_of(struct served *served, int64_t player)
{
    struct presences here = club_callers(served->door->club->club);
    pid_t pid = 0;

    for (size_t i = 0; i < here.count; i++) {
        if (here.rows[i].player == player)
            pid = here.rows[i].pid;
    }
    free(here.rows);
    assert_true(pid > 0);
    return pid;
}

TEST(a_crash_costs_one_caller_and_sigterm_loses_nothing)
{
    struct served *served = *state;
    struct standin *ada;
    struct standin *bo;

    served_set_password(served, "Ada");
    served_set_password(served, "Bo");
    served_start(served, ARGS("telnet"));
    ada = served_telnet(served, DIRECT);
    bo = served_telnet(served, DIRECT);
    served_log_in(ada, "Ada");
    served_log_in(bo, "Bo");
    kill(door_of(served, BO), SIGKILL);
    door_wait(bo, "Sorry, the door has failed.");
    assert_contains(door_log(served->door), "the door crashed with signal 9");

    bo = served_telnet(served, DIRECT);
    served_log_in(bo, "Bo");
    door_press(ada, "p", "Game 1,");
    standin_type(ada, "e4\ny");
    door_wait(bo, "1 game is waiting for you");
    served_stop(served);
    door_wait(ada, "The server is shutting down.");
    door_wait(bo, "The server is shutting down.");
    assert_string_equal(door_moves(served->door, 1), "e4");
    cli_ok(served->door->cli, "check");
}

TEST(a_locked_door_says_so)
{
    struct served *served = *state;

    served_start(served, ARGS("telnet"));
    cli_ok(served->door->cli, "lock");
    assert_contains(last_words_to(served, "telnet", HERE), "closed");
}

static void assert_fails(struct served *served, const char *const *args, int status,
                         const char *words)
{
    struct standin_result result = standin_run(
        &(struct standin_options){
            .program = served_program(served->door->scratch),
            .env = ARGS(door_format(served->door, "ZCHESS_HOME=%s", served->door->cli->home))},
        args, NULL);

    assert_int_equal(result.status, status);
    assert_contains(result.err, words);
    assert_string_equal(result.out, "");
    standin_result_free(&result);
}

TEST(a_server_that_cannot_start_says_why)
{
    struct served *served = *state;
    const char *taken;

    served_start(served, ARGS("telnet"));
    taken = door_format(served->door, HERE ":%s", served_port(served, "telnet"));
    assert_fails(served, ARGS("--telnet", taken), 3,
                 door_format(served->door, "cannot listen on %s", taken));
    assert_fails(served, ARGS("--rlogin", "0"), 1, "rlogin_boards");
    assert_fails(served, ARGS("--home", "/nonexistent", "--telnet", "0"), 1, "zchess setup");
    assert_fails(served, ARGS("--tlenet", "0"), 2, "zchessd --help");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        served_test(callers_are_limited_in_all_and_by_address),
        served_test(silent_connections_are_limited_too),
        served_test(there_is_only_so_long_to_log_in),
        served_test(a_caller_who_has_logged_in_outstays_that_time),
        served_test(a_long_paste_is_slowed_and_the_call_goes_on),
        served_test(a_caller_who_reads_nothing_is_hung_up_on_and_delays_nobody),
        served_test(a_crash_costs_one_caller_and_sigterm_loses_nothing),
        served_test(a_locked_door_says_so),
        served_test(a_server_that_cannot_start_says_why),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
