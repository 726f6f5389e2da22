#include "../support/play.h"
#include "zchess/base/text.h"

static void assert_reads_as(const char *text, bool chess960, const char *expected)
{
    struct position pos = variant_from(text, chess960);

    assert_fen(&pos, expected);
}

static void assert_refused(const char *text, size_t len, bool chess960, const char *cause)
{
    struct position pos = position_start();
    struct fault fault = {""};

    assert_int_equal(fen_read(text, len, chess960, &pos, &fault), STATUS_REFUSED);
    assert_contains(fault.text, cause);
    assert_fen(&pos, FEN_START);
}

TEST(spacing_and_trailing_fields_are_free)
{
    assert_reads_as("k7/8/8/8/8/8/8/7K", false, "k7/8/8/8/8/8/8/7K w - - 0 1");
    assert_reads_as(" k7/8/8/8/8/8/8/7K \t b  -\r\n", false, "k7/8/8/8/8/8/8/7K b - - 0 1");
    assert_reads_as("k7/8/8/8/8/8/8/7K w - - 12 0", false, "k7/8/8/8/8/8/8/7K w - - 12 1");
}

TEST(en_passant_is_kept_only_when_legal)
{
    assert_reads_as("k7/8/8/3pP3/8/8/8/7K w - d6", false, "k7/8/8/3pP3/8/8/8/7K w - d6 0 1");
    assert_reads_as("k7/8/8/3p4/8/8/8/7K w - d6", false, "k7/8/8/3p4/8/8/8/7K w - - 0 1");
    assert_reads_as("k3r3/8/8/3pP3/8/8/8/4K3 w - d6", false, "k3r3/8/8/3pP3/8/8/8/4K3 w - - 0 1");
}

TEST(castling_rights_may_be_file_letters)
{
    assert_reads_as("r3k2r/8/8/8/8/8/8/R3K2R w haAH", false,
                    "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
    assert_reads_as("rr2k3/1p2p3/8/8/8/8/8/1K2R1R1 w Ga", true,
                    "rr2k3/1p2p3/8/8/8/8/8/1K2R1R1 w Kq - 0 1");
    assert_reads_as("rr2k3/1p2p3/8/8/8/8/8/1K2R1R1 w Eb", true,
                    "rr2k3/1p2p3/8/8/8/8/8/1K2R1R1 w Eb - 0 1");
}

TEST(each_refusal_names_cause_and_place)
{
    static const char *const cases[][2] = {
        {" ", "it is empty"},
        {"k7/8/8/8/8/8/7K", "8 ranks and has 7"},
        {"k7/8/8/8/8/8/8/8/7K", "8 ranks and has 9"},
        {"k7/8/7/8/8/8/8/7K", "rank 6 needs 8 squares and has 7"},
        {"k7/8/8/8/8/8/8/7KQ", "rank 1 needs 8 squares and has 9"},
        {"k7/8/8/44/8/8/8/7K", "rank 5 has two digits"},
        {"k7/8/8/8/3x4/8/8/7K", "'x' on rank 4"},
        {"k7/8/8/8/8/8/8/7K\x1b", "character 18 is not printable"},
        {"k7/8/8/8/8/8/8/7K white", "must be w or b"},
        {"8/8/8/8/8/8/8/7K", "Black has no king"},
        {"k7/8/8/8/8/8/8/K6K", "White has 2 kings"},
        {"k6P/8/8/8/8/8/8/7K", "pawn cannot stand on h8"},
        {"k7/8/8/8/8/8/8/R6K w", "Black's king on a8 is in check"},
        {"8/8/8/8/8/8/8/kK6 b", "White's king on b1 is in check"},
        {"4k3/8/8/8/8/8/8/4K3 w K", "right K needs White's rook on h1"},
        {"r7/4k3/8/8/8/8/8/4K3 w q", "right q needs Black's king on rank 8"},
        {"4k3/8/8/8/8/8/8/3K3R w K", "king on e1, except in Chess960"},
        {"4k3/8/8/8/8/8/8/4K1R1 w G", "rook on g1 needs Chess960"},
        {"4k3/8/8/8/8/8/8/4K2R w KK", "second on that wing"},
        {"4k3/8/8/8/8/8/8/4K2R w K-", "'-' is not a castling right"},
        {"k7/8/8/8/8/8/8/7K w - e3", "on rank 6, not \"e3\""},
        {"k7/8/8/8/8/8/8/7K w - e6", "no pawn has just passed"},
        {"k7/4n3/8/3Pp3/8/8/8/7K w - e6", "no pawn has just passed"},
        {"k7/8/8/8/8/8/8/7K w - - -1 1", "half-move clock must be"},
        {"k7/8/8/8/8/8/8/7K w - - 0 65536", "move number must be"},
        {"k7/8/8/8/8/8/8/7K w - - 99999999999999999999 1", "half-move clock must be"},
        {"k7/8/8/8/8/8/8/7K w - - 0 1 more", "\"more\" follows"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], strlen(cases[i][0]), false, cases[i][1]);
    assert_refused("k7\0", 3, false, "character 3");
    assert_refused("3k4/8/8/8/8/8/8/1K2R1R1 w EG", 28, true, "second on that wing");
}

TEST(the_length_is_limited)
{
    char text[FEN_INPUT_LIMIT + 2];

    text_format(text, sizeof text, "%*s", FEN_INPUT_LIMIT, FEN_START);
    assert_reads_as(text, false, FEN_START);
    text_format(text, sizeof text, "%*s", FEN_INPUT_LIMIT + 1, FEN_START);
    assert_refused(text, strlen(text), false, "longer than 256");
}

static void check_round_trip(const struct position *pos)
{
    char fen[FEN_BYTES];
    struct position again = variant_from(fen_write(pos, fen), pos->chess960);

    assert_true(position_same(pos, &again));
    assert_int_equal(again.halfmove, pos->halfmove);
    assert_int_equal(again.fullmove, pos->fullmove);
}

TEST(what_is_written_reads_back)
{
    for_random_positions(2, 100, check_round_trip);
}

static void check_damaged(const struct position *whole)
{
    uint64_t seed = whole->by_side[WHITE] ^ whole->by_side[BLACK];

    for (int round = 0; round < 20; round++) {
        char fen[FEN_BYTES];
        size_t len = strlen(fen_write(whole, fen));
        struct position pos;
        struct move_list legal;
        struct fault fault;

        damage(fen, len, "KQRBNPkqrbnp12368/ -wace", &seed);
        if (fen_read(fen, len, whole->chess960, &pos, &fault) != STATUS_OK) {
            assert_true(text_is_printable(fault.text));
            continue;
        }
        legal_moves(&pos, &legal);
        for (size_t i = 0; i < legal.count; i++) {
            struct position next = pos;

            position_play(&next, legal.moves[i]);
            check_round_trip(&next);
        }
    }
}

TEST(a_damaged_fen_is_refused_or_playable)
{
    for_random_positions(3, 20, check_damaged);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spacing_and_trailing_fields_are_free),
        cmocka_unit_test(en_passant_is_kept_only_when_legal),
        cmocka_unit_test(castling_rights_may_be_file_letters),
        cmocka_unit_test(each_refusal_names_cause_and_place),
        cmocka_unit_test(the_length_is_limited),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(a_damaged_fen_is_refused_or_playable),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
