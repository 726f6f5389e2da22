#include "../support/play.h"
#include "zchess/rules/arbiter.h"

#define SHUFFLE "Nf3 Nf6 Ng1 Ng8 "
#define ROOK_AFTER(halfmoves) "7k/8/6K1/8/8/8/8/R7 w - - " #halfmoves " 90"

TEST(each_ending_with_and_without_draw_claims)
{
    static const struct {
        const char *fen;
        const char *moves;
        struct ending ending;
        bool needs_claim;
    } cases[] = {
        {FEN_START, "e4", {RESULT_NONE, REASON_NONE}, false},
        {FEN_START, "f3 e5 g4 Qh4", {RESULT_BLACK_WINS, REASON_CHECKMATE}, false},
        {"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", {RESULT_DRAW, REASON_STALEMATE}, false},
        {"7k/8/8/8/8/8/1r6/K6N w - - 0 1", "Kxb2", {RESULT_DRAW, REASON_DEAD_POSITION}, false},
        {FEN_START, SHUFFLE "Nf3 Nf6 Ng1", {RESULT_NONE, REASON_NONE}, false},
        {FEN_START, SHUFFLE SHUFFLE, {RESULT_DRAW, REASON_REPETITION}, true},
        {FEN_START, SHUFFLE SHUFFLE SHUFFLE, {RESULT_DRAW, REASON_REPETITION}, true},
        {FEN_START, SHUFFLE SHUFFLE SHUFFLE SHUFFLE, {RESULT_DRAW, REASON_REPETITION}, false},
        {ROOK_AFTER(98), "Rb1", {RESULT_NONE, REASON_NONE}, false},
        {ROOK_AFTER(99), "Rb1", {RESULT_DRAW, REASON_MOVE_RULE}, true},
        {ROOK_AFTER(148), "Rb1", {RESULT_DRAW, REASON_MOVE_RULE}, true},
        {ROOK_AFTER(149), "Rb1", {RESULT_DRAW, REASON_MOVE_RULE}, false},
        {ROOK_AFTER(99), "Ra8", {RESULT_WHITE_WINS, REASON_CHECKMATE}, false},
        {ROOK_AFTER(149), "Ra8", {RESULT_WHITE_WINS, REASON_CHECKMATE}, false},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct history history = game_from(cases[i].fen, cases[i].moves);
        struct ending at_once = arbiter_ending(&history, false);
        struct ending with_claims = arbiter_ending(&history, true);

        if (cases[i].needs_claim) {
            assert_int_equal(with_claims.result, RESULT_NONE);
            with_claims = arbiter_claim(&history);
        }
        assert_memory_equal(&at_once, &cases[i].ending, sizeof at_once);
        assert_memory_equal(&with_claims, &cases[i].ending, sizeof with_claims);
        history_free(&history);
    }
}

TEST(running_out_of_time_loses_unless_the_other_side_cannot_mate)
{
    static const struct {
        const char *fen;
        const char *why_drawn; /* NULL if the side to move loses */
    } cases[] = {
        {FEN_START, NULL},
        {"4k3/p7/8/8/8/8/8/2B1K3 b", NULL},
        {"3qk3/8/8/8/8/8/8/1N2K3 b", "too little material"},
        {"6k1/8/8/1p1p1p1p/1P1P1P1P/8/2KB4/8 b", "locked pawns"},
        {"k7/8/8/8/8/8/6q1/6NK w", "no line leads to it"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct position pos = position_from(cases[i].fen);
        enum game_reason reason = i % 2 ? REASON_TIME : REASON_FORFEIT;
        struct ending ending = arbiter_out_of_time(&pos, pos.turn, reason);

        assert_int_equal(ending.reason, reason);
        assert_int_equal(ending.result,
                         cases[i].why_drawn ? RESULT_DRAW : game_win_for(side_other(pos.turn)));
        if (cases[i].why_drawn)
            assert_string_equal(arbiter_why_no_mate(&pos, reason), cases[i].why_drawn);
    }
}

TEST(a_dead_position_is_explained_for_both_sides)
{
    struct position pos = position_from("k7/8/8/8/8/8/6q1/6NK w");

    assert_string_equal(arbiter_why_no_mate(&pos, REASON_DEAD_POSITION), "no line leads to it");
    pos = position_from("k7/8/8/8/8/8/8/6NK w");
    assert_string_equal(arbiter_why_no_mate(&pos, REASON_DEAD_POSITION), "too little material");
}

static void assert_undoes(const char *fen, const char *moves, int for_white, int for_black)
{
    struct history history = game_from(fen, moves);

    assert_int_equal(arbiter_takeback_plies(&history, WHITE), for_white);
    assert_int_equal(arbiter_takeback_plies(&history, BLACK), for_black);
    history_free(&history);
}

TEST(a_takeback_reaches_the_askers_last_move)
{
    assert_undoes(FEN_START, "", 0, 0);
    assert_undoes(FEN_START, "e4", 1, 0);
    assert_undoes(FEN_START, "e4 e5", 2, 1);
    assert_undoes(FEN_START, "e4 e5 Nf3", 1, 2);
    assert_undoes("7k/8/8/8/8/8/8/RK6 b - - 0 9", "Kg8", 0, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_ending_with_and_without_draw_claims),
        cmocka_unit_test(running_out_of_time_loses_unless_the_other_side_cannot_mate),
        cmocka_unit_test(a_dead_position_is_explained_for_both_sides),
        cmocka_unit_test(a_takeback_reaches_the_askers_last_move),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
