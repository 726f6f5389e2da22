/* Addresses, seats and greetings. Nothing here opens a socket. */
#include "../../src/server/plan.h"
#include "../../src/server/rlogin.h"
#include "../../src/server/seats.h"
#include "../support/standin.h"
#include "../support/unit.h"
#include "zchess/base/memory.h"

static struct address address(const char *text)
{
    struct address parsed;

    assert_true(address_parse(text, &parsed));
    return parsed;
}

static void assert_plan(const char *const *words, const struct config *config, const char *wanted)
{
    struct plan plan = {0};
    struct buf text = {0};
    struct fault fault;

    assert_int_equal(plan_read_options(&plan, words, &fault), STATUS_OK);
    assert_int_equal(plan_read_settings(&plan, config, &fault), STATUS_OK);
    for (size_t i = 0; i < plan.count; i++)
        buf_printf(&text, "%s %s; ", plan.port[i].protocol->name,
                   endpoint_text(&plan.port[i].at, (char[ADDRESS_BYTES]){0}));
    assert_string_equal(buf_text(&text), wanted);
    buf_free(&text);
}

TEST(options_outrank_settings_which_outrank_the_usual_ports)
{
    static struct config config;

    config_init(&config);
    assert_plan(ARGS("--home", "x"), &config,
                "ssh 127.0.0.1:2222; telnet 127.0.0.1:2323; web 127.0.0.1:8080; ");
    text_copy(config.ssh_listen, sizeof config.ssh_listen, "127.0.0.1:22,  [::1]:22");
    assert_plan(ARGS("--home=x"), &config, "ssh 127.0.0.1:22; ssh [::1]:22; ");
    assert_plan(ARGS("--telnet", "23", "--rlogin=LocalHost:513"), &config,
                "telnet 127.0.0.1:23; rlogin 127.0.0.1:513; ");
}

TEST(a_bad_address_is_named)
{
    static const char *const bad[] = {":23",  "127.0.0.1",       "127.0.0.1:",   "::1:23",  "[::1]",
                                      "[]:1", "127.0.0.1:65536", "127.0.0.1:-1", "name:23", "[:"};
    struct fault fault;

    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(plan_read_options(&(struct plan){0}, ARGS("--ssh", bad[i]), &fault),
                         STATUS_REFUSED);
        assert_contains(fault.text, "--ssh");
        assert_contains(fault.text, bad[i]);
    }
    assert_int_equal(plan_read_options(&(struct plan){0}, ARGS("--ssh"), &fault), STATUS_USAGE);
    assert_int_equal(plan_read_options(&(struct plan){0},
                                       ARGS("--web", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17"),
                                       &fault),
                     STATUS_REFUSED);
}

TEST(root_may_serve_only_loopback)
{
    static const struct {
        const char *at;
        enum status for_root;
    } cases[] = {
        {"127.0.0.1:23", STATUS_OK},
        {"127.9.9.9:23", STATUS_OK},
        {"[::1]:23", STATUS_OK},
        {"0.0.0.0:23", STATUS_REFUSED},
        {"[::]:23", STATUS_REFUSED},
        {"192.0.2.1:23", STATUS_REFUSED},
        {"[2001:db8::1]:23", STATUS_REFUSED},
        {"[::ffff:192.0.2.1]:23", STATUS_REFUSED},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct plan plan = {0};
        struct fault fault;

        assert_int_equal(
            plan_read_options(&plan, ARGS("--ssh", "22", "--telnet", cases[i].at), &fault),
            STATUS_OK);
        assert_int_equal(plan_check_user(&plan, 1000, &fault), STATUS_OK);
        assert_int_equal(plan_check_user(&plan, 0, &fault), cases[i].for_root);
    }
}

static enum seat_result take(struct seats *seats, size_t slot, const char *from)
{
    struct address parsed = address(from);

    return seats_take(seats, slot, &parsed);
}

TEST(an_ipv6_network_counts_as_one_address)
{
    struct seats *seats = seats_new(8, 3, 1);

    assert_int_equal(take(seats, 0, "2001:db8::1"), SEAT_TAKEN);
    assert_int_equal(take(seats, 1, "2001:db8::ffff:2"), SEAT_CROWDED);
    assert_int_equal(take(seats, 1, "2001:db8:0:1::1"), SEAT_TAKEN);
    assert_int_equal(seats_take(seats, 2, NULL), SEAT_TAKEN);
    assert_int_equal(seats_take(seats, 3, NULL), SEAT_FULL);
    seats_leave(seats, 0);
    assert_int_equal(take(seats, 3, "2001:db8::2"), SEAT_TAKEN);
    seats_free(seats);
}

static const char *tag_for(const struct calling_boards *boards, const char *from)
{
    struct address parsed = address(from);
    const struct calling_board *board = calling_boards_find(boards, &parsed);

    return board ? board->tag : "";
}

TEST(calling_boards_are_read_as_people_write_them)
{
    static const char *const bad[] = {"",
                                      "FAR",
                                      "=127.0.0.1",
                                      "F-R=127.0.0.1",
                                      "NINELETTE=127.0.0.1",
                                      "FAR=host",
                                      "FAR=127.0.0.1/33",
                                      "FAR=0.0.0.0/0"};
    struct calling_boards boards = {0};
    struct fault fault;

    assert_int_equal(calling_boards_parse("far = 192.0.2.7,Near=192.0.2.128/25  V6=2001:db8::/32,",
                                          &boards, &fault),
                     STATUS_OK);
    assert_string_equal(tag_for(&boards, "192.0.2.7"), "FAR");
    assert_string_equal(tag_for(&boards, "192.0.2.127"), "");
    assert_string_equal(tag_for(&boards, "192.0.2.255"), "NEAR");
    assert_string_equal(tag_for(&boards, "2001:db8:5::1"), "V6");
    free(boards.rows);
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        boards = (struct calling_boards){0};
        assert_int_equal(calling_boards_parse(bad[i], &boards, &fault), STATUS_REFUSED);
        assert_contains(fault.text, "rlogin_boards");
        free(boards.rows);
    }
}

TEST(a_greeting_may_come_in_pieces_but_not_run_on)
{
    static const char whole[] = "\0secret\0Ada\0ansi/9600";
    char endless[1 + RLOGIN_FIELD_BYTES] = "";
    struct rlogin_greeting greeting;

    for (size_t len = 0; len < sizeof whole; len++)
        assert_int_equal(rlogin_parse(whole, len, &greeting), RLOGIN_PARTIAL);
    assert_int_equal(rlogin_parse(whole, sizeof whole, &greeting), RLOGIN_WHOLE);
    assert_string_equal(greeting.name, "Ada");
    assert_string_equal(greeting.terminal, "ansi/9600");
    assert_int_equal(greeting.len, sizeof whole);
    memset(endless + 1, 'a', sizeof endless - 1);
    assert_int_equal(rlogin_parse(endless, sizeof endless, &greeting), RLOGIN_BAD);
}

TEST(a_windows_size_is_picked_out_of_the_typing)
{
    static const char sent[] = "e4\xFF\xFF\xFFss\0\x19\1\2\0\0\0\0y";
    struct rlogin_piece size = rlogin_next_piece(sent + 3, sizeof sent - 4);

    assert_int_equal(rlogin_next_piece(sent, sizeof sent - 1).len, 3);
    assert_true(size.is_size);
    assert_int_equal(size.len, 12);
    assert_int_equal(size.rows, 25);
    assert_int_equal(size.columns, 258);
    for (size_t len = 0; len < size.len; len++)
        assert_int_equal(rlogin_next_piece(sent + 3, len).len, len < 4 ? len : 0);
}

TEST(a_door_takes_only_a_whole_message)
{
    const struct caller sent = {"rlogin", "127.0.0.1", "", "FAR", "Ada"};
    struct caller got = {0};
    struct buf message = {0};

    caller_encode(&sent, &message);
    assert_true(caller_decode(message.data, message.len, &got));
    assert_memory_equal(&got, &sent, sizeof got);
    for (size_t len = 0; len < message.len; len++)
        assert_false(caller_decode(message.data, len, &got));
    assert_false(caller_decode(message.data, message.len + 1, &got));
    buf_free(&message);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_outrank_settings_which_outrank_the_usual_ports),
        cmocka_unit_test(a_bad_address_is_named),
        cmocka_unit_test(root_may_serve_only_loopback),
        cmocka_unit_test(an_ipv6_network_counts_as_one_address),
        cmocka_unit_test(calling_boards_are_read_as_people_write_them),
        cmocka_unit_test(a_greeting_may_come_in_pieces_but_not_run_on),
        cmocka_unit_test(a_windows_size_is_picked_out_of_the_typing),
        cmocka_unit_test(a_door_takes_only_a_whole_message),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
