/* Every way in which a visit ends: its line in the log, and the state of the terminal. */
#include "../support/door.h"

#include "zchess/base/clock.h"

#include <signal.h>

#define QUIET_PTY ((struct standin_options){.link = STANDIN_DETACHED_PTY, .cp437 = true})

static void check_undone(const char *output, const char *change, const char *undoing)
{
    const char *last = NULL;

    for (const char *at = output; (at = strstr(at, change)); at++)
        last = at;
    if (last)
        assert_non_null(strstr(last, undoing));
}

static void check_restored(struct standin *host)
{
    const char *output = standin_output(host);

    assert_true(standin_terminal_restored(host));
    check_undone(output, ESC "[?1000h", ESC "[?1000l");
    check_undone(output, ESC "[?1006h", ESC "[?1006l");
    check_undone(output, ESC "[?1049h", ESC "[?1049l");
    check_undone(output, ESC "[?25l", ESC "[?25h");
    check_undone(output, "40m", ESC "[0m");
}

/* The log's only line must have the caller's name and these words. */
static void check_ended(struct door *door, struct standin *host, const char *name,
                        const char *words)
{
    const char *log;

    assert_int_equal(standin_wait_exit(host), 0);
    log = door_log(door);
    assert_contains(log, name);
    assert_contains(log, words);
    assert_string_equal(strchr(log, '\n'), "\n");
    assert_lacks(log, STANDIN_PASSWORD);
    scratch_write(door->scratch, "home/ZCHESS.LOG", "");
}

static struct standin *preview_a_move(struct door *door, struct standin_options options)
{
    struct standin *host = door_dial(door, options, ARGS(door_sys(door, "Ada"), "--game", "1"));

    door_wait(host, "Your move");
    door_press(host, "e4\n", "Play e4?");
    return host;
}

TEST(x_restores_the_terminal_and_is_not_logged)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");

    assert_false(standin_terminal_restored(host));
    assert_contains(standin_output(host), ESC "[?1000h");
    door_exit(host);
    check_restored(host);
    assert_lacks(standin_output(host), STANDIN_PASSWORD);
    assert_string_equal(door_log(door), "");
}

TEST(a_signal_alone_ends_the_visit_and_confirms_nothing)
{
    struct door *door = *state;
    struct standin *host = preview_a_move(door, QUIET_PTY);

    standin_signal(host, SIGHUP);
    check_ended(door, host, "Ada", "SIGHUP");
    check_restored(host);

    host = preview_a_move(door, QUIET_PTY);
    standin_signal(host, SIGTERM);
    check_ended(door, host, "Ada", "SIGTERM");
    check_restored(host);
    assert_string_equal(door_moves(door, 1), "");
}

TEST(a_closed_line_ends_the_visit_with_or_without_a_signal)
{
    static const enum standin_link links[] = {STANDIN_PTY, STANDIN_DETACHED_PTY, STANDIN_PIPES};
    struct door *door = *state;

    for (size_t i = 0; i < COUNT_OF(links); i++) {
        struct standin *host =
            preview_a_move(door, (struct standin_options){.link = links[i], .cp437 = true});

        standin_hang_up(host);
        check_ended(door, host, "Ada", "line dropped");
    }
    assert_string_equal(door_moves(door, 1), "");
}

TEST(a_closed_socket_ends_the_visit)
{
    struct door *door = *state;
    struct standin *host =
        door_line(door, (struct standin_options){.link = STANDIN_SOCKET, .cp437 = true});
    struct standin_caller caller = door_caller("Ada");

    caller.socket = true;
    caller.handle = standin_handle(host);
    standin_start(host, ARGS(standin_dropfile(door->scratch, "door32.sys", caller)));
    door_enter(host);
    door_press(host, "pmhalf a thou", "half a thou");
    standin_hang_up(host);
    check_ended(door, host, "Ada", "line dropped");
}

TEST(a_move_confirmed_just_before_the_end_of_input_is_kept)
{
    struct door *door = *state;
    struct standin *host =
        preview_a_move(door, (struct standin_options){.link = STANDIN_PIPES, .cp437 = true});

    standin_type(host, "y");
    standin_end_input(host);
    check_ended(door, host, "Ada", "end of input");
    assert_string_equal(door_moves(door, 1), "e4");
}

TEST(a_move_that_was_acknowledged_survives_sigkill)
{
    struct door *door = *state;
    struct standin *host;

    /* The killed door is to be the database's only user, as on a quiet board. */
    fixture_close(door->club);
    door->club = NULL;
    host = preview_a_move(door, BBS);
    door_press(host, "y", "Waiting for Bo");
    standin_signal(host, SIGKILL);
    assert_int_equal(standin_wait_exit(host), STANDIN_SIGNALLED + SIGKILL);
    host = door_board(door, "Bo", 1);
    assert_says(host, "1. e4");
    door_press(host, "e5\ny", "Waiting for Ada");
}

TEST(silence_gets_a_warning_and_then_ends_the_visit)
{
    struct door *door = *state;
    struct standin *host;

    door_set(door, "idle_seconds", "2");
    host = door_dial(door, QUIET_PTY, ARGS(door_sys(door, "Ada"), "--game", "1"));
    check_ended(door, host, "Ada", "idle");
    check_restored(host);
    assert_contains(standin_output(host), "\a");
    assert_says(host, "idle too long");
}

TEST(no_key_at_the_key_check_returns_to_the_bbs)
{
    struct door *door = *state;
    struct standin *host;

    door_set(door, "key_check_seconds", "1");
    host = door_dial(door, QUIET_PTY, ARGS(door_sys(door, "Ada")));
    check_ended(door, host, "Ada", "key check");
    check_restored(host);
    assert_says(host, "No key");
}

TEST(without_logging_there_is_no_key_check_and_no_log)
{
    struct door *door = *state;
    struct standin *host;

    door_set(door, "logging", "0");
    door_set(door, "key_check_seconds", "1");
    door_set(door, "idle_seconds", "2");
    host = door_dial(door, QUIET_PTY, ARGS(door_sys(door, "Ada")));
    assert_int_equal(standin_wait_exit(host), 0);
    assert_says(host, "idle too long");
    assert_string_equal(door_log(door), "");
}

TEST(the_visit_ends_with_the_bbss_time)
{
    struct door *door = *state;
    const char *text;
    const char *seconds;
    struct standin *host;

    standin_dropfile(door->scratch, "CHAIN.TXT", door_caller("Ada"));
    text = scratch_read(door->scratch, "CHAIN.TXT");
    seconds = strstr(text, "\n3600\r");
    assert_non_null(seconds);
    text = door_format(door, "%.*s\n1%s", (int)(seconds - text), text, strchr(seconds, '\r'));
    host = door_dial(door, QUIET_PTY,
                     ARGS(scratch_write(door->scratch, "CHAIN.TXT", text), "--game", "1"));
    check_ended(door, host, "Ada", "out of time");
    check_restored(host);
    assert_says(host, "time is up");
}

TEST(the_daily_limit_counts_all_of_a_days_visits)
{
    struct door *door = *state;
    struct club_fixture *club = door->club;
    int64_t left;

    door_set(door, "daily_minutes", "1");
    club->home.config.daily_minutes = 1;
    assert_ok(club, club_spend_seconds(club->club, ADA, MINUTE_SECONDS - 1));
    for (int visit = 0; visit < 2; visit++) {
        struct standin *host = door_dial(door, QUIET_PTY, ARGS(door_sys(door, "Ada")));

        check_ended(door, host, "Ada", "out of time");
        check_restored(host);
        assert_ok(club, club_seconds_left(club->club, ADA, &left));
        assert_int_equal(left, 0);
    }
    assert_says(door_call(door, "Bo"), "1 min");
}

TEST(ctrl_c_ends_a_local_visit_but_not_a_call)
{
    struct door *door = *state;
    struct standin *host = door_dial(door, DIRECT, ARGS("--local"));

    door_enter(host);
    standin_type(host, "\x03");
    check_ended(door, host, "Sysop", "interrupted");
    check_restored(host);
    door_press(door_call(door, "Ada"), "\x03\x1A\x13p", "Your move");
}

TEST(a_caller_is_warned_when_time_is_short)
{
    struct door *door = *state;
    struct standin_caller caller = door_caller("Ada");
    struct standin *host;

    caller.minutes = 2;
    host = door_dial(door, BBS,
                     ARGS(standin_dropfile(door->scratch, "DOOR.SYS", caller), "--game", "1"));
    door_wait(host, "nearly up");
    door_press(host, "e4\ny", "Waiting for Bo");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(x_restores_the_terminal_and_is_not_logged, game),
        door_test(a_signal_alone_ends_the_visit_and_confirms_nothing, game),
        door_test(a_closed_line_ends_the_visit_with_or_without_a_signal, game),
        door_test(a_closed_socket_ends_the_visit, game),
        door_test(a_move_confirmed_just_before_the_end_of_input_is_kept, game),
        door_test(a_move_that_was_acknowledged_survives_sigkill, game),
        door_test(silence_gets_a_warning_and_then_ends_the_visit, game),
        door_test(no_key_at_the_key_check_returns_to_the_bbs, game),
        door_test(without_logging_there_is_no_key_check_and_no_log, game),
        door_test(the_visit_ends_with_the_bbss_time, game),
        door_test(the_daily_limit_counts_all_of_a_days_visits, game),
        door_test(ctrl_c_ends_a_local_visit_but_not_a_call, game),
        door_test(a_caller_is_warned_when_time_is_short, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
