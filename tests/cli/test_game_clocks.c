/* Timed games from the command line. */
#include "../support/cli.h"

static struct cli *blitz(void **state, const char *seconds)
{
    cli_ok(*state, "config", "set", "clock_seconds", seconds, "--section", "REAL1");
    cli_ok(*state, "game", "new", "--white", "Ada", "--black", "Bo", "--section", "REAL1");
    return *state;
}

TEST(json_and_text_give_the_clocks)
{
    struct cli *cli = blitz(state, "3600");
    const json_t *game = cli_json(cli, "game", "show", "2");

    assert_fields(
        game, "{'white_ms':3600000, 'black_ms':3600000, 'clocks':'first moves', 'deadline':null}");
    cli_play(cli, "2", "e4 e5");
    game = cli_json(cli, "game", "show", "2");
    assert_fields(game, "{'black_ms':3600000, 'clocks':'running'}");
    assert_in_range(json_integer_value(json_object_get(game, "white_ms")), 3000000, 3599999);
    assert_contains(cli_ok(cli, "game", "show", "2"), "Black 1:00:00. 60 minutes each.");
    assert_contains(cli_refused(cli, "game", "takeback", "2", "--as", "Bo"), "no take-backs");
    assert_contains(cli_refused(cli, "game", "resume", "1", "--as", "Bo"), "no clocks");
    assert_contains(cli_ok(cli, "game", "extend", "--all", "1"), "to 1 game.");
}

TEST(a_game_is_aborted_and_played_again)
{
    struct cli *cli = blitz(state, "3600");

    assert_contains(cli_ok(cli, "game", "abort", "2", "--as", "Bo"), "Aborted, unrated.");
    assert_string_equal(cli_ok(cli, "game", "rematch", "2", "--as", "Ada"), "3\n");
    assert_fields(cli_json(cli, "game", "rematch", "2", "--as", "Bo"),
                  "{'id':3, 'white':'Bo', 'status':'active', 'section':'REAL1'}");
}

TEST(any_look_at_a_game_calls_its_flag)
{
    static const char *const looks[] = {
        "until zchess game show 2 | grep -q 'on time'; do sleep 0.3; done",
        "until zchess game list | grep -q '^ *3 .*time'; do sleep 0.3; done"};

    for (int i = 0; i < 2; i++) {
        const char *id = i == 0 ? "2" : "3";

        cli_play(blitz(state, "1"), id, "e4 e5");
        assert_int_equal(cli_shell(*state, looks[i], NULL), 0);
        assert_fields(cli_json(*state, "game", "show", id),
                      "{'result':'0-1', 'reason':'time', 'white_ms':0, 'black_ms':1000}");
    }
    assert_fields(json_array_get(cli_json(*state, "player", "list", "--section", "REAL1"), 0),
                  "{'name':'Bo', 'wins':2}");
    assert_fields(json_array_get(cli_json(*state, "player", "list"), 0), "{'rating':1400}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(json_and_text_give_the_clocks, game),
        cli_test(a_game_is_aborted_and_played_again, game),
        cli_test(any_look_at_a_game_calls_its_flag, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
