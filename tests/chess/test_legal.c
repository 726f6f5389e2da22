#include "../support/play.h"
#include "zchess/chess/perft.h"

static bool can(const struct position *pos, const char *text)
{
    struct typed_move typed;

    return typed_read(pos, text, strlen(text), &typed) == TYPED_OK;
}

TEST(squares_and_pieces_have_names)
{
    struct position pos = position_start();
    struct piece piece = position_piece_at(&pos, square_from("d8"));

    assert_string_equal(square_name(0), "a1");
    assert_string_equal(square_name(62), "g8");
    assert_true(square_is_light(square_from("h1")) && !square_is_light(square_from("a1")));
    assert_string_equal(piece_name(piece.kind), "queen");
    assert_string_equal(side_name(piece.side), "Black");
    assert_int_equal(position_piece_at(&pos, square_from("d4")).kind, NO_PIECE);
    assert_int_equal(position_king(&pos, BLACK), square_from("e8"));
    assert_int_equal(piece_from_letter('n'), KNIGHT);
    assert_int_equal(piece_from_letter('\0'), NO_PIECE);
}

TEST(perft_counts_the_start)
{
    static const uint64_t known[] = {1, 20, 400, 8902, 197281};
    struct position pos = position_start();

    for (int depth = 0; depth < (int)COUNT_OF(known); depth++)
        assert_int_equal(perft(&pos, depth, 1, NULL), known[depth]);
}

/* The counts are Stockfish's. */
TEST(perft_counts_castling_promotion_and_en_passant)
{
    static const struct {
        const char *fen;
        bool chess960;
        uint64_t nodes;
    } cases[] = {
        {"r3k2r/1pp2pp1/2n2n2/pP1b2Pp/Pp1B2pP/2N2N2/2P2P2/R3K2R w KQkq a6", false, 1534227},
        {"1n4n1/P1P2P1P/3k4/6B1/1b6/4K3/p1p2p1p/1N4N1 b - -", false, 3476216},
        {"8/1p1p1p2/8/K1P1P2r/R2p1p1k/8/2P1P1P1/8 w - -", false, 91778},
        {"rr3kr1/p6p/2n5/8/8/2N5/P6P/RR3KR1 w GBgb -", true, 849010},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct position pos = variant_from(cases[i].fen, cases[i].chess960);

        for (enum cpu_level level = CPU_PORTABLE; level <= cpu_best_level(); level++)
            assert_int_equal(perft_at_level(&pos, 4, level), cases[i].nodes);
    }
}

TEST(perft_divides_alike_on_any_number_of_threads)
{
    static const int threads[] = {1, 3, THREAD_LIMIT};
    struct position pos = position_start();
    struct position mated = position_after(FEN_START, "f3 e5 g4 Qh4");
    struct perft_divide divide;

    for (size_t t = 0; t < COUNT_OF(threads); t++) {
        assert_int_equal(perft(&pos, 3, threads[t], &divide), 8902);
        assert_int_equal(divide.first.count, 20);
        for (size_t i = 0; i < divide.first.count; i++) {
            struct position next = pos;

            position_play(&next, divide.first.moves[i]);
            assert_int_equal(divide.nodes[i], perft(&next, 2, 1, NULL));
        }
    }
    assert_int_equal(perft(&mated, 3, 4, &divide), 0);
    assert_int_equal(divide.first.count, 0);
}

TEST(the_list_holds_more_moves_than_any_game_has)
{
    struct position pos = position_from("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1");
    struct move_list legal;

    legal_moves(&pos, &legal);
    assert_in_range(legal.count, 257, MOVE_LIST_ROOM);
}

TEST(en_passant_must_leave_the_king_safe)
{
    struct position along_rank = position_after("6k1/2p5/8/r2P3K/8/8/8/8 b", "c5");
    struct position takes_checker = position_after("6k1/2p5/8/3P4/1K6/8/8/8 b", "c5+");

    assert_int_equal(along_rank.en_passant, NO_SQUARE);
    assert_false(can(&along_rank, "dxc6"));
    assert_int_equal(position_captured(&takes_checker, move_in(&takes_checker, "dxc6", 4)), PAWN);
}

TEST(castling_rights_end_with_a_move_or_a_capture)
{
    static const char fen[] = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
    struct position pos = position_after(fen, "Rxa8+");

    assert_fen(&pos, "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1");
    pos = position_after(fen, "O-O O-O-O");
    assert_fen(&pos, "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
}

TEST(chess960_castling_swaps_or_stays_or_uncovers_check)
{
    struct position swap = variant_from("4k3/8/8/8/8/8/8/5KR1 w K", true);
    struct position stay = variant_from("4k3/8/8/8/8/8/8/6KR w K", true);
    struct position uncovers = variant_from("4k3/8/8/8/8/8/8/rR2K3 w B", true);

    position_play(&swap, move_in(&swap, "O-O", 3));
    assert_fen(&swap, "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
    position_play(&stay, move_in(&stay, "g1h1", 4));
    assert_fen(&stay, "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
    assert_false(can(&uncovers, "O-O-O"));
}

TEST(castling_shows_where_the_king_lands)
{
    struct position pos = position_from("4k3/8/8/8/8/8/3PPP2/4K2R w K");
    struct move move = move_in(&pos, "O-O", 3);
    uint64_t steps = square_bit(square_from("d1")) | square_bit(square_from("f1"));

    assert_int_equal(move_landing(move), square_from("g1"));
    assert_int_equal(position_captured(&pos, move), NO_PIECE);
    assert_int_equal(legal_targets(&pos, square_from("e1")), steps | square_bit(square_from("g1")));
    pos.chess960 = true;
    assert_int_equal(legal_targets(&pos, square_from("e1")), steps | square_bit(square_from("h1")));
}

TEST(only_legal_bits_are_allowed)
{
    struct position pos = position_start();
    size_t allowed = 0;

    for (uint32_t bits = 0; bits <= UINT16_MAX; bits++)
        allowed += legal_allows(&pos, (struct move){(uint16_t)bits});
    assert_int_equal(allowed, 20);
}

/* Every kind of move, between any two squares. */
static void check_allowed(const struct position *pos)
{
    struct move_list legal;
    size_t allowed = 0;

    legal_moves(pos, &legal);
    for (size_t i = 0; i < legal.count; i++)
        assert_true(legal_allows(pos, legal.moves[i]));
    for (int from = 0; from < SQUARE_COUNT; from++) {
        for (int rest = 0; pos->by_side[pos->turn] & square_bit(from) && rest < 8 << 6; rest++)
            allowed += legal_allows(pos, (struct move){(uint16_t)(from | rest << 6)});
    }
    assert_int_equal(allowed, legal.count);
}

TEST(a_move_is_allowed_only_if_it_is_listed)
{
    for_random_positions(2, 20, check_allowed);
}

TEST(counters_stop_at_their_limit)
{
    struct position pos = position_after("4k3/8/8/8/8/8/8/R3K3 b - - 65535 65535", "Kd8");

    assert_fen(&pos, "3k4/8/8/8/8/8/8/R3K3 w - - 65535 65535");
}

static void check_moves(const struct position *pos)
{
    struct move_list legal;

    legal_moves(pos, &legal);
    assert_int_equal(legal_count(pos), legal.count);
    for (enum cpu_level level = CPU_PORTABLE; level <= cpu_best_level(); level++)
        assert_int_equal(perft_at_level(pos, 1, level), legal.count);
    for (size_t i = 0; i < legal.count; i++) {
        struct position next = *pos;

        position_play(&next, legal.moves[i]);
        next.turn = pos->turn;
        assert_false(position_in_check(&next));
    }
}

TEST(every_way_of_counting_agrees_and_no_move_leaves_check)
{
    for_random_positions(1, 100, check_moves);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(squares_and_pieces_have_names),
        cmocka_unit_test(perft_counts_the_start),
        cmocka_unit_test(perft_counts_castling_promotion_and_en_passant),
        cmocka_unit_test(perft_divides_alike_on_any_number_of_threads),
        cmocka_unit_test(the_list_holds_more_moves_than_any_game_has),
        cmocka_unit_test(en_passant_must_leave_the_king_safe),
        cmocka_unit_test(castling_rights_end_with_a_move_or_a_capture),
        cmocka_unit_test(chess960_castling_swaps_or_stays_or_uncovers_check),
        cmocka_unit_test(castling_shows_where_the_king_lands),
        cmocka_unit_test(only_legal_bits_are_allowed),
        cmocka_unit_test(a_move_is_allowed_only_if_it_is_listed),
        cmocka_unit_test(counters_stop_at_their_limit),
        cmocka_unit_test(every_way_of_counting_agrees_and_no_move_leaves_check),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
