/* The WebSocket, spoken frame by frame. */
#include "../../src/server/web_call.h"
#include "../support/website.h"
#include "zchess/base/clock.h"

#include <signal.h>
#include <sys/socket.h>

#define HELLO "{\"columns\": 80, \"rows\": 24}"

enum opcode {
    TEXT = 1,
    BINARY = 2,
    CLOSE = 8,
};

enum {
    FINAL = 0x80,
    MASKED = 0x80,
    LONG_LENGTH = 126,
};

static const char *upgrade(struct website *site, const char *headers)
{
    return door_format(site->door,
                       "GET /door HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
                       "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                       "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n%s\r\n",
                       headers);
}

static void receive(int fd, void *bytes, size_t len)
{
    if (len > 0)
        assert_int_equal(recv(fd, bytes, len, MSG_WAITALL), len);
}

/* The mask is zero, so the bytes go as they are. */
static void say(int fd, enum opcode opcode, const char *text)
{
    size_t len = strlen(text);
    const uint8_t head[8] = {(uint8_t)(FINAL | opcode), MASKED | LONG_LENGTH, (uint8_t)(len >> 8),
                             (uint8_t)len};

    send(fd, head, sizeof head, MSG_NOSIGNAL | MSG_MORE);
    send(fd, text, len, MSG_NOSIGNAL);
}

static int connect_from(struct website *site, const char *address)
{
    int fd = website_connect(site, upgrade(site, door_format(site->door,
                                                             "Origin: http://localhost\r\n"
                                                             "X-Forwarded-For: %s\r\n",
                                                             address)));
    struct buf head = {0};

    for (char byte = 0; !strstr(buf_text(&head), "\r\n\r\n"); buf_add_char(&head, byte))
        receive(fd, &byte, 1);
    assert_contains(head.data, "HTTP/1.1 101 ");
    buf_free(&head);
    return fd;
}

static int call_from(struct website *site, const char *address, const char *hello)
{
    int fd = connect_from(site, address);

    say(fd, TEXT, hello);
    return fd;
}

/* Reads until messages of that kind hold `part`, and returns them. */
static const char *hear(struct website *site, int fd, enum opcode opcode, const char *part)
{
    static char payload[UINT16_MAX];
    int64_t deadline_ms = clock_steady_ms() + STANDIN_DEADLINE_MS;
    struct buf heard = {0};

    while (!strstr(buf_text(&heard), part)) {
        uint8_t head[2];
        size_t len;
        int kind;

        if (recv(fd, head, sizeof head, MSG_WAITALL) != sizeof head ||
            clock_steady_ms() > deadline_ms)
            fail_msg("'%s' did not come, after: %s", part, buf_text(&heard));
        kind = head[0] & ~FINAL;
        len = head[1];
        if (len == LONG_LENGTH) {
            receive(fd, head, sizeof head);
            len = (size_t)head[0] << 8 | head[1];
        }
        receive(fd, payload, len);
        if (kind == (int)opcode)
            buf_add(&heard, payload, len);
    }
    return scratch_keep(site->cli->scratch, buf_take(&heard));
}

static void expect_close(struct website *site, int fd, enum call_close code, const char *words)
{
    const uint8_t *payload = (const uint8_t *)hear(site, fd, CLOSE, words);

    assert_int_equal(payload[0] << 8 | payload[1], code);
    served_hang_up(site->served, fd);
}

TEST(another_sites_page_cannot_open_the_door)
{
    struct website *site = *state;

    website_start(site);
    assert_contains(website_ask(site, upgrade(site, "Origin: http://other.test\r\n")), " 403 ");
    assert_contains(website_ask(site, upgrade(site, "")), " 403 ");
    assert_contains(door_log(site->door), "'http://other.test'");
}

TEST(a_call_ends_with_a_code_that_says_whether_to_try_again)
{
    struct website *site = *state;
    int leaver;
    int stayer;

    website_start(site);
    leaver = call_from(site, "", HELLO);
    stayer = call_from(site, "", HELLO);
    hear(site, leaver, BINARY, "Name:");
    hear(site, stayer, BINARY, "Name:");
    say(leaver, BINARY, "\x1b");
    expect_close(site, leaver, CLOSE_LEFT, "Your call has ended.");
    standin_signal(site->served->server, SIGTERM);
    expect_close(site, stayer, CLOSE_STOPPING, "The server has stopped.");
}

TEST(a_bad_message_ends_the_call_with_its_reason)
{
    struct website *site = *state;
    int fd;

    website_start(site);
    expect_close(site, call_from(site, "", "hello"), CLOSE_BAD_MESSAGE, "must be JSON");
    expect_close(site, call_from(site, "", "{\"columns\": \"80\", \"rows\": 24}"),
                 CLOSE_BAD_MESSAGE, "must be JSON");
    expect_close(site,
                 call_from(site, "", door_format(site->door, "%*s", WEB_MESSAGE_BYTES + 1, HELLO)),
                 CLOSE_BAD_MESSAGE, "too long");
    fd = connect_from(site, "");
    say(fd, BINARY, "Ada\r");
    expect_close(site, fd, CLOSE_BAD_MESSAGE, "first message");

    fd = call_from(site, "", "{\"columns\": -1, \"rows\": 99999999}");
    hear(site, fd, BINARY, "Name:");
    say(fd, BINARY, door_format(site->door, "%0*d", RELAY_INPUT_BURST + RELAY_INPUT_RATE, 1));
    say(fd, BINARY, "\x15guest\r");
    hear(site, fd, BINARY, "Ratings");
}

TEST(callers_behind_a_proxy_count_by_their_own_addresses)
{
    struct website *site = *state;
    int first;
    int second;

    door_set(site->door, "web_proxy", "127.0.0.1");
    door_set(site->door, "callers_per_address", "1");
    door_set(site->door, "max_callers", "2");
    website_start(site);
    first = call_from(site, "192.0.2.1", HELLO);
    hear(site, first, BINARY, "Name:");
    expect_close(site, call_from(site, "192.0.2.1", HELLO), CLOSE_BUSY, "from your address");
    second = call_from(site, "192.0.2.2", HELLO);
    hear(site, second, BINARY, "Name:");
    expect_close(site, call_from(site, "192.0.2.3", HELLO), CLOSE_BUSY, "full");
    website_get(site, "/ratings", 200);
}

TEST(the_browser_gets_neither_rip_nor_zmodem)
{
    struct website *site = *state;
    struct standin *bbs = door_call(site->door, "Ada");
    const char *heard;
    int fd;

    door_press(bbs, "&d", "RIP 1.54");
    standin_mark(bbs);
    standin_type(bbs, "r");
    standin_wait_output(bbs, "!|");
    served_set_password(site->served, "Ada");
    website_start(site);
    fd = call_from(site, "", HELLO);
    hear(site, fd, BINARY, "Name:");
    say(fd, BINARY, "Ada\r" SERVED_PASSWORD "\r");
    heard = hear(site, fd, BINARY, "Downloads");
    assert_lacks(heard, "!|");
    assert_contains(heard, "─");
    say(fd, BINARY, "dm");
    assert_lacks(hear(site, fd, BINARY, "[Event"), "ZC_BW.ZIP");
}

static void come_back(struct website *site, const char *ticket, const char *greeting)
{
    int fd = call_from(
        site, "",
        door_format(site->door, "{\"columns\": 80, \"rows\": 24, \"ticket\": \"%s\"}", ticket));

    hear(site, fd, BINARY, greeting);
    served_hang_up(site->served, fd);
}

TEST(a_ticket_stands_for_the_password_until_that_changes)
{
    struct website *site = *state;
    const char *ticket;
    int fd;

    served_set_password(site->served, "Ada");
    website_start(site);
    fd = call_from(site, "", HELLO);
    hear(site, fd, BINARY, "Name:");
    say(fd, BINARY, "Ada\r" SERVED_PASSWORD "\r");
    ticket = door_format(
        site->door, "%s",
        json_string_value(json_object_get(
            cli_parse(site->cli, strrchr(hear(site, fd, TEXT, "ticket"), '{')), "ticket")));
    served_hang_up(site->served, fd);
    come_back(site, ticket, "Ada");
    come_back(site, door_format(site->door, "%s1", ticket), "Name:");
    site->cli->input = "another password\n";
    cli_ok(site->cli, "player", "password", "Ada");
    come_back(site, ticket, "Name:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        website_test(another_sites_page_cannot_open_the_door),
        website_test(a_call_ends_with_a_code_that_says_whether_to_try_again),
        website_test(a_bad_message_ends_the_call_with_its_reason),
        website_test(callers_behind_a_proxy_count_by_their_own_addresses),
        website_test(the_browser_gets_neither_rip_nor_zmodem),
        website_test(a_ticket_stands_for_the_password_until_that_changes),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
