/* Conditional lines without a store: reading them, and what any set of them may play. */
#include "../support/unit.h"
#include "zchess/base/memory.h"
#include "zchess/chess/legal.h"
#include "zchess/rules/conditions.h"

static struct fault fault;

static enum status read_line(const char *text, struct condition *out)
{
    struct position start = position_start();

    return condition_read(&start, text, strlen(text), out, &fault);
}

static enum status add(struct conditions *set, const char *text)
{
    struct position start = position_start();
    struct condition line;

    assert_int_equal(read_line(text, &line), STATUS_OK);
    return conditions_add(set, &line, &start, &fault);
}

TEST(a_line_is_read_as_people_write_it)
{
    static const char *const forms[] = {"e4 e5 Nf3",
                                        "1. e4 e5 2. Nf3",
                                        "1.e4 1...e5 2.nf3",
                                        "  If e2e4, then e7-e5;\tNg1f3\r\n",
                                        "1 e4 e5 2 Nf3",
                                        "1 5254 5755 2 7163",
                                        "1. e4 ... e5 2. Nf3!?"};
    struct position start = position_start();

    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct condition line;
        struct buf text = {0};

        assert_int_equal(read_line(forms[i], &line), STATUS_OK);
        condition_add_text(&text, &start, &line);
        assert_string_equal(text.data, "1. e4 e5 2. Nf3");
        buf_free(&text);
    }
}

TEST(a_bad_move_is_named_with_its_place)
{
    struct condition line;

    assert_int_equal(read_line("e4 e5 Ke3", &line), STATUS_REFUSED);
    assert_contains(fault.text, "White's move 2, 'Ke3': ");
    assert_int_equal(read_line("e4 \x1b[2J\xff", &line), STATUS_REFUSED);
    assert_true(text_is_printable(fault.text));
}

TEST(a_line_has_a_limit)
{
    struct condition line;
    struct buf text = {0};

    for (int i = 0; i < CONDITION_MOST_PLIES / 4; i++)
        buf_add_text(&text, "Nf3 Nf6 Ng1 Ng8 ");
    assert_int_equal(read_line(text.data, &line), STATUS_OK);
    buf_add_text(&text, "e4");
    assert_int_equal(read_line(text.data, &line), STATUS_REFUSED);
    assert_contains(fault.text, "up to 60 half-moves");
    buf_free(&text);
}

TEST(lines_may_part_only_at_a_move_that_is_not_played_for_their_owner)
{
    struct conditions black = {0};
    struct conditions white = {0};

    assert_int_equal(add(&black, "e4 e5 Nf3 Nc6"), STATUS_OK);
    assert_int_equal(add(&black, "e4 e5 Bc4 Nf6"), STATUS_OK);
    assert_int_equal(add(&black, "d4 d5"), STATUS_OK);
    assert_int_equal(add(&black, "e4 c5"), STATUS_REFUSED);
    assert_contains(fault.text, "Line 1 has another reply: 1. e4 e5.");
    assert_int_equal(add(&black, "e4 e5 Bc4 Bc5 c3 Nf6"), STATUS_REFUSED);
    assert_contains(fault.text, "Line 2 has another reply: 1. e4 e5 2. Bc4 Nf6.");
    assert_int_equal(add(&black, "e4 e5"), STATUS_OK);
    assert_int_equal(add(&black, "d4 d5 c4 e6"), STATUS_OK);
    assert_int_equal(black.count, 3);
    assert_int_equal(black.lines[2].plies, 4);

    assert_int_equal(add(&white, "e4 e5 Nf3"), STATUS_OK);
    assert_int_equal(add(&white, "d4 d5 c4"), STATUS_OK);
    assert_int_equal(add(&white, "e4 e5 f4"), STATUS_REFUSED);
}

/* Each move is one of the first `choices`, so that lines often meet. */
static struct condition random_line(uint64_t *seed, int plies, size_t choices)
{
    struct position pos = position_start();
    struct condition line = {0};
    struct move_list legal;

    while (line.plies < plies) {
        legal_moves(&pos, &legal);
        line.moves[line.plies] = legal.moves[unit_random(seed) % choices % legal.count];
        position_play(&pos, line.moves[line.plies++]);
    }
    return line;
}

TEST(a_player_has_a_limit_of_lines)
{
    struct position start = position_start();
    struct conditions set = {0};
    uint64_t seed = 1;
    bool full = false;

    for (int i = 0; i < 1000 && !full; i++) {
        struct condition line = random_line(&seed, 3, 20);

        full = conditions_add(&set, &line, &start, &fault) != STATUS_OK &&
               strstr(fault.text, "up to 50 lines");
    }
    assert_true(full);
    assert_int_equal(set.count, CONDITIONS_MOST);
}

/* Whether one of the lines goes on from all of `history`. */
static bool is_foreseen(const struct conditions *set, const struct history *history)
{
    for (size_t i = 0; i < set->count; i++) {
        int ply = 0;

        while (ply < history->plies && ply < set->lines[i].plies &&
               move_equal(set->lines[i].moves[ply], history_move(history, ply)))
            ply++;
        if (ply == history->plies && set->lines[i].plies > ply)
            return true;
    }
    return false;
}

TEST(a_chain_plays_every_reply_that_was_asked_for_and_no_other)
{
    struct position start = position_start();
    int longest = 0;

    for (unsigned round = 1; round <= 200; round++) {
        struct conditions sets[SIDE_COUNT] = {0};
        struct conditions given[SIDE_COUNT];
        struct condition played;
        struct history history;
        uint64_t seed = round;

        for (int i = 0; i < 24; i++) {
            enum side side = i % 2 ? BLACK : WHITE;
            struct condition line = random_line(&seed, 2 + (side == WHITE) + i % 3 * 2, 2);

            conditions_add(&sets[side], &line, &start, &fault);
        }
        memcpy(given, sets, sizeof sets);
        history_init(&history, NULL);
        history_push(&history, random_line(&seed, 1, 2).moves[0]);
        assert_int_equal(conditions_answer(sets, &history, false).result, RESULT_NONE);
        assert_false(is_foreseen(&given[history_now(&history)->turn], &history));
        longest = history.plies > longest ? history.plies : longest;
        condition_take(&history, 0, &played, &fault);
        for (; played.plies > 1; played.plies--)
            assert_true(conditions_hold(&given[played.plies % 2 ? WHITE : BLACK], &played));
        history_free(&history);
    }
    assert_in_range(longest, 5, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_read_as_people_write_it),
        cmocka_unit_test(a_bad_move_is_named_with_its_place),
        cmocka_unit_test(a_line_has_a_limit),
        cmocka_unit_test(lines_may_part_only_at_a_move_that_is_not_played_for_their_owner),
        cmocka_unit_test(a_player_has_a_limit_of_lines),
        cmocka_unit_test(a_chain_plays_every_reply_that_was_asked_for_and_no_other),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
