#include "../support/cli.h"

TEST(maint_reports_in_words_and_in_json)
{
    struct cli *cli = *state;
    const char *out;

    assert_contains(cli_ok(cli, "maint", "--dry-run"), "nothing is changed");
    assert_fields(cli_json(cli, "maint"), "{'ok': true, 'dry_run': false, 'failures': []}");
    assert_fields(json_object_get(cli->json, "counts"), "{'forfeits': 0, 'bulletins': 11}");
    assert_int_equal(cli_shell(cli, "ln -s \"$0\" zchess-maint && ./zchess-maint", &out), 0);
    assert_contains(out, "MAINT is done.");
}

TEST(what_is_exported_and_saved_is_read_by_pgn_extract_without_complaint)
{
    struct cli *cli = *state;
    const char *out;

    cli_ok(cli, "game", "note", "1", "} [Event \"x\"] ; 1-0", "--as", "Cy");
    cli_play(cli, "1", "f3 e5 g4 Qh4");
    cli_ok(cli, "player", "rename", "Cy", "C\"y\\ {é}");
    cli_ok(cli, "game", "new", "--white", "C\"y\\ {é}", "--black", "Bo", "--fen",
           "7k/8/8/8/8/8/8/RK6 b - - 0 9");
    cli_ok(cli, "game", "adjudicate", "2", "1-0");
    cli_ok(cli, "game", "new", "--white", "Ada", "--black", "Bo");
    cli_ok(cli, "game", "offer", "--as", "Ada");
    assert_int_equal(cli_shell(cli,
                               "zchess pgn export >all.pgn && pgn-extract -s -oread.pgn all.pgn "
                               "home/sections/OPEN/GAMES.PGN 2>&1 && grep -c '^.Termin' read.pgn",
                               &out),
                     0);
    assert_string_equal(out, "5\n");
}

TEST(export_chooses_by_player_section_or_game)
{
    struct cli *cli = *state;

    cli_ok(cli, "game", "note", "1", "Watch this.", "--as", "Cy");
    cli_ok(cli, "game", "message", "1", "Secret", "--as", "Ada");
    cli_ok(cli, "game", "new", "--white", "Cy", "--black", "Bo");
    assert_contains(cli_ok(cli, "pgn", "export", "--game", "1"), "{Cy: Watch this.} *");
    assert_lacks(cli_ok(cli, "pgn", "export"), "Secret");
    assert_lacks(cli_ok(cli, "pgn", "export", "--player", "cy"), "Ada");
    assert_int_equal(json_array_size(cli_json(cli, "pgn", "export", "--section", "open")), 2);
    assert_int_equal(json_array_size(cli_json(cli, "pgn", "export", "--section", "real1")), 0);
    assert_contains(cli_refused(cli, "pgn", "export", "--game", "9"), "no game 9");
    cli_misused(cli, "pgn", "export", "--game", "1", "--player", "Ada");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(maint_reports_in_words_and_in_json, game),
        cli_test(what_is_exported_and_saved_is_read_by_pgn_extract_without_complaint, game),
        cli_test(export_chooses_by_player_section_or_game, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
