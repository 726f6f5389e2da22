#include "../support/play.h"
#include "zchess/files/game_pgn.h"

/* The caller frees it. */
static char *pgn_of(const struct game *game, const char *fen, const char *moves,
                    struct remarks notes, const char *site)
{
    struct history history = game_from(fen, moves);
    struct pgn_game pgn;
    struct buf out = {0};

    game_pgn_build(game, &history, &notes, site, &pgn);
    pgn_write(&pgn, &out);
    pgn_free(&pgn);
    history_free(&history);
    return buf_take(&out);
}

TEST(awkward_names_and_notes_stay_inside_their_tags_and_braces)
{
    const struct game game = {
        .section = "OPEN1",
        .seat = {{.player = 1, .name = "Al \"Rook\" C:\\", .rating = 1449, .rating_after = 1432},
                 {.player = 2, .name = "Renée {x}]", .rating = 1400, .rating_after = 1417}},
        .status = GAME_FINISHED,
        .ending = {RESULT_BLACK_WINS, REASON_CHECKMATE},
        .started_at = 2208988800,
    };
    struct remark rows[] = {
        {.ply = 4, .author_name = "Renée {x}]", .text = "} 1-0"},
        {.ply = 0, .author_name = "Cy", .text = "100%"},
        {.ply = 1, .author_name = "Cy", .text = "; eh"},
    };
    char *text = pgn_of(&game, FEN_START, "f3 e5 g4 Qh4", (struct remarks){rows, COUNT_OF(rows)},
                        "The \"Keep\"");
    struct pgn_game read;
    struct fault fault;

    assert_string_equal(
        text, "[Event \"ZCHESS OPEN1\"]\n"
              "[Site \"The \\\"Keep\\\"\"]\n"
              "[Date \"2040.01.01\"]\n"
              "[Round \"-\"]\n"
              "[White \"Al \\\"Rook\\\" C:\\\\\"]\n"
              "[Black \"Renée {x}]\"]\n"
              "[Result \"0-1\"]\n"
              "[WhiteElo \"1449\"]\n"
              "[BlackElo \"1400\"]\n\n"
              "{Cy: 100%} 1. f3 {Cy: ; eh} 1... e5 2. g4 Qh4# {Renée (x)]: ) 1-0} 0-1\n\n");
    assert_int_equal(pgn_read(text, strlen(text), &read, &fault), STATUS_OK);
    assert_string_equal(pgn_tag(&read, "White"), game.seat[WHITE].name);
    assert_string_equal(pgn_tag(&read, "Black"), game.seat[BLACK].name);
    assert_int_equal(read.result, PGN_BLACK_WINS);
    assert_int_equal(read.history.plies, 4);
    assert_int_equal(read.comment_count, 3);
    pgn_free(&read);
    free(text);
}

TEST(an_open_game_leaves_what_is_unknown_unknown)
{
    const struct game game = {
        .section = "OPEN",
        .seat = {{.player = 1, .name = "Ada", .rating = 1400, .rating_after = 0}}};
    char *text = pgn_of(&game, FEN_START, "", (struct remarks){0}, "");

    assert_contains(text, "[Site \"?\"]\n[Date \"????.??.??\"]\n");
    assert_contains(text, "[Black \"?\"]\n[Result \"*\"]\n");
    assert_lacks(text, "BlackElo");
    free(text);
}

TEST(a_set_up_game_gives_its_start)
{
    const struct game game = {.section = "OPEN", .status = GAME_ACTIVE};
    char *text = pgn_of(&game, "7k/8/8/8/8/8/8/RK6 b - - 0 9", "Kg8", (struct remarks){0}, "");

    assert_contains(text, "[SetUp \"1\"]\n[FEN \"7k/8/8/8/8/8/8/RK6 b - - 0 9\"]\n\n9... Kg8 *");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(awkward_names_and_notes_stay_inside_their_tags_and_braces),
        cmocka_unit_test(an_open_game_leaves_what_is_unknown_unknown),
        cmocka_unit_test(a_set_up_game_gives_its_start),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
