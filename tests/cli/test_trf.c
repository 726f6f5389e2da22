/* `tourney pair` and `tourney check`, which need no home. */
#include "../support/cli.h"
#include "../support/event_fixture.h"

#define NEXT_ROUND "4\n6 2\n1 3\n5 7\n4 0\n"
#define MATCH(one, other) TRF_PLAYER("   1", " 0.0", one) TRF_PLAYER("   2", " 0.0", other)

static void test_pair_prints_the_boards(void **state)
{
    struct cli *cli = *state;
    const char *out;
    json_t *round;

    scratch_write(cli->scratch, "a.trf", trf_of_seven);
    assert_string_equal(cli_ok(cli, "tourney", "pair", "a.trf"), NEXT_ROUND);
    assert_int_equal(
        cli_shell(cli,
                  "{ printf '\\357\\273\\277'; tr '\\n' '\\r' <a.trf; printf '\\032'; } "
                  "| zchess tourney pair -",
                  &out),
        0);
    assert_string_equal(out, NEXT_ROUND);
    round = cli_json(cli, "tourney", "pair", "a.trf");
    assert_fields(round, "{'round': 4}");
    assert_fields(json_array_get(json_object_get(round, "boards"), 0), "{'white': 6, 'black': 2}");
}

static const char *refusal(struct cli *cli, const char *trf)
{
    cli->input = trf;
    return cli_refused(cli, "tourney", "pair", "-");
}

static void test_pair_says_why_it_cannot(void **state)
{
    struct cli *cli = *state;

    assert_contains(refusal(cli, "XXR 2\n" MATCH("     2 w 0", "     1 b 0")),
                    "round 2 has no legal pairing");
    assert_contains(refusal(cli, "XXR 2\n" MATCH("     2 w", "     1 b")),
                    "the game of 1 and 2 in round 1 has no result");
    assert_contains(refusal(cli, "XXR 1\n" MATCH("     2 w 0", "     1 b 0")), "already paired");
    assert_contains(refusal(cli, "XXR 2\n" MATCH("     2 w 0", "     1 b 1")),
                    "standard input line 3: player 2 has a total of 0");
    assert_contains(refusal(cli, "192 FIDE_ROUNDROBIN\n" MATCH("", "")), "round-robin");
    assert_contains(cli_refused(cli, "tourney", "pair", "missing.trf"), "missing.trf");

    cli->input = MATCH("", "");
    assert_string_equal(cli_ok(cli, "tourney", "pair", "-"), "1\n1 2\n");
    assert_contains(cli->err, "XXR");
}

static void test_check_shows_what_differs(void **state)
{
    struct cli *cli = *state;
    const char *out;

    cli->input = trf_of_seven;
    assert_string_equal(cli_ok(cli, "tourney", "check", "-"),
                        "3 rounds checked, no differences.\n");
    cli->input = "152 B\n" MATCH("     2 - -", "     1 - -");
    assert_fields(cli_json(cli, "tourney", "check", "-"), "{'ok': true, 'rounds': 1}");

    scratch_write(cli->scratch, "a.trf",
                  "152 W\n" MATCH("     2 b 0     2 w 0", "     1 w 0     1 b 0"));
    assert_int_equal(cli_shell(cli, "zchess tourney check a.trf", &out), 1);
    assert_contains(out, "Round 1 differs.\n  The rules:  1-2\n  The file:   2-1\n");
    assert_contains(out, "round 2 has no legal pairing");
    assert_int_equal(cli_shell(cli, "zchess tourney check a.trf --json 2>/dev/null", &out), 1);
    assert_fields(json_array_get(json_object_get(cli_parse(cli, out), "differences"), 0),
                  "{'round': 1, 'expected': [{'white': 1, 'black': 2}],"
                  " 'found': [{'white': 2, 'black': 1}], 'problem': null}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(test_pair_prints_the_boards, bare),
        cli_test(test_pair_says_why_it_cannot, bare),
        cli_test(test_check_shows_what_differs, bare),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
