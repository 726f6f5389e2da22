#include "../../src/server/web.h"
#include "../support/unit.h"

static bool allows(const char *origin, const char *host, bool tls, bool local, const char *list)
{
    return web_origin_is_allowed(&(struct web_handshake){origin, host, tls, local}, list);
}

TEST(a_page_may_call_the_host_that_served_it)
{
    assert_true(allows("http://club.test:8080", "club.test:8080", false, false, ""));
    assert_true(allows("https://Club.Test", "club.test", false, false, ""));
    assert_true(allows("https://club.test", "club.test", true, true, ""));
    assert_false(allows("http://club.test", "club.test", true, false, ""));
    assert_false(allows("http://club.test:81", "club.test:8080", false, false, ""));
    assert_false(allows("http://club.test.other.test", "club.test", false, false, ""));
    assert_false(allows("null", "null", false, false, ""));
    assert_false(allows("", "", false, false, ""));
    assert_false(allows("http://", "", false, false, ""));
}

TEST(on_loopback_only_a_number_or_localhost_is_our_own_name)
{
    assert_true(allows("http://127.0.0.1:8080", "127.0.0.1:8080", false, true, ""));
    assert_true(allows("http://localhost:8080", "localhost:8080", false, true, ""));
    assert_true(allows("http://[::1]:8080", "[::1]:8080", false, true, ""));
    assert_false(allows("http://other.test:8080", "other.test:8080", false, true, ""));
    assert_false(allows("http://localhost.other.test", "localhost.other.test", false, true, ""));
}

TEST(listed_origins_match_as_people_write_them)
{
    const char *list = "HTTPS://One.test/, https://two.test:443  http://three.test:8080";
    struct fault fault;

    assert_int_equal(web_check_origins(list, &fault), STATUS_OK);
    assert_true(allows("https://one.test", "inner", false, true, list));
    assert_true(allows("https://two.test", "inner", false, true, list));
    assert_true(allows("http://three.test:8080", "inner", false, true, list));
    assert_false(allows("http://one.test", "inner", false, true, list));
    assert_false(allows("http://three.test", "inner", false, true, list));
    assert_false(allows("", "inner", false, true, list));
    assert_int_equal(web_check_origins("https://a.test b.test", &fault), STATUS_REFUSED);
    assert_contains(fault.text, "web_origins: 'b.test'");
    assert_int_equal(web_check_origins("https://a.test/chess", &fault), STATUS_REFUSED);
    assert_int_equal(web_check_origins("https://*.test", &fault), STATUS_REFUSED);
}

static const char *caller(const char *peer_text, const char *forwarded)
{
    static char text[ADDRESS_BYTES];
    struct networks proxies = {0};
    struct address peer;
    struct address found;
    struct fault fault;

    assert_int_equal(networks_parse("proxies", "127.0.0.1 192.0.2.0/24", &proxies, &fault), 0);
    assert_true(address_parse(peer_text, &peer));
    found = web_caller_address(&proxies, &peer, forwarded);
    free(proxies.rows);
    return address_text(&found, text);
}

TEST(only_a_proxy_is_believed_and_only_for_what_it_saw)
{
    assert_string_equal(caller("203.0.113.9", "198.51.100.1"), "203.0.113.9");
    assert_string_equal(caller("127.0.0.1", "198.51.100.1"), "198.51.100.1");
    assert_string_equal(caller("127.0.0.1", "198.51.100.1, 2001:db8::1, 192.0.2.7"), "2001:db8::1");
    assert_string_equal(caller("127.0.0.1", "198.51.100.1, unknown"), "127.0.0.1");
    assert_string_equal(caller("127.0.0.1", ""), "127.0.0.1");
}

TEST(a_ticket_holds_its_proof_until_it_lapses_or_is_changed)
{
    const unsigned char key[TICKET_KEY_BYTES] = {1};
    const unsigned char other_key[TICKET_KEY_BYTES] = {2};
    char proof[PROOF_BYTES];
    struct buf ticket = {0};

    ticket_write(key, "7-abc", 1000, &ticket);
    assert_true(ticket_read(key, ticket.data, 1000 + TICKET_SECONDS - 1, proof));
    assert_string_equal(proof, "7-abc");
    assert_false(ticket_read(key, ticket.data, 1000 + TICKET_SECONDS, proof));
    assert_false(ticket_read(other_key, ticket.data, 1000, proof));
    for (size_t at = ticket.len; at-- > 0;) {
        ticket.data[at] ^= 1;
        assert_false(ticket_read(key, ticket.data, 1000, proof));
        ticket.data[at] ^= 1;
    }
    while (ticket.len > 0) {
        buf_cut(&ticket, ticket.len - 1);
        assert_false(ticket_read(key, ticket.data, 1000, proof));
    }
    buf_free(&ticket);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_may_call_the_host_that_served_it),
        cmocka_unit_test(on_loopback_only_a_number_or_localhost_is_our_own_name),
        cmocka_unit_test(listed_origins_match_as_people_write_them),
        cmocka_unit_test(only_a_proxy_is_believed_and_only_for_what_it_saw),
        cmocka_unit_test(a_ticket_holds_its_proof_until_it_lapses_or_is_changed),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
