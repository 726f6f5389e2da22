/* `zchess team`. */
#include "../support/cli.h"

/* Game 2: Ada and Cy against Bo. */
static void start(struct cli *cli)
{
    assert_string_equal(
        cli_ok(cli, "team", "new", "The \"Knights\"", "--as", "Ada", "--colour", "white"), "2\n");
    cli_ok(cli, "team", "invite", "2", "Cy", "--as", "Ada");
    assert_contains(cli_refused(cli, "team", "join", "2", "--as", "Bo"), "white or black");
    cli_ok(cli, "team", "join", "2", "Black", "--as", "Bo");
    assert_contains(cli_ok(cli, "team", "show", "2"), "Ada. Invited: Cy.");
    cli_ok(cli, "team", "join", "2", "--as", "Cy");
    cli_ok(cli, "team", "start", "2", "--as", "Ada");
}

TEST(a_game_is_played_to_mate_and_its_pgn_names_the_teams)
{
    struct cli *cli = *state;
    const char *pgn;

    start(cli);
    assert_contains(cli_ok(cli, "team", "vote", "2", "f3", "--as", "Ada"), "Ada voted.");
    assert_contains(cli_ok(cli, "team", "vote", "2", "f2-f3", "--as", "Cy"), "played 1. f3.");
    cli_ok(cli, "team", "vote", "2", "e5", "--as", "Bo", "--ply", "1");
    cli_ok(cli, "team", "vote", "2", "d4", "--as", "Cy");
    cli_ok(cli, "team", "vote", "2", "g4", "--as", "Ada");
    assert_contains(cli_ok(cli, "team", "close", "2", "--as", "Cy"), "played 2. g4.");
    assert_fields(cli_json(cli, "team", "vote", "2", "Qh4", "--as", "Bo"),
                  "{'black': 'Black team', 'result': '0-1', 'reason': 'checkmate'}");
    pgn = cli_ok(cli, "pgn", "export", "--player", "Cy");
    assert_contains(pgn, "[White \"The \\\"Knights\\\"\"]");
    assert_contains(pgn, "[WhiteMembers \"Ada:Cy\"]");
    assert_lacks(pgn, "Elo");
    assert_int_equal(json_array_size(cli_json(cli, "player", "list")), 3);
    cli_ok(cli, "check");
}

TEST(votes_and_talk_are_shown_only_to_the_team)
{
    struct cli *cli = *state;
    const char *seen;

    start(cli);
    cli_ok(cli, "team", "vote", "2", "Nh3", "--as", "Ada");
    cli_ok(cli, "team", "say", "2", "An ambush", "--as", "Ada");
    assert_fields(cli_json(cli, "team", "show", "2", "--as", "Cy"),
                  "{'votes': [{'for': 'Nh3', 'votes': 1, 'by': ['Ada']}],"
                  " 'black': {'name': 'Black team', 'members': ['Bo'], 'invited': []}}");
    assert_contains(cli_ok(cli, "team", "show", "2", "--as", "Cy"), "Ada: An ambush");
    assert_int_equal(cli_shell(cli,
                               "for o in '' --json; do zchess team show 2 $o &&"
                               " zchess team show 2 --as Bo $o && zchess game show 2 $o || exit;"
                               " done; zchess pgn export && cat \"$ZCHESS_HOME\"/*.LOG; true",
                               &seen),
                     0);
    assert_contains(seen, "WhiteMembers");
    assert_lacks(seen, "ambush");
    assert_lacks(seen, "h3");
}

TEST(mistakes_are_refused_with_their_cause)
{
    struct cli *cli = *state;

    assert_contains(cli_refused(cli, "team", "new", "bo", "--as", "Ada"), "Bo is a player");
    assert_contains(cli_refused(cli, "team", "new", "A", "a", "--as", "Ada"), "different names");
    assert_contains(cli_refused(cli, "team", "new", "A\033[2J", "--as", "Ada"), "control");
    assert_contains(cli_refused(cli, "team", "new", "--section", "REAL1", "--as", "Ada"), "clock");
    assert_contains(cli_refused(cli, "team", "vote", "1", "e4", "--as", "Ada"), "not a consult");
    start(cli);
    assert_contains(cli_refused(cli, "game", "move", "2", "e4", "--as", "Ada"), "the team votes");
    assert_contains(cli_refused(cli, "game", "move", "2", "e4", "--as", "Black team"), "no player");
    assert_contains(cli_refused(cli, "team", "vote", "2", "e4", "--as", "Ada", "--ply", "2"),
                    "ply 0");
    assert_contains(cli_refused(cli, "team", "leave", "2", "--as", "Bo"), "--force");
    assert_fields(cli_json(cli, "team", "leave", "2", "--as", "Bo", "--force"),
                  "{'result': '1-0'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(a_game_is_played_to_mate_and_its_pgn_names_the_teams, game),
        cli_test(votes_and_talk_are_shown_only_to_the_team, game),
        cli_test(mistakes_are_refused_with_their_cause, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
