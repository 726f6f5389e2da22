/* `game if`, `player leave`, and a bank in reports. */
#include "../support/cli.h"

TEST(lines_are_kept_listed_and_removed)
{
    struct cli *cli = *state;

    cli_play(cli, "1", "e4");
    cli_ok(cli, "game", "if", "1", "e5", "Nf3", "Nc6", "Bb5", "--as", "Ada");
    assert_string_equal(cli_ok(cli, "game", "if", "1", "1... c5 2. c3", "--as", "Ada"),
                        "Game 1: Ada has 2 conditional lines.\n"
                        "  1  1... e5 2. Nf3 Nc6 3. Bb5\n"
                        "  2  1... c5 2. c3\n");
    assert_contains(cli_refused(cli, "game", "if", "1", "c5", "d4", "--as", "Ada"), "Line 2 has");
    assert_contains(cli_refused(cli, "game", "if", "1", "--remove", "3", "--as", "Ada"), "1 to 2");
    assert_contains(cli_misused(cli, "game", "if", "1", "--remove", "--as", "Ada"), "'all'");
    assert_fields(cli_json(cli, "game", "if", "1", "--remove", "2", "--as", "Ada"),
                  "{'id':1, 'lines':[['e5', 'Nf3', 'Nc6', 'Bb5']]}");
    assert_string_equal(
        cli_ok(cli, "game", "move", "1", "e5", "--as", "Bo"),
        "Game 1: Bo played 1... e5. It was answered at once: 2. Nf3. Bo to move.\n");
    assert_contains(cli_ok(cli, "game", "if", "1", "--remove", "all", "--as", "Ada"), "has 0");
}

TEST(on_ones_own_turn_a_line_starts_with_ones_move_which_is_not_played)
{
    struct cli *cli = *state;

    assert_contains(cli_refused(cli, "game", "if", "1", "e5", "Nf3", "--as", "Ada"),
                    "It is your move");
    assert_contains(cli_ok(cli, "game", "if", "1", "e4", "e5", "Nf3", "--as", "Ada"),
                    "not played for you");
    assert_fields(cli_json(cli, "game", "show", "1"), "{'moves':[]}");
}

static const char *all_that_others_see(struct cli *cli)
{
    const char *out;

    assert_int_equal(
        cli_shell(cli,
                  "zchess game show 1 && zchess game show 1 --json && "
                  "zchess game show 1 --pgn && zchess game list --json && "
                  "zchess game if 1 --as Bo --json && touch home/ZCHESS.LOG && cat home/ZCHESS.LOG",
                  &out),
        0);
    return out;
}

TEST(a_line_changes_nothing_that_others_see)
{
    struct cli *cli = *state;
    const char *before;

    cli_play(cli, "1", "e4");
    before = all_that_others_see(cli);
    cli_ok(cli, "game", "if", "1", "e5", "Nf3", "--as", "Ada");
    assert_string_equal(all_that_others_see(cli), before);
    assert_contains(cli_refused(cli, "game", "if", "1", "--as", "Cy"), "not playing");
}

TEST(a_bank_is_reported_as_text_json_and_pgn)
{
    struct cli *cli = *state;

    cli_ok(cli, "config", "set", "bank_days", "50", "--section", "OPEN");
    cli_ok(cli, "config", "set", "bank_moves", "10", "--section", "OPEN");
    cli_ok(cli, "game", "new", "--white", "Ada", "--black", "Bo");
    assert_contains(cli_ok(cli, "game", "show", "2"), "10 moves in 50 days. Left: White 50 days");
    assert_contains(cli_ok(cli, "game", "show", "2", "--pgn"), "[TimeControl \"10/4320000\"]");
    assert_fields(json_object_get(cli_json(cli, "game", "show", "2"), "bank"),
                  "{'days':50, 'moves':10, 'increment_days':0, 'black_seconds':4320000}");
}

TEST(bank_settings_that_do_nothing_are_pointed_out)
{
    struct cli *cli = *state;

    cli_ok(cli, "config", "set", "bank_moves", "10", "--section", "OPEN");
    cli_ok(cli, "config", "--section", "OPEN");
    assert_contains(cli->err, "no bank until bank_days is set");
    cli_ok(cli, "config", "set", "bank_days", "50", "--section", "REAL1");
    cli_ok(cli, "config", "--section", "REAL1");
    assert_contains(cli->err, "bank_days does nothing");
    cli_ok(cli, "game", "new", "--white", "Ada", "--black", "Bo", "--section", "REAL1");
    assert_fields(cli_json(cli, "game", "show", "2"), "{'bank':null}");
}

TEST(a_tournament_gives_its_games_the_sections_bank)
{
    struct cli *cli = *state;

    cli_ok(cli, "section", "add", "TOURN1");
    cli_ok(cli, "config", "set", "bank_days", "30", "--section", "TOURN1");
    cli_ok(cli, "config", "set", "bank_increment_days", "3", "--section", "TOURN1");
    cli_ok(cli, "player", "leave", "Bo", "4");
    cli_ok(cli, "tourney", "join", "TOURN1", "Ada");
    cli_ok(cli, "tourney", "join", "TOURN1", "Bo");
    cli_ok(cli, "tourney", "start", "TOURN1");
    assert_contains(cli_ok(cli, "game", "show", "2", "--pgn"), "[TimeControl \"2592000+259200\"]");
    assert_contains(cli_ok(cli, "game", "show", "2"), "Bo is on leave until");
}

TEST(leave_is_shown_taken_and_ended)
{
    struct cli *cli = *state;

    assert_fields(cli_json(cli, "player", "leave", "ada"),
                  "{'name':'Ada', 'until':null, 'days_left':30, 'allowance':30}");
    assert_contains(cli_refused(cli, "player", "leave", "Ada", "0"), "DAYS");
    assert_contains(cli_ok(cli, "player", "leave", "Ada", "10"), "20 of 30");
    assert_true(json_is_string(json_object_get(cli_json(cli, "game", "show", "1"), "white_leave")));
    assert_contains(cli_ok(cli, "game", "show", "1"), "(24 days left)");
    cli_ok(cli, "player", "leave", "Ada", "end");
    assert_fields(cli_json(cli, "game", "show", "1"), "{'white_leave':null}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(lines_are_kept_listed_and_removed, game),
        cli_test(on_ones_own_turn_a_line_starts_with_ones_move_which_is_not_played, game),
        cli_test(a_line_changes_nothing_that_others_see, game),
        cli_test(a_bank_is_reported_as_text_json_and_pgn, game),
        cli_test(bank_settings_that_do_nothing_are_pointed_out, game),
        cli_test(a_tournament_gives_its_games_the_sections_bank, game),
        cli_test(leave_is_shown_taken_and_ended, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
