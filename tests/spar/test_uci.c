#include "../support/unit.h"
#include "zchess/chess/fen.h"
#include "zchess/chess/notation.h"
#include "zchess/spar/inplay.h"
#include "zchess/spar/uci.h"

#define BLACK_TO_MOVE "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"

/* `expected` is the evaluation in words, a bar and the best move. */
static void assert_hears(const char *lines, const char *expected)
{
    struct evaluation evaluation = {0};
    struct position position;
    struct fault fault;
    char words[EVALUATION_BYTES];
    char san[SAN_BYTES];
    char seen[80];
    bool done = false;

    fen_read(BLACK_TO_MOVE, strlen(BLACK_TO_MOVE), false, &position, &fault);
    for (size_t len; !done && *lines; lines += len) {
        len = strcspn(lines, "\n") + 1;
        done = uci_take_line(&position, lines, len, &evaluation);
    }
    assert_true(done);
    text_format(seen, sizeof seen, "%s|%s", evaluation_words(&evaluation, words),
                evaluation.has_best ? san_write(&position, evaluation.best, san) : "");
    assert_string_equal(seen, expected);
}

TEST(scores_are_turned_to_whites_side)
{
    assert_hears(
        "info depth 1 score cp 50\ninfo score cp -130 pv e7e5\r\nbestmove g8f6 ponder a2a3\n",
        "+1.3|Nf6");
    assert_hears("info score mate 3\nbestmove e7e5\n", "Black mates in 3|e5");
    assert_hears("info score mate -2\nbestmove e7e5\n", "White mates in 2|e5");
}

TEST(other_lines_and_bad_numbers_change_nothing)
{
    assert_hears("info score cp 200\n\ninfo string score cp 1\ninfo multipv 2 score cp 7\n"
                 "info score cp 99999999999999999999\ninfo score\nhello\nbestmove e7e5\n",
                 "-2.0|e5");
    assert_hears("bestmove e2e4\n", "level|");
    assert_hears("bestmove (none)\n", "level|");
}

static enum flaw judge(enum side mover, int before, int after)
{
    return evaluation_judge(mover, move_make(8, 16, MOVE_PLAIN),
                            &(struct evaluation){.value = before, .has_best = true},
                            &(struct evaluation){.value = after});
}

TEST(a_flaw_is_measured_in_chances)
{
    assert_int_equal(judge(WHITE, 0, -50), FLAW_NONE);
    assert_int_equal(judge(WHITE, 0, -60), FLAW_INACCURACY);
    assert_int_equal(judge(WHITE, 0, -120), FLAW_MISTAKE);
    assert_int_equal(judge(WHITE, 0, -170), FLAW_BLUNDER);
    assert_int_equal(judge(BLACK, 0, -170), FLAW_NONE);
    assert_int_equal(judge(BLACK, 0, 170), FLAW_BLUNDER);
    assert_int_equal(judge(WHITE, 1500, 1200), FLAW_NONE);
}

TEST(the_engines_own_choice_is_never_a_flaw)
{
    struct evaluation before = {.has_best = true, .best = move_make(8, 16, MOVE_PLAIN)};

    assert_int_equal(
        evaluation_judge(WHITE, before.best, &before, &(struct evaluation){.value = -900}),
        FLAW_NONE);
}

TEST(inplay_keeps_a_name_whole_and_needs_a_home)
{
    static const char text[] =
        "player=A=B; c\r\nhome = /h\r\nlater=1\r\ngame=\r\nterminal=utf8\r\n";
    struct inplay inplay;
    struct fault fault;

    assert_int_equal(inplay_parse(text, strlen(text), &inplay, &fault), STATUS_OK);
    assert_string_equal(inplay.player, "A=B; c");
    assert_string_equal(inplay.home, "/h");
    assert_int_equal(inplay.game, 0);
    assert_int_equal(inplay.terminal, TERM_UTF8);
    assert_int_equal(inplay_parse("player=A", 8, &inplay, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "names no home");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_are_turned_to_whites_side),
        cmocka_unit_test(other_lines_and_bad_numbers_change_nothing),
        cmocka_unit_test(a_flaw_is_measured_in_chances),
        cmocka_unit_test(the_engines_own_choice_is_never_a_flaw),
        cmocka_unit_test(inplay_keeps_a_name_whole_and_needs_a_home),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
