#include "../support/unit.h"
#include "zchess/base/memory.h"
#include "zchess/rules/rating.h"

/* With either colour for the first player. */
static void assert_rated(const int before[2], bool first_wins, const int expected[2])
{
    for (enum side side = WHITE; side <= BLACK; side++) {
        int seated[SIDE_COUNT];
        int after[SIDE_COUNT];

        seated[side] = before[0];
        seated[side_other(side)] = before[1];
        rating_after(seated, first_wins ? game_win_for(side) : RESULT_DRAW, after);
        assert_int_equal(after[side], expected[0]);
        assert_int_equal(after[side_other(side)], expected[1]);
    }
}

TEST(the_worked_examples_of_1_7_hold)
{
    static const struct {
        int before[2];
        int win[2];
        int draw[2];
    } rows[] = {
        {{1400, 1400}, {1416, 1384}, {1400, 1400}}, {{1424, 1400}, {1440, 1384}, {1424, 1400}},
        {{1400, 1449}, {1417, 1432}, {1401, 1448}}, {{1775, 1400}, {1777, 1398}, {1760, 1415}},
        {{2000, 1400}, {2002, 1398}, {1984, 1416}}, {{1400, 2000}, {1432, 1968}, {1416, 1984}},
        {{1210, 1205}, {1226, 1200}, {1210, 1205}}, {{2795, 2790}, {2800, 2774}, {2795, 2790}},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_rated(rows[i].before, true, rows[i].win);
        assert_rated(rows[i].before, false, rows[i].draw);
    }
}

static int any_rating(uint64_t *seed)
{
    return RATING_FLOOR + (int)(unit_random(seed) % (RATING_CEILING - RATING_FLOOR + 1));
}

TEST(points_are_bounded_ordered_and_conserved)
{
    uint64_t seed = 17;

    for (int round = 0; round < 20000; round++) {
        const int before[SIDE_COUNT] = {any_rating(&seed), any_rating(&seed)};
        int win[SIDE_COUNT];
        int draw[SIDE_COUNT];

        rating_after(before, RESULT_WHITE_WINS, win);
        rating_after(before, RESULT_DRAW, draw);
        assert_in_range(win[WHITE], before[WHITE], RATING_CEILING);
        assert_in_range(win[BLACK], RATING_FLOOR, before[BLACK]);
        assert_true(draw[WHITE] <= win[WHITE]);
        assert_true(abs(draw[WHITE] - draw[BLACK]) <= abs(before[WHITE] - before[BLACK]));
        assert_int_equal(draw[WHITE] + draw[BLACK], before[WHITE] + before[BLACK]);
        if (win[WHITE] < RATING_CEILING && win[BLACK] > RATING_FLOOR) {
            assert_in_range(win[WHITE] - before[WHITE], 2, 32);
            assert_int_equal(win[WHITE] + win[BLACK], before[WHITE] + before[BLACK]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_examples_of_1_7_hold),
        cmocka_unit_test(points_are_bounded_ordered_and_conserved),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
