/* Who can still mate: each rule of the proof, the cases that must slip past it, and the search. */
#include "../support/mating.h"
#include "../support/play.h"

#define WALL "8/6k1/8/1p2p2p/1P2P2P/8/2K5/8 w"
#define ZIGZAG "5k2/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/2K5 b"
/* White's king can only go between a3 and a4. */
#define CAGE "/p7/P1p5/K1p5/1pP5/1P6/8 w"

/* As it is, with the colours swapped and, unless there is castling, mirrored. */
static void assert_answer(const char *fen, enum side side, size_t nodes, enum mateable expected)
{
    struct position pos = variant_from(fen, true);
    struct position swapped = mating_swapped(&pos);
    struct position mirrored = pos.castling ? pos : mating_mirrored(&pos);

    if (mating_answer(&pos, side, nodes) != expected ||
        mating_answer(&swapped, side_other(side), nodes) != expected ||
        mating_answer(&mirrored, side, nodes) != expected)
        fail_msg("%s: not %s for %s", fen, mateable_name(expected), side_name(side));
    if (expected == MATEABLE_YES)
        assert_false(mateable_ruled_out(&pos, side));
}

static void assert_mates(const char *fen, enum side side)
{
    assert_answer(fen, side, MATEABLE_USUAL_NODES, MATEABLE_YES);
}

/* With one node there is no search. */
static void assert_proved_at_once(const char *fen, enum side side)
{
    struct position pos = variant_from(fen, true);

    assert_true(legal_count(&pos) > 0);
    assert_true(mateable_ruled_out(&pos, side));
    assert_answer(fen, side, 1, MATEABLE_NO);
}

TEST(a_wall_keeps_the_sides_apart)
{
    assert_proved_at_once(WALL, WHITE);
    assert_proved_at_once(WALL, BLACK);
    assert_mates("8/6k1/8/1p2p3/1P2P3/8/2K5/8 w", WHITE);
    assert_proved_at_once("2b3k1/8/8/1p1p1p1p/1P1P1P1P/8/2KB4/8 w", WHITE);
    assert_mates("2b3k1/8/8/1p1p1p1p/1P1P1P1P/8/2K1B3/8 w", WHITE);
}

TEST(pawns_on_one_file_never_pass_each_other)
{
    assert_proved_at_once("6k1/1p6/8/1p2p2p/1P2P2P/8/2K5/8 w", BLACK);
    assert_proved_at_once("6k1/8/7p/1p1p1p2/1P1P1P1p/7P/2K5/8 w", WHITE);
}

TEST(a_capture_that_always_stalemates_opens_nothing)
{
    assert_proved_at_once("7k/8" CAGE, WHITE);
    assert_proved_at_once("7k/8" CAGE, BLACK);
    assert_mates("7k/7p/p7/P1p5/K1p5/1pP5/1P5P/8 w", BLACK);
}

TEST(a_king_cannot_guard_the_square_that_the_other_has_just_left)
{
    assert_proved_at_once("1b6/8/7p/5p1P/5p1K/5Pp1/6P1/1k6 b", BLACK);
    assert_mates("8/2b5/7p/5p1P/5p1K/5Pp1/6Pk/8 b", BLACK);
}

TEST(en_passant_breaks_a_wall)
{
    assert_proved_at_once(ZIGZAG, WHITE);
    assert_mates(ZIGZAG " - b3", WHITE);
    assert_mates("5k2/8/8/1p1p1p1p/p1pPpPpP/P1P1P1P1/1P6/2K5 w", BLACK);
}

TEST(castling_frees_a_king_and_rook_that_have_no_other_move)
{
    assert_answer("k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b -", WHITE, 100, MATEABLE_NO);
    assert_mates("k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b G", WHITE);
}

TEST(a_game_that_has_ended_stays_ended)
{
    assert_answer("k6R/8/1K6/8/8/8/p7/8 b", WHITE, 1, MATEABLE_YES);
    assert_answer("k6R/8/1K6/8/8/8/p7/8 b", BLACK, 1, MATEABLE_NO);
    assert_answer("k7/2Q5/1K6/8/8/8/8/8 b", WHITE, 1, MATEABLE_NO);
}

TEST(a_lone_minor_piece_mates_with_help)
{
    assert_mates("4k3/p7/8/8/8/8/8/2B1K3 w", WHITE);
    assert_mates("r3k3/8/8/8/8/8/8/1N2K3 w", WHITE);
    assert_mates("2b1k3/8/8/8/8/8/8/2B1K3 w", BLACK);
}

TEST(too_few_nodes_give_unknown)
{
    assert_answer(FEN_START, WHITE, 1, MATEABLE_UNKNOWN);
    assert_answer(FEN_START, BLACK, 20, MATEABLE_UNKNOWN);
}

TEST(ordinary_positions_have_mates)
{
    uint64_t seed = 69;

    for (int game = 0; game < 20; game++) {
        struct history history = random_game(&seed, 30);

        if (history_outcome(&history) == OUTCOME_NONE)
            assert_int_equal(mating_answer(history_now(&history), game % 2 ? WHITE : BLACK, 50000),
                             MATEABLE_YES);
        history_free(&history);
    }
}

TEST(random_locked_positions_agree_with_a_plain_search)
{
    static const char *const starts[] = {WALL, ZIGZAG, "7k/8" CAGE, "5b1k/8" CAGE};
    struct mating_tally tally = {0};
    uint64_t seed = 522;

    for (size_t i = 0; i < 200; i++) {
        struct position start = position_from(starts[i / 2 % COUNT_OF(starts)]);
        struct position pos = i % 2 ? mating_altered(&start, &seed) : mating_random_lock(&seed);

        mating_cross_check(&pos, 2500, &tally);
    }
    assert_true(tally.settled >= 20 && tally.proofs >= 20 && tally.winnable >= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_keeps_the_sides_apart),
        cmocka_unit_test(pawns_on_one_file_never_pass_each_other),
        cmocka_unit_test(a_capture_that_always_stalemates_opens_nothing),
        cmocka_unit_test(a_king_cannot_guard_the_square_that_the_other_has_just_left),
        cmocka_unit_test(en_passant_breaks_a_wall),
        cmocka_unit_test(castling_frees_a_king_and_rook_that_have_no_other_move),
        cmocka_unit_test(a_game_that_has_ended_stays_ended),
        cmocka_unit_test(a_lone_minor_piece_mates_with_help),
        cmocka_unit_test(too_few_nodes_give_unknown),
        cmocka_unit_test(ordinary_positions_have_mates),
        cmocka_unit_test(random_locked_positions_agree_with_a_plain_search),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
