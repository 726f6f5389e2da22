#include "../../src/server/web.h"
#include "../support/website.h"
#include "zchess/base/clock.h"

#include <poll.h>
#include <stdio.h>

#define GET_ROOT "GET / HTTP/1.1\r\nHost: localhost\r\n"

TEST(every_reply_has_its_safeguards)
{
    struct website *site = *state;
    const char *response;

    website_start(site);
    response = website_get(site, "/nothing", 404);
    assert_contains(response, "default-src 'none'; script-src 'self'; style-src 'self';");
    assert_contains(response, "frame-ancestors 'none'");
    assert_contains(response, "X-Content-Type-Options: nosniff");
    assert_lacks(response, "Access-Control");
    assert_contains(website_get(site, "/", 200), "script-src 'self'; style-src 'self' 'unsafe");
    assert_contains(website_get(site, "/api/ratings", 200), "Access-Control-Allow-Origin: *");
}

static void serve_big_file(struct website *site)
{
    door_set(site->door, "web_assets", "web");
    scratch_write(site->cli->scratch, "home/web/big.js", door_format(site->door, "%03000000d", 1));
    website_start(site);
}

TEST(a_large_file_comes_whole_and_then_only_if_it_has_changed)
{
    struct website *site = *state;
    const char *response;
    const char *tag;

    serve_big_file(site);
    response = website_get(site, "/assets/big.js", 200);
    assert_int_equal(strlen(website_body(response)), 3000000);
    tag = strstr(response, "ETag: ") + strlen("ETag: ");
    tag = door_format(site->door, "GET /assets/big.js HTTP/1.1\r\nIf-None-Match: %.*s\r\n\r\n",
                      (int)strcspn(tag, "\r"), tag);
    assert_contains(website_ask(site, tag), "HTTP/1.1 304 ");
    assert_string_equal(website_body(website_ask(site, tag)), "");
    scratch_write(site->cli->scratch, "home/web/big.js", "new");
    assert_string_equal(website_body(website_ask(site, tag)), "new");
}

TEST(assets_come_only_from_their_folder)
{
    struct website *site = *state;
    const char *outside = scratch_write(site->cli->scratch, "home/secret.txt", "hush");

    door_set(site->door, "web_assets", "web");
    scratch_write(site->cli->scratch, "home/web/play.js", "");
    website_start(site);
    website_get(site, "/assets/../secret.txt", 404);
    website_get(site, "/assets/..%2Fsecret.txt", 404);
    website_get(site, door_format(site->door, "/assets/%s", outside), 404);
    website_get(site, "/assets/", 404);
}

TEST(a_connection_carries_one_reading_request)
{
    struct website *site = *state;
    const char *response;

    website_start(site);
    response = website_ask(site, "HEAD /ratings HTTP/1.1\r\n\r\n");
    assert_contains(response, "HTTP/1.1 200 ");
    assert_string_equal(website_body(response), "");
    response = website_ask(site, "POST /games/1 HTTP/1.1\r\nContent-Length: 9000\r\n\r\nmove=e4");
    assert_contains(response, "HTTP/1.1 405 ");
    assert_contains(response, "Allow: GET, HEAD");
    assert_contains(website_ask(site, "DELETE /games/1 HTTP/1.1\r\n\r\n"), "HTTP/1.1 405 ");
    assert_lacks(website_body(website_ask(site, GET_ROOT "\r\n" GET_ROOT "\r\n")), "HTTP/1.1");
    assert_contains(website_ask(site, GET_ROOT "Connection: Upgrade\r\nUpgrade: h2c\r\n\r\n"),
                    "HTTP/1.1 200 ");
}

TEST(what_is_not_a_request_is_hung_up_on)
{
    struct website *site = *state;

    door_set(site->door, "login_seconds", "2");
    website_start(site);
    assert_lacks(website_ask(site, door_format(site->door, GET_ROOT "Cookie: %0*d\r\n\r\n",
                                               WEB_HEADER_BYTES, 1)),
                 " 200 ");
    assert_lacks(website_ask(site, "SSH-2.0-OpenSSH\r\n\r\n"), " 200 ");
    assert_string_equal(website_ask(site, GET_ROOT), "");
    website_get(site, "/", 200);
}

TEST(replies_that_are_not_taken_give_up_their_connections)
{
    struct website *site = *state;
    int64_t give_up_ms = clock_steady_ms() + STANDIN_DEADLINE_MS;

    door_set(site->door, "stall_seconds", "1");
    door_set(site->door, "callers_per_address", "1");
    serve_big_file(site);
    for (int i = 0; i < 1 + SPARE_CONNECTIONS_PER_ADDRESS; i++)
        website_connect(site, "GET /assets/big.js HTTP/1.1\r\n\r\n");
    while (!strstr(website_ask(site, GET_ROOT "\r\n"), "HTTP/1.1 200 ")) {
        assert_true(clock_steady_ms() < give_up_ms);
        poll(NULL, 0, 100);
    }
}

TEST(a_pages_command_stands_back_and_its_death_is_a_503)
{
    struct website *site = *state;
    struct scratch *scratch = site->cli->scratch;
    struct standin *server;

    /* Beside a copy of zchessd, a zchess that tells its limits and dies as the kernel would have
     * it. */
    scratch_write(scratch, "bin/zchess",
                  "#!/bin/sh\necho \"CPU $(ulimit -t), nice $(nice).\" >&2\nkill -KILL $$\n");
    assert_int_equal(cli_shell(site->cli,
                               door_format(site->door, "chmod +x bin/zchess && cp '%s' bin",
                                           served_program(scratch)),
                               NULL),
                     0);
    server = door_dial(site->door,
                       (struct standin_options){.program = scratch_path(scratch, "bin/zchessd"),
                                                .link = STANDIN_PIPES},
                       ARGS("--web", "0"));
    standin_wait_output(server, "web on ");
    site->served->server = server;
    site->served->announced = door_format(site->door, "%s", standin_output(server));
    website_get(site, "/ratings", 503);
    assert_contains(door_log(site->door), "CPU 10, nice 1");
}

TEST(one_address_cannot_take_every_connection)
{
    struct website *site = *state;

    door_set(site->door, "callers_per_address", "1");
    website_start(site);
    for (int i = 0; i < 1 + SPARE_CONNECTIONS_PER_ADDRESS; i++)
        website_connect(site, "");
    assert_contains(website_ask(site, ""), "HTTP/1.1 503 ");
}

TEST(a_fault_in_the_records_is_logged_and_not_shown)
{
    struct website *site = *state;

    website_start(site);
    assert_int_equal(rename(scratch_path(site->cli->scratch, "home/players"),
                            scratch_path(site->cli->scratch, "moved")),
                     0);
    scratch_write(site->cli->scratch, "home/players/zchess.db",
                  door_format(site->door, "%05000d", 1));
    assert_lacks(website_get(site, "/ratings", 503), "zchess.db");
    assert_contains(door_log(site->door), "cannot make a page");
}

static int fetch_trusting(struct website *site, const char *name)
{
    return cli_shell(site->cli,
                     door_format(site->door, "curl -sf --cacert home/%s.crt %s | grep -q '\"Ada\"'",
                                 name, website_url(site, "/api/games/1")),
                     NULL);
}

TEST(https_takes_a_renewed_certificate_without_a_restart)
{
    struct website *site = *state;

    website_use_certificate(site, "new");
    website_use_certificate(site, "old");
    website_start(site);
    assert_int_equal(fetch_trusting(site, "old"), 0);
    assert_int_not_equal(fetch_trusting(site, "new"), 0);
    assert_lacks(website_ask(site, GET_ROOT "\r\n"), " 200 ");
    assert_int_equal(
        cli_shell(site->cli, "cd home && cp new.crt old.crt && cp new.key old.key", NULL), 0);
    assert_int_equal(fetch_trusting(site, "new"), 0);
    assert_int_equal(remove(scratch_path(site->cli->scratch, "home/old.crt")), 0);
    assert_lacks(website_ask(site, GET_ROOT "\r\n"), " 200 ");
    assert_contains(door_log(site->door), "check web_certificate");
}

TEST(bad_settings_are_named_before_anything_listens)
{
    static const char *const cases[][3] = {
        {"web_key", "other.key", "it is not that certificate's key"},
        {"web_key", "gone.key", "gone.key: No such file"},
        {"web_certificate", "ZCHESS.CFG", "it is not a PEM certificate"},
        {"web_key", "", "set both web_certificate and web_key"},
        {"web_origins", "club.test", "web_origins: 'club.test'"},
        {"web_proxy", "nginx", "web_proxy"},
    };
    struct website *site = *state;

    website_use_certificate(site, "other");
    website_use_certificate(site, "club");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        door_set(site->door, cases[i][0], cases[i][1]);
        assert_contains(website_refusal(site), cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        website_test(every_reply_has_its_safeguards),
        website_test(a_large_file_comes_whole_and_then_only_if_it_has_changed),
        website_test(assets_come_only_from_their_folder),
        website_test(a_connection_carries_one_reading_request),
        website_test(what_is_not_a_request_is_hung_up_on),
        website_test(replies_that_are_not_taken_give_up_their_connections),
        website_test(a_pages_command_stands_back_and_its_death_is_a_503),
        website_test(one_address_cannot_take_every_connection),
        website_test(a_fault_in_the_records_is_logged_and_not_shown),
        website_test(https_takes_a_renewed_certificate_without_a_restart),
        website_test(bad_settings_are_named_before_anything_listens),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
