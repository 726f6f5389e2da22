/* A line belongs to a whole process, so this program starts itself, behind the stand-in host, as a
 * small door that reports what its line does. */
#include "../support/standin.h"
#include "../support/unit.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"
#include "zchess/host/line.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

enum {
    BLOCK_BYTES = 300000, /* more than a pty or a pipe holds */
};

static const enum standin_link links[] = {STANDIN_PTY, STANDIN_DETACHED_PTY, STANDIN_SOCKET,
                                          STANDIN_LISTENER, STANDIN_PIPES};

/* The door */

static void say(struct line *line, const char *text)
{
    line_write(line, text, strlen(text));
}

static void say_state(struct line *line, const char *event)
{
    struct termios modes = {0};
    int columns = 0;
    int rows = 0;
    char text[200];

    line_size(line, &columns, &rows);
    tcgetattr(STDIN_FILENO, &modes);
    say(line, text_format(text, sizeof text, "%s %dx%d tty=%d clocal=%d cts=%d type=%s.\r\n", event,
                          columns, rows, line_is_terminal(line), !!(modes.c_cflag & CLOCAL),
                          !!(modes.c_cflag & CRTSCTS), line_terminal_type(line)));
}

static char block_byte(size_t index)
{
    return (char)('a' + index % 23);
}

static bool send_block(struct line *line)
{
    char *block = memory_new(BLOCK_BYTES, 1);
    bool sent;

    for (size_t i = 0; i < BLOCK_BYTES; i++)
        block[i] = block_byte(i);
    sent = line_write(line, block, BLOCK_BYTES);
    free(block);
    return sent;
}

/* False to leave. */
static bool obey(struct line *line, unsigned char byte, bool commands)
{
    char text[8];
    size_t count;

    switch (commands ? byte : 0) {
    case 'q':
        return false;
    case 'b':
        send_block(line);
        return false;
    case 'f':
        fputs("flooding\n", stderr);
        while (send_block(line) && !line_gone_reason(line))
            continue;
        break;
    case 'i':
        say(line, "\xFF!");
        break;
    case 's':
        say_state(line, "state");
        break;
    case 't':
        if (line_read(line, text, 1, 20, &count) == LINE_TIMEOUT && count == 0)
            say(line, "timed out");
        break;
    default:
        say(line, text_format(text, sizeof text, "<%02x>", byte));
    }
    return true;
}

static void turn_on_flow_control(void)
{
    struct termios modes = {0};

    tcgetattr(STDIN_FILENO, &modes);
    modes.c_cflag |= CRTSCTS;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

static struct line_options read_options(char **args, bool *commands)
{
    struct line_options options = {.socket = -1};

    for (; *args; args++) {
        const char *equals = strchr(*args, '=');
        int number = equals ? (int)strtol(equals + 1, NULL, 10) : 0;

        if (strstr(*args, "socket="))
            options.socket = number;
        if (strstr(*args, "port="))
            options.connect_port = number;
        if (strstr(*args, "stall="))
            options.stall_ms = number;
        options.telnet |= strcmp(*args, "telnet") == 0;
        options.no_dcd |= strcmp(*args, "no_dcd") == 0;
        options.no_cts |= strcmp(*args, "no_cts") == 0;
        if (strcmp(*args, "with_cts") == 0)
            turn_on_flow_control();
        *commands &= strcmp(*args, "echo_only") != 0;
    }
    return options;
}

static bool is_nonblocking(int fd)
{
    return fd >= 0 && (fcntl(fd, F_GETFL) & O_NONBLOCK);
}

static int run_door(char **args)
{
    bool commands = true;
    struct line_options options = read_options(args, &commands);
    struct line *line;
    struct fault fault;
    enum status status = line_open(&options, &line, &fault);
    bool staying = true;

    if (status != STATUS_OK) {
        fputs(fault.text, stderr);
        return (int)status;
    }
    fprintf(stderr, "line: %s.\n", line_description(line));
    say_state(line, "ready");
    while (staying) {
        unsigned char bytes[16];
        size_t count;
        enum line_event event = line_read(line, bytes, sizeof bytes, -1, &count);

        if (event == LINE_RESIZED)
            say_state(line, "resized");
        staying = event != LINE_GONE;
        for (size_t i = 0; i < count && staying; i++)
            staying = obey(line, bytes[i], commands);
    }
    say(line, "bye");
    line_linger(line);
    fprintf(stderr, "gone: %s.\n", line_gone_reason(line) ? line_gone_reason(line) : "no");
    line_close(line);
    /* Any of these could be shared with a host. */
    if (is_nonblocking(STDIN_FILENO) || is_nonblocking(STDOUT_FILENO) ||
        is_nonblocking(options.socket))
        return EXIT_FAILURE;
    return EXIT_SUCCESS;
}

/* The tests */

static struct standin *prepare(struct standin_options options)
{
    options.program = "/proc/self/exe";
    return standin_new(&options);
}

static struct standin *call(struct standin_options options, const char *word)
{
    struct standin *host = prepare(options);
    char way[32] = "";

    if (options.link == STANDIN_SOCKET)
        text_format(way, sizeof way, "socket=%d", standin_handle(host));
    if (options.link == STANDIN_LISTENER)
        text_format(way, sizeof way, "port=%s", standin_port(host));
    standin_start(host, ARGS("door", way, options.telnet ? "telnet" : "", word));
    standin_wait_for(host, "ready");
    return host;
}

static struct standin *call_on(enum standin_link link)
{
    return call((struct standin_options){.link = link}, NULL);
}

static void assert_ends(struct standin *host, const char *report)
{
    assert_int_equal(standin_wait_exit(host), 0);
    assert_contains(standin_errors(host), report);
}

TEST(every_link_carries_raw_bytes)
{
    static const char *const described[] = {"terminal on standard input.",
                                            "terminal on standard input.", "inherited socket",
                                            "loopback port", "standard input and output."};

    for (size_t i = 0; i < COUNT_OF(links); i++) {
        struct standin *host = call_on(links[i]);

        assert_contains(standin_output(host), i < 2 ? "80x24 tty=1" : "0x0 tty=0");
        assert_lacks(standin_output(host), "\xFF");
        assert_lacks(standin_output(host), "\r\r");
        standin_mark(host);
        standin_send(host, "\x03\x13\x1a\r\n\0\xFF\xFB\x01iq", 11);
        assert_ends(host, "gone: no.");
        assert_string_equal(standin_output(host), "<03><13><1a><0d><0a><00><ff><fb><01>\xFF!bye");
        assert_contains(standin_errors(host), described[i]);
        standin_free(host);
    }
}

TEST(a_terminal_is_restored_and_keeps_type_ahead)
{
    struct standin *host = prepare((struct standin_options){0});

    standin_type(host, "12");
    standin_start(host, ARGS("door", "no_dcd"));
    standin_wait_for(host, "<31><32>");
    assert_false(standin_terminal_restored(host));
    standin_type(host, "q");
    assert_ends(host, "gone: no.");
    assert_true(standin_terminal_restored(host));
    standin_free(host);
}

TEST(carrier_and_flow_control_change_only_when_asked)
{
    struct standin *host = call((struct standin_options){0}, "with_cts");

    assert_contains(standin_screen(host), "clocal=0 cts=1");
    standin_free(host);
    host = prepare((struct standin_options){0});
    standin_start(host, ARGS("door", "with_cts", "no_cts", "no_dcd"));
    standin_wait_for(host, "clocal=1 cts=0");
    standin_free(host);
}

TEST(a_handle_that_is_no_socket_means_stdio)
{
    struct standin *host = call((struct standin_options){.link = STANDIN_PIPES}, "socket=2");

    assert_contains(standin_errors(host), "standard input and output");
    standin_free(host);
}

TEST(a_terminal_outranks_a_socket_unless_telnet_is_asked_for)
{
    struct standin *other = prepare((struct standin_options){.link = STANDIN_SOCKET});
    char way[32];

    /* Lets the doors below inherit this socket beside their terminal. */
    assert_return_code(fcntl(standin_handle(other), F_SETFD, 0), 0);
    text_format(way, sizeof way, "socket=%d", standin_handle(other));
    for (int telnet = 0; telnet < 2; telnet++) {
        struct standin *host = prepare((struct standin_options){0});

        standin_start(host, ARGS("door", way, telnet ? "telnet" : ""));
        if (telnet) {
            standin_type(other, "q");
            assert_ends(host, ", telnet.");
            assert_int_equal(standin_output_count(host), 0);
        } else {
            standin_wait_for(host, "tty=1");
        }
        standin_free(host);
    }
    standin_free(other);
}

TEST(a_read_times_out)
{
    struct standin *host = call_on(STANDIN_PTY);

    standin_type(host, "t");
    standin_wait_for(host, "timed out");
    assert_true(standin_is_running(host));
    standin_free(host);
}

TEST(each_signal_ends_the_visit_with_last_words)
{
    static const struct {
        int number;
        const char *report;
    } signals[] = {{SIGHUP, "gone: SIGHUP."},
                   {SIGTERM, "gone: SIGTERM."},
                   {SIGINT, "gone: SIGINT."},
                   {SIGQUIT, "gone: SIGQUIT."}};

    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct standin *host = call_on(STANDIN_PTY);

        standin_signal(host, signals[i].number);
        assert_ends(host, signals[i].report);
        assert_contains(standin_screen(host), "bye");
        assert_true(standin_terminal_restored(host));
        standin_free(host);
    }
}

TEST(sigalrm_is_left_alone)
{
    struct standin *host = call_on(STANDIN_PIPES);

    standin_signal(host, SIGALRM);
    assert_int_equal(standin_wait_exit(host), STANDIN_SIGNALLED + SIGALRM);
    standin_free(host);
}

TEST(a_closed_line_ends_the_visit)
{
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        struct standin *host = call_on(links[i]);

        standin_hang_up(host);
        assert_ends(host, i == 0 ? "gone: " : i == 1 ? "gone: hang-up." : "gone: end of input.");
        assert_lacks(standin_errors(host), "gone: no.");
        standin_free(host);
    }
}

TEST(input_before_the_end_is_delivered)
{
    struct standin *host = call_on(STANDIN_PIPES);

    standin_type(host, "12");
    standin_end_input(host);
    assert_ends(host, "gone: end of input.");
    assert_contains(standin_output(host), "<31><32>bye");
    standin_free(host);
}

TEST(a_long_write_arrives_whole_before_the_exit)
{
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        struct standin *host = call_on(links[i]);
        const char *output;
        size_t same = 0;

        standin_mark(host);
        /* The rest stays unread, which must not cost the host any output. */
        standin_type(host, "b...............................");
        assert_ends(host, "gone: no.");
        output = standin_output(host);
        while (same < BLOCK_BYTES && output[same] == block_byte(same))
            same++;
        assert_int_equal(same, BLOCK_BYTES);
        assert_string_equal(output + same, "bye");
        standin_free(host);
    }
}

static bool is_flooding(struct standin *host, void *unused)
{
    (void)unused;
    return strstr(standin_errors(host), "flooding");
}

static struct standin *call_and_freeze(enum standin_link link, const char *word)
{
    struct standin *host = call((struct standin_options){.link = link, .rows = 2}, word);

    standin_stall(host);
    standin_type(host, "f");
    standin_wait_until(host, is_flooding, NULL, "the flood");
    return host;
}

TEST(a_stalled_reader_is_given_up)
{
    static const enum standin_link kinds[] = {STANDIN_PTY, STANDIN_SOCKET, STANDIN_PIPES};
    struct standin *hosts[COUNT_OF(kinds)];

    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        hosts[i] = call_and_freeze(kinds[i], "stall=100");
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_ends(hosts[i], "gone: output stalled.");
        standin_free(hosts[i]);
    }
}

TEST(a_signal_or_hang_up_interrupts_a_blocked_write)
{
    struct standin *host = call_and_freeze(STANDIN_PTY, NULL);
    int64_t start_ms = clock_steady_ms();

    standin_signal(host, SIGTERM);
    assert_ends(host, "gone: SIGTERM.");
    assert_true(clock_steady_ms() - start_ms < LINE_STALL_MS / 2);
    assert_true(standin_terminal_restored(host));
    standin_free(host);

    host = call_and_freeze(STANDIN_PIPES, NULL);
    standin_hang_up(host);
    assert_ends(host, "gone: hang-up.");
    standin_free(host);
}

TEST(a_terminal_reports_its_new_size)
{
    struct standin *host = call((struct standin_options){.columns = 100, .rows = 30}, NULL);

    assert_contains(standin_screen(host), "ready 100x30");
    standin_resize(host, 132, 50);
    standin_wait_for(host, "resized 132x50");
    standin_free(host);
}

TEST(telnet_negotiates_and_escapes)
{
    struct standin *host =
        call((struct standin_options){.link = STANDIN_SOCKET, .telnet = true, .cp437 = true}, NULL);

    assert_memory_equal(standin_output(host), "\xFF\xFB\x01\xFF\xFB\x03\xFF\xFD\x03\xFF\xFB\0", 12);
    standin_wait_for(host, "resized 80x24");
    standin_wait_output(host, "\xFF\xFA\x18\x01\xFF\xF0");
    standin_type(host, "s");
    standin_wait_for(host, "type=syncterm.");
    standin_resize(host, 255, 40);
    standin_wait_for(host, "resized 255x40");
    standin_mark(host);
    standin_send(host, "\xFF\xF1\xFF\xFFi", 5);
    standin_wait_output(host, "!");
    assert_string_equal(standin_output(host), "<ff>\xFF\xFF!");
    standin_send(host, "\xFF\xFA\x1F\x7F\x00\x00\x19\xFF\xF0", 9);
    standin_wait_for(host, "resized 1000x25");
    standin_free(host);
}

TEST(telnet_ignores_options_that_were_not_agreed)
{
    static const char start_compressing[] = "\xFF\xFA\x56\xFF\xF0";
    struct standin *host =
        call((struct standin_options){.link = STANDIN_LISTENER, .telnet = true}, NULL);

    standin_send(host, start_compressing, strlen(start_compressing));
    standin_type(host, "123");
    standin_wait_for(host, "<31><32><33>");
    standin_free(host);
}

TEST(telnet_survives_any_bytes)
{
    static const char likely[] = "\xFF\xFF\xFF\xFF\xFF\xFA\xFA\xF0\xF0\xFB\xFC\xFD\xFE\x18\x1F\x27"
                                 "\x24\x46\x5D\x01\x02\x03";
    uint64_t seed = 5;

    for (int round = 0; round < 8; round++) {
        struct standin *host = prepare(
            (struct standin_options){.link = STANDIN_PIPES, .cp437 = true, .no_reports = true});
        char bytes[20000];

        for (size_t i = 0; i < sizeof bytes; i++) {
            if (unit_random(&seed) % 8)
                bytes[i] = likely[unit_random(&seed) % sizeof likely];
            else
                bytes[i] = (char)unit_random(&seed);
        }
        standin_start(host, ARGS("door", "telnet", "echo_only"));
        standin_send(host, bytes, sizeof bytes);
        standin_end_input(host);
        assert_ends(host, "gone: end of input.");
        standin_free(host);
    }
}

TEST(a_failed_connection_names_the_port)
{
    struct standin *host = prepare((struct standin_options){.link = STANDIN_LISTENER});
    struct line_options options = {.socket = -1, .connect_port = 65536};
    struct line *line;
    struct fault fault;

    assert_int_equal(line_open(&options, &line, &fault), STATUS_USAGE);
    options.connect_port = (int)strtol(standin_port(host), NULL, 10);
    standin_free(host);
    assert_int_equal(line_open(&options, &line, &fault), STATUS_SYSTEM);
    assert_contains(fault.text, "cannot connect to loopback port");
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_link_carries_raw_bytes),
        cmocka_unit_test(a_terminal_is_restored_and_keeps_type_ahead),
        cmocka_unit_test(carrier_and_flow_control_change_only_when_asked),
        cmocka_unit_test(a_handle_that_is_no_socket_means_stdio),
        cmocka_unit_test(a_terminal_outranks_a_socket_unless_telnet_is_asked_for),
        cmocka_unit_test(a_read_times_out),
        cmocka_unit_test(each_signal_ends_the_visit_with_last_words),
        cmocka_unit_test(sigalrm_is_left_alone),
        cmocka_unit_test(a_closed_line_ends_the_visit),
        cmocka_unit_test(input_before_the_end_is_delivered),
        cmocka_unit_test(a_long_write_arrives_whole_before_the_exit),
        cmocka_unit_test(a_stalled_reader_is_given_up),
        cmocka_unit_test(a_signal_or_hang_up_interrupts_a_blocked_write),
        cmocka_unit_test(a_terminal_reports_its_new_size),
        cmocka_unit_test(telnet_negotiates_and_escapes),
        cmocka_unit_test(telnet_ignores_options_that_were_not_agreed),
        cmocka_unit_test(telnet_survives_any_bytes),
        cmocka_unit_test(a_failed_connection_names_the_port),
    };

    if (argc > 1)
        return run_door(argv + 1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
