#include "../support/play.h"
#include "zchess/chess/words.h"

static void assert_move_words(const char *fen, const char *move, const char *expected)
{
    struct position pos = position_from(fen);
    struct buf words = {0};

    words_add_move(&words, &pos, move_in(&pos, move, strlen(move)));
    assert_string_equal(buf_text(&words), expected);
    buf_free(&words);
}

static void assert_side_words(const char *fen, enum side side, const char *expected)
{
    struct position pos = position_from(fen);
    struct buf words = {0};

    words_add_side(&words, &pos, side);
    assert_string_equal(buf_text(&words), expected);
    buf_free(&words);
}

TEST(a_move_is_told_in_full)
{
    assert_move_words(FEN_START, "Nf3", "knight from g1 to f3");
    assert_move_words("8/4k3/8/3pP3/8/8/8/4K3 w - d6", "exd6",
                      "pawn from e5 takes pawn on d6 en passant, check");
    assert_move_words("4k3/8/8/8/8/8/8/4K2R w K", "O-O", "castles kingside");
    assert_move_words("r3k3/8/8/8/8/8/8/3K4 b q", "O-O-O", "castles queenside, check");
    assert_move_words("1r4k1/P4ppp/8/8/8/8/8/4K3 w", "axb8=Q",
                      "pawn from a7 takes rook on b8, promotes to queen, checkmate");
}

TEST(a_side_is_told_from_the_king_down)
{
    static const char fen[] = "4k3/8/8/8/8/6P1/4NP1P/R4RK1";

    assert_side_words(fen, WHITE,
                      "king on g1, rooks on a1 and f1, knight on e2, pawns on f2, g3 and h2");
    assert_side_words(fen, BLACK, "king on e8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_told_in_full),
        cmocka_unit_test(a_side_is_told_from_the_king_down),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
