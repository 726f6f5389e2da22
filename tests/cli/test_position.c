/* `zchess position` and `zchess perft`, which need no home. */
#include "../support/cli.h"

#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
#define CORNERED "k7/8/1K6/8/8/8/8/7R b - - 0 1"
#define CHESS960 "4k3/8/8/8/8/8/8/1R3KR1 w GB - 0 1"

TEST(json_has_exactly_the_promised_fields)
{
    const json_t *position = cli_json(*state, "position", "e4", "f5", "qh5");

    assert_fields(position,
                  "{'fen':'rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2',"
                  " 'moves':['e4','f5','Qh5+'], 'legal':['g7g6'], 'check':true,"
                  " 'outcome':null, 'claims':[]}");
    assert_int_equal(json_object_size(position), 6);
}

TEST(outcomes_and_claims_are_named)
{
    assert_fields(cli_json(*state, "position", "f3", "e5", "g4", "Qh4"),
                  "{'outcome':'checkmate', 'legal':[]}");
    assert_fields(cli_json(*state, "position", "--fen", "k7/8/K7/8/8/8/8/8 w"),
                  "{'outcome':'dead position'}");
    assert_fields(cli_json(*state, "position", "--fen", "k7/8/8/8/8/8/8/1R2K3 w - - 95 80", "Ke2",
                           "Ka7", "Ke1", "Ka8", "Ke2", "Ka7", "Ke1", "Ka8"),
                  "{'outcome':null, 'claims':['threefold','50 moves']}");
}

TEST(text_has_the_board_and_the_legal_moves)
{
    const char *text = cli_ok(*state, "position", "--fen", CORNERED, "Kb8", "Rh8");

    assert_contains(text, "  8 | . k . . . . . R |\n");
    assert_contains(text, "Moves:     1... Kb8 2. Rh8#\n"
                          "To move:   Black, in check\n"
                          "Legal:     none\n"
                          "Outcome:   checkmate\n");
}

TEST(a_bad_move_names_its_place_and_cause)
{
    assert_string_equal(cli_refused(*state, "position", "d4", "e6", "Nc3", "Bb4", "Ne4", "--json"),
                        "zchess: move 5 of the list, 'Ne4': The knight is pinned.\n");
}

TEST(a_fen_may_come_from_standard_input)
{
    struct cli *cli = *state;

    cli->input = "\xEF\xBB\xBF" CORNERED "\r\n\r\n";
    assert_fields(cli_json(cli, "position", "--fen", "-"), "{'fen':'" CORNERED "'}");
    cli->input = CORNERED "\n" CORNERED "\n";
    assert_contains(cli_refused(cli, "position", "--fen", "-"), "bad FEN");
    assert_contains(cli_refused(cli, "position", "--fen", "-"), "bad FEN");
    assert_contains(cli_refused(cli, "perft", "1", "--fen", "8/8/8/8/8/8/8/8 w"), "king");
}

TEST(chess960_is_asked_for)
{
    cli_refused(*state, "position", "--fen", CHESS960);
    assert_fields(cli_json(*state, "position", "--fen", CHESS960, "--chess960", "f1b1"),
                  "{'moves':['O-O-O']}");
    assert_contains(cli_ok(*state, "perft", "1", "--fen", CHESS960, "--chess960", "--divide"),
                    "f1b1: 1\n");
}

TEST(perft_ends_with_the_count_alone)
{
    assert_string_equal(cli_ok(*state, "perft", "0"), "1\n");
    assert_string_equal(cli_ok(*state, "perft", "3"), "8902\n");
    assert_string_equal(cli_ok(*state, "perft", "3", "--fen", KIWIPETE, "--threads", "3"),
                        "97862\n");
    assert_string_equal(cli_ok(*state, "perft", "2", "--fen", CORNERED, "--divide"),
                        "a8b8: 19\n19\n");
}

TEST(perft_refuses_numbers_beyond_its_limits)
{
    assert_contains(cli_refused(*state, "perft", "-1"), "from 0 to 20");
    assert_contains(cli_refused(*state, "perft", "21"), "from 0 to 20");
    assert_contains(cli_refused(*state, "perft", "deep"), "not 'deep'");
    assert_contains(cli_refused(*state, "perft", "1", "--threads", "0"), "from 1 to 256");
    assert_contains(cli_misused(*state, "perft"), "needs DEPTH");
}

TEST(a_long_perft_shows_progress_only_on_a_terminal)
{
    static const char fen[] = "k7/p7/8/8/8/8/P7/K7 w - - 0 1";
    struct cli *cli = *state;
    const char *count = cli_ok(cli, "perft", "6", "--fen", fen);
    struct standin *host = standin_new(&(struct standin_options){.program = "/bin/sh"});

    assert_string_equal(cli->err, "");
    standin_start(host,
                  ARGS("-c", "\"$0\" perft 6 --fen \"$1\" 2>&1", getenv("ZCHESS_PROGRAM"), fen));
    assert_int_equal(standin_wait_exit(host), 0);
    assert_contains(standin_output(host), "move 4 of 4");
    assert_memory_equal(standin_screen(host), count, strlen(count));
    standin_free(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(json_has_exactly_the_promised_fields, bare),
        cli_test(outcomes_and_claims_are_named, bare),
        cli_test(text_has_the_board_and_the_legal_moves, bare),
        cli_test(a_bad_move_names_its_place_and_cause, bare),
        cli_test(a_fen_may_come_from_standard_input, bare),
        cli_test(chess960_is_asked_for, bare),
        cli_test(perft_ends_with_the_count_alone, bare),
        cli_test(perft_refuses_numbers_beyond_its_limits, bare),
        cli_test(a_long_perft_shows_progress_only_on_a_terminal, bare),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
