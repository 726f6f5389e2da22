#include "../support/unit.h"
#include "zchess/base/memory.h"
#include "zchess/rules/clocks.h"

TEST(a_clock_is_rounded_down_and_has_tenths_under_ten_seconds)
{
    static const struct {
        int64_t ms;
        const char *shown;
        const char *spoken;
    } cases[] = {
        {0, "0:00.0", "0 seconds"},         {1999, "0:01.9", "1 second"},
        {9999, "0:09.9", "9 seconds"},      {10000, "0:10", "10 seconds"},
        {60000, "1:00", "1 minute"},        {299999, "4:59", "4 minutes 59 seconds"},
        {3900000, "1:05:00", "65 minutes"},
    };
    char text[TIME_BYTES];

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buf spoken = {0};

        clocks_add_spoken(&spoken, cases[i].ms);
        assert_string_equal(spoken.data, cases[i].spoken);
        assert_string_equal(clocks_format(cases[i].ms, true, text), cases[i].shown);
        buf_free(&spoken);
    }
    assert_string_equal(clocks_format(9999, false, text), "0:09");
}

/* Whatever the players do, each clock is its start plus its increments less what it was charged. */
TEST(no_time_is_lost_or_made)
{
    uint64_t seed = 4;

    for (int round = 0; round < 200; round++) {
        int increment = (int)(unit_random(&seed) % 3);
        int delay = (int)(unit_random(&seed) % 3);
        int64_t expected[] = {60000, 60000};
        struct game game = {.seat = {{.player = 1}, {.player = 2}},
                            .status = GAME_ACTIVE,
                            .awaited = 1,
                            .clocks = {{60, increment, delay}, .left_ms = {60000, 60000}}};
        struct instant now = {7, 1000};

        clocks_begin(&game, now);
        while (game.ply < 100) {
            const struct game before = game;
            int64_t thought = unit_random(&seed) % 6000;
            int64_t charged = game.ply < 2 || thought < delay * 1000L ? 0 : thought - delay * 1000L;
            struct instant arrived = {now.boot, now.ms + thought};
            int side = game.ply % 2;

            assert_int_equal(clocks_have_run_out(&game, arrived), charged >= expected[side]);
            if (charged >= expected[side])
                break;
            now.ms = arrived.ms + unit_random(&seed) % 9000;
            game.ply++;
            game.awaited = 3 - game.awaited;
            clocks_follow(&game, &before, arrived, now);
            expected[side] += increment * 1000L - charged;
            assert_int_equal(clocks_left_ms(&game, WHITE, now), expected[WHITE]);
            assert_int_equal(clocks_left_ms(&game, BLACK, now), expected[BLACK]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clock_is_rounded_down_and_has_tenths_under_ten_seconds),
        cmocka_unit_test(no_time_is_lost_or_made),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
