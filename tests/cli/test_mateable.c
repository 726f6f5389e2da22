/* `zchess mateable`, which needs no home. */
#include "../support/cli.h"

#define WALL "8/6k1/8/1p2p2p/1P2P2P/8/2K5/8 w - - 0 1"
#define MATE_IN_ONE "k7/8/1K6/8/8/8/8/7R w - - 0 1"
#define MATED "7r/8/8/8/8/8/5k2/7K w - - 0 1"

static struct cli *fed(void **state, const char *input)
{
    struct cli *cli = *state;

    cli->input = input;
    return cli;
}

TEST(each_position_gets_a_line)
{
    assert_string_equal(cli_ok(fed(state, WALL "\n" MATE_IN_ONE "\n"), "mateable"),
                        "no no\nyes no\n");
    assert_string_equal(cli_ok(fed(state, MATE_IN_ONE), "mateable", "--nodes", "1", "-"),
                        "unknown no\n");
    assert_string_equal(cli_ok(fed(state, ""), "mateable"), "");
}

TEST(show_adds_two_fields)
{
    assert_string_equal(cli_ok(fed(state, WALL "\n" MATE_IN_ONE), "mateable", "--show"),
                        "no no\t\t\nyes no\th1h8\t\n");
}

TEST(json_names_the_line_and_tells_no_mate_from_no_moves)
{
    const json_t *all = cli_json(fed(state, MATE_IN_ONE "\n\n" MATED), "mateable", "--show");

    assert_int_equal(json_array_size(all), 2);
    assert_fields(json_array_get(all, 0), "{'line':1, 'fen':'" MATE_IN_ONE "', 'white':'yes',"
                                          " 'black':'no', 'white_moves':['h1h8'],"
                                          " 'black_moves':null}");
    assert_fields(json_array_get(all, 1), "{'line':3, 'black':'yes', 'black_moves':[]}");
}

TEST(a_file_is_read_as_people_save_it)
{
    struct cli *cli = *state;

    scratch_write(cli->scratch, "fens.txt",
                  "\xEF\xBB\xBF# Two games\r\n  " WALL " \r\n\r\n\t" MATED "\r\n\x1A");
    assert_string_equal(cli_ok(cli, "mateable", "fens.txt"), "no no\nno yes\n");
}

TEST(bad_input_is_named_and_nothing_is_answered)
{
    assert_contains(cli_refused(fed(state, WALL "\n\n8/8/8/8/8/8/8/K7 w\n"), "mateable"),
                    "standard input, line 3: ");
    assert_contains(cli_refused(*state, "mateable", "missing.txt"), "missing.txt");
    assert_contains(cli_refused(fed(state, WALL), "mateable", "--nodes", "0"), "--nodes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(each_position_gets_a_line, bare),
        cli_test(show_adds_two_fields, bare),
        cli_test(json_names_the_line_and_tells_no_mate_from_no_moves, bare),
        cli_test(a_file_is_read_as_people_save_it, bare),
        cli_test(bad_input_is_named_and_nothing_is_answered, bare),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
