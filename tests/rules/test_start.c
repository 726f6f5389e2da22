#include "../support/unit.h"
#include "zchess/chess/fen.h"
#include "zchess/chess/key.h"
#include "zchess/rules/start.h"

TEST(the_960_starts_differ_and_have_their_usual_numbers)
{
    static int64_t keys[CHESS960_STARTS];
    char fen[FEN_BYTES];

    for (int number = 0; number < CHESS960_STARTS; number++) {
        struct position start = start_chess960(number);
        uint64_t bishops = start.by_kind[BISHOP] & 0xFF;

        assert_true((bishops & 0x55) && (bishops & 0xAA));
        assert_int_equal(__builtin_popcountll(start.castling), 4);
        keys[number] = position_key(&start);
        for (int earlier = 0; earlier < number; earlier++)
            assert_true(keys[earlier] != keys[number]);
        fen_write(&start, fen);
        if (number == 0)
            assert_contains(fen, "/BBQNNRKR w");
        if (number == 518)
            assert_string_equal(fen, FEN_START);
    }
    assert_contains(fen, "/RKRNNQBB w");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_960_starts_differ_and_have_their_usual_numbers),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
