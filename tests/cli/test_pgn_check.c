#include "../support/cli.h"
#include "zchess/base/buf.h"

#define GOOD "[White \"Ren\xE9\"]\r\n\r\n1.f3? e5 (1...d5) 2.g4 Qh4 {mate} 0-1\r\n\r\n"
#define BAD "[Event \"x\"]\n\n1. e4 e5\n2. Ke3 *\n\n"
#define GOOD_ROW "\t4\trnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\t0-1\n"

TEST(good_files_are_counted_and_listed)
{
    struct cli *cli = *state;

    scratch_write(cli->scratch, "a.pgn", GOOD);
    scratch_write(cli->scratch, "empty.pgn", "");
    assert_string_equal(cli_ok(cli, "pgn", "check", "a.pgn", "empty.pgn"),
                        "1 game, 0 bad; 4 half-moves replayed.\n");
    assert_string_equal(cli->err, "zchess: warning: empty.pgn has no games\n");
    cli->input = GOOD;
    assert_string_equal(cli_ok(cli, "pgn", "check", "--tsv", "a.pgn", "-"),
                        "1" GOOD_ROW "2" GOOD_ROW);
    assert_fields(cli_json(cli, "pgn", "check", "a.pgn"),
                  "{'games':1,'bad':0,'plies':4,'unread_files':0,'errors':[]}");
}

TEST(a_bad_game_or_file_is_named_and_the_rest_are_read)
{
    struct cli *cli = *state;
    const char *out;

    scratch_write(cli->scratch, "a.pgn", GOOD BAD GOOD);
    assert_int_equal(cli_shell(cli, "zchess pgn check --tsv none.pgn . a.pgn", &out), 1);
    assert_string_equal(out, "1" GOOD_ROW "3" GOOD_ROW);
    assert_string_equal(cli->err, "zchess: cannot read none.pgn: No such file or directory\n"
                                  "zchess: cannot read .: Is a directory\n"
                                  "zchess: a.pgn: game 2, line 8, move 2. Ke3: The king cannot "
                                  "reach e3 in one move.\n");
    assert_int_equal(cli_shell(cli, "zchess pgn check --json a.pgn", &out), 1);
    assert_fields(cli_parse(cli, out), "{'games':3,'bad':1}");
    assert_fields(json_array_get(json_object_get(cli->json, "errors"), 0),
                  "{'file':'a.pgn','game':2,'line':8,'move':'2. Ke3'}");
    assert_contains(cli_refused(cli, "pgn", "check", "--threads", "0", "a.pgn"), "--threads");
    assert_contains(cli_misused(cli, "pgn", "check", "--tsv", "--json", "a.pgn"), "together");
}

TEST(clean_prints_the_good_games_in_export_format)
{
    static const char tidy[] = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
                               "[White \"René\"]\n[Black \"?\"]\n[Result \"0-1\"]\n\n"
                               "1. f3 $2 1... e5 (1... d5) 2. g4 Qh4# {mate} 0-1\n\n";
    struct cli *cli = *state;
    const char *out;

    scratch_write(cli->scratch, "a.pgn", BAD GOOD);
    assert_int_equal(cli_shell(cli, "zchess pgn clean a.pgn", &out), 1);
    assert_string_equal(out, tidy);
    assert_contains(cli->err, "a.pgn: game 1, line 4");
    cli->input = tidy;
    assert_string_equal(json_string_value(json_object_get(
                            json_array_get(cli_json(cli, "pgn", "clean", "-"), 0), "pgn")),
                        tidy);
}

TEST(threads_change_neither_results_nor_their_order)
{
    struct cli *cli = *state;
    struct buf text = {0};
    const char *alone;
    const char *together;

    for (int i = 0; i < 3000; i++)
        buf_printf(&text, "[Round \"%d\"]\n{%*s}\n%s", i, i == 1500 ? 200000 : i % 200, "",
                   i % 100 ? GOOD : BAD);
    scratch_write(cli->scratch, "a.pgn", buf_text(&text));
    buf_free(&text);
    assert_int_equal(cli_shell(cli, "zchess pgn clean --threads 1 a.pgn 2>&1", &alone), 1);
    assert_int_equal(cli_shell(cli,
                               "zchess pgn clean --threads 5 - <a.pgn 2>&1 | "
                               "sed 's/standard input/a.pgn/'",
                               &together),
                     0);
    assert_contains(alone, "[Round \"2999\"]");
    assert_true(strcmp(alone, together) == 0);
    assert_int_equal(cli_shell(cli, "zchess pgn clean a.pgn >/dev/full", NULL), 3);
    assert_lacks(cli->err, "game 2901");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(good_files_are_counted_and_listed, bare),
        cli_test(a_bad_game_or_file_is_named_and_the_rest_are_read, bare),
        cli_test(clean_prints_the_good_games_in_export_format, bare),
        cli_test(threads_change_neither_results_nor_their_order, bare),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
