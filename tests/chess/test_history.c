#include "../support/play.h"
#include "zchess/chess/mateable.h"
#include "zchess/chess/material.h"

#define THERE_AND_BACK "Nf3 Nf6 Ng1 Ng8"

static void assert_outcome(const char *fen, const char *moves, enum outcome outcome)
{
    struct history history = game_from(fen, moves);

    assert_int_equal(history_outcome(&history), outcome);
    history_free(&history);
}

static void assert_repetitions(const char *fen, const char *moves, int count)
{
    struct history history = game_from(fen, moves);

    assert_int_equal(history_repetitions(&history), count);
    history_free(&history);
}

static void assert_can_mate(const char *fen, bool white, bool black)
{
    struct position pos = position_from(fen);

    if (mateable_ruled_out(&pos, WHITE) == white || mateable_ruled_out(&pos, BLACK) == black)
        fail_msg("wrong for %s", fen);
}

TEST(every_ply_is_kept_and_a_copy_stands_alone)
{
    struct history history = game_from(FEN_START, "e2e4 e7e5 g1f3");
    struct history copy;

    history_copy(&copy, &history);
    history_pop(&history);
    play(&history, "f4");
    assert_string_equal(history_san(&history, 2), "f4");
    history_free(&history);

    play(&copy, "Nc6");
    assert_int_equal(copy.plies, 4);
    assert_string_equal(history_san(&copy, 2), "Nf3");
    assert_int_equal(move_from(history_move(&copy, 0)), square_from("e2"));
    assert_fen(history_position(&copy, 0), FEN_START);
    assert_fen(history_position(&copy, 1),
               "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    history_free(&copy);
    history_free(&copy);
}

TEST(a_third_repetition_is_a_claim_and_a_fifth_the_end)
{
    struct history history = game_from(FEN_START, "");

    for (int count = 1; count <= 5; count++) {
        assert_int_equal(history_repetitions(&history), count);
        assert_int_equal(history_claims(&history).threefold, count >= 3);
        assert_int_equal(history_outcome(&history), count == 5 ? OUTCOME_FIVEFOLD : OUTCOME_NONE);
        play(&history, THERE_AND_BACK);
    }
    history_free(&history);
}

TEST(repetition_minds_rights_and_legal_en_passant)
{
    assert_repetitions(FEN_START, "e4 e5 " THERE_AND_BACK, 2);
    assert_repetitions(FEN_START, "e4 a6 e5 d5 " THERE_AND_BACK, 1);
    assert_repetitions(FEN_START, "e4 e5 Ke2 Nf6 Ke1 Ng8", 1);
    assert_repetitions("k7/8/8/8/8/8/8/2R4K w", "Rc2 Kb8 Rc3 Ka8 Rc1", 1);
}

TEST(fifty_moves_are_a_claim_and_75_the_end)
{
    struct history history = game_from("k7/8/1K6/8/8/8/8/7R w - - 98 90", "Rh2");

    assert_false(history_claims(&history).fifty_moves);
    play(&history, "Kb8");
    assert_true(history_claims(&history).fifty_moves);
    play(&history, "Rh8#");
    assert_false(history_claims(&history).fifty_moves);
    history_free(&history);
    assert_outcome("k7/8/1K6/8/8/8/8/7R w - - 148 90", "Rh2", OUTCOME_NONE);
    assert_outcome("k7/8/1K6/8/8/8/8/7R w - - 149 90", "Rh2", OUTCOME_75_MOVES);
    assert_outcome("k7/8/1K6/8/8/8/8/7R w - - 149 90", "Rh8", OUTCOME_CHECKMATE);
}

TEST(mate_stalemate_and_dead_positions_end_the_game)
{
    assert_outcome(FEN_START, "f3 e5 g4 Qh4", OUTCOME_CHECKMATE);
    assert_outcome("k7/8/1K6/8/8/8/8/2B5 w", "Bf4", OUTCOME_STALEMATE);
    assert_outcome("k7/8/8/8/8/8/3r4/2B4K w", "Bxd2", OUTCOME_DEAD_POSITION);
    assert_outcome("8/6k1/8/1p2p2p/1P2P3/7P/2K5/8 w", "Kc3", OUTCOME_NONE);
    assert_outcome("8/6k1/8/1p2p2p/1P2P3/7P/2K5/8 w", "h4", OUTCOME_DEAD_POSITION);
    assert_string_equal(outcome_name(OUTCOME_DEAD_POSITION), "dead position");
    assert_null(outcome_name(OUTCOME_NONE));
}

TEST(each_side_is_judged_on_its_material)
{
    assert_can_mate("4k3/8/8/8/8/8/8/4K3", false, false);
    assert_can_mate("4k3/8/8/8/8/8/P7/4K3", true, false);
    assert_can_mate("4k3/8/8/8/8/8/8/1N2K3", false, false);
    assert_can_mate("4k3/8/8/8/8/8/8/1N2K1N1", true, false);
    assert_can_mate("3qk3/8/8/8/8/8/8/1N2K3", false, true);
    assert_can_mate("r3k3/8/8/8/8/8/8/1N2K3", true, true);
    assert_can_mate("r3k3/8/8/8/8/8/8/2B1K3", false, true);
    assert_can_mate("4k3/p7/8/8/8/8/8/2B1K3", true, true);
    assert_can_mate("4kb2/8/8/8/8/8/8/2B1K3", false, false);
    assert_can_mate("2b1k3/8/8/8/8/8/8/2B1K3", true, true);
    assert_can_mate("4k3/8/8/8/8/8/8/2B1KB2", true, false);
}

TEST(forced_play_is_looked_through)
{
    /* The king must take the last piece; in the second position it may step aside. */
    assert_can_mate("k7/1R6/8/8/8/8/8/7K b", false, false);
    assert_can_mate("1k6/1R6/8/8/8/8/8/7K b", true, false);
    /* White must take the queen, and that is stalemate. */
    assert_can_mate("k7/P7/1PP5/8/8/8/6q1/7K w", false, false);
    assert_can_mate("R5k1/5ppp/8/8/8/8/8/4K3 b", true, false);
}

TEST(captures_and_balance_follow_the_game)
{
    struct history history = game_from(FEN_START, "e4 a6 e5 d5 exd6 Nc6 dxc7 Nb4 cxd8=R+ Kxd8");
    struct captures early = history_captures(&history, 5);
    struct captures all = history_captures(&history, history.plies);

    assert_int_equal(early.taken_by[WHITE][PAWN], 1);
    assert_int_equal(early.taken_by[WHITE][QUEEN], 0);
    assert_int_equal(all.taken_by[WHITE][PAWN], 2);
    assert_int_equal(all.taken_by[WHITE][QUEEN], 1);
    assert_int_equal(all.taken_by[BLACK][ROOK], 1);
    assert_int_equal(material_balance(&history.start), 0);
    assert_int_equal(material_balance(history_now(&history)), 10);
    history_free(&history);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ply_is_kept_and_a_copy_stands_alone),
        cmocka_unit_test(a_third_repetition_is_a_claim_and_a_fifth_the_end),
        cmocka_unit_test(repetition_minds_rights_and_legal_en_passant),
        cmocka_unit_test(fifty_moves_are_a_claim_and_75_the_end),
        cmocka_unit_test(mate_stalemate_and_dead_positions_end_the_game),
        cmocka_unit_test(each_side_is_judged_on_its_material),
        cmocka_unit_test(forced_play_is_looked_through),
        cmocka_unit_test(captures_and_balance_follow_the_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
