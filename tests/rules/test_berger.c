#include "../support/unit.h"
#include "zchess/rules/berger.h"

enum {
    MOST = 21,
};

static void expect_table(int players, int cycles, const char *expected)
{
    struct buf text = {0};

    for (int round = 1; round <= berger_rounds(players, cycles); round++) {
        for (int board = 0; board < berger_boards(players); board++) {
            struct board_pair pair = berger_pair(players, cycles, round, board);

            buf_printf(&text, "%s%d-%d",
                       board       ? " "
                       : round > 1 ? ", "
                                   : "",
                       pair.white + 1, pair.black + 1);
        }
    }
    assert_string_equal(buf_text(&text), expected);
    buf_free(&text);
}

TEST(the_tables_are_fides)
{
    expect_table(2, 2, "1-2, 2-1");
    expect_table(3, 1, "1-0 2-3, 3-0 1-2, 2-0 3-1");
    expect_table(4, 1, "1-4 2-3, 4-3 1-2, 2-4 3-1");
    expect_table(4, 2, "1-4 2-3, 2-4 3-1, 4-3 1-2, 4-1 3-2, 3-4 2-1, 4-2 1-3");
    expect_table(6, 1, "1-6 2-5 3-4, 6-4 5-3 1-2, 2-6 3-1 4-5, 6-5 1-4 2-3, 3-6 4-2 5-1");
}

static void check_schedule(int players, int cycles)
{
    int games[MOST][MOST] = {{0}}, last_round[MOST] = {0}, whites[MOST] = {0}, blacks[MOST] = {0};

    for (int round = 1; round <= berger_rounds(players, cycles); round++) {
        for (int board = 0; board < berger_boards(players); board++) {
            struct board_pair pair = berger_pair(players, cycles, round, board);

            assert_int_equal(++last_round[pair.white], round);
            if (pair.black == NOBODY)
                continue;
            assert_int_equal(++last_round[pair.black], round);
            games[pair.white][pair.black]++;
            blacks[pair.white] = whites[pair.black] = 0;
            whites[pair.white]++;
            blacks[pair.black]++;
            if (players % 2 == 0)
                assert_true(whites[pair.white] < 3 && blacks[pair.black] < 3);
        }
    }
    for (int a = 0; a < players; a++) {
        for (int b = 0; b < a; b++) {
            assert_int_equal(games[a][b] + games[b][a], cycles);
            assert_in_range(games[a][b], 0, 1);
            assert_in_range(games[b][a], 0, 1);
        }
    }
}

TEST(everyone_meets_everyone_once_in_each_cycle)
{
    for (int players = 2; players <= MOST; players++) {
        check_schedule(players, 1);
        check_schedule(players, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tables_are_fides),
        cmocka_unit_test(everyone_meets_everyone_once_in_each_cycle),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
