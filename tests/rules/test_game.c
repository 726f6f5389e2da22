#include "../support/unit.h"
#include "zchess/base/clock.h"
#include "zchess/rules/game.h"

enum {
    ADA = 1,
    BO,
    CY
};

static struct game game_awaiting(enum game_status status, int64_t awaited)
{
    return (struct game){.seat = {{.player = ADA}, {.player = BO}},
                         .status = status,
                         .awaited = awaited,
                         .turn_at = 1000};
}

TEST(a_deadline_runs_from_the_turn_and_only_in_play)
{
    struct game game = game_awaiting(GAME_ACTIVE, ADA);

    assert_int_equal(game_deadline(&game, 3), 1000 + 3 * DAY_SECONDS);
    assert_int_equal(game_deadline(&game, 0), 0);
    game.extra_seconds = 50;
    assert_int_equal(game_deadline(&game, 32767), 2831069850);
    game.status = GAME_OPEN;
    assert_int_equal(game_deadline(&game, 3), 0);
    game.status = GAME_FINISHED;
    assert_int_equal(game_deadline(&game, 3), 0);
}

TEST(the_most_pressing_call_comes_first)
{
    struct game game = game_awaiting(GAME_ACTIVE, BO);

    assert_int_equal(game_call_for(&game, BO), CALL_MOVE);
    game.draw_offer = ADA;
    assert_int_equal(game_call_for(&game, BO), CALL_DRAW_OFFER);
    game.takeback_request = ADA;
    assert_int_equal(game_call_for(&game, BO), CALL_TAKEBACK);
    assert_int_equal(game_call_for(&game, ADA), CALL_NONE);
    assert_int_equal(game_call_for(&game, CY), CALL_NONE);
    game.status = GAME_CANCELLED;
    assert_int_equal(game_call_for(&game, BO), CALL_NONE);
}

TEST(a_challenge_calls_on_one_player_and_an_open_game_on_none)
{
    struct game game = game_awaiting(GAME_OPEN, BO);

    assert_true(game_is_challenge(&game));
    assert_int_equal(game_call_for(&game, BO), CALL_CHALLENGE);
    assert_int_equal(game_call_for(&game, ADA), CALL_NONE);
    game.awaited = game.seat[BLACK].player = 0;
    assert_false(game_is_challenge(&game));
    assert_false(game_has_player(&game, 0));
    assert_int_equal(game_call_for(&game, 0), CALL_NONE);
}

TEST(stored_numbers_keep_their_words)
{
    static const char *const reasons[] = {
        "checkmate", "resignation", "time",          "forfeit",    "adjudication",
        "agreement", "stalemate",   "dead position", "repetition", "move rule"};
    static const char *const statuses[] = {"open", "active", "finished", "cancelled"};
    static const char *const results[] = {"*", "1-0", "0-1", "1/2-1/2"};

    assert_null(game_reason_name(0));
    for (unsigned i = 0; i < 10; i++)
        assert_string_equal(game_reason_name(i + 1), reasons[i]);
    for (unsigned i = 0; i < 4; i++) {
        assert_string_equal(game_status_name(i), statuses[i]);
        assert_string_equal(game_result_name(i), results[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deadline_runs_from_the_turn_and_only_in_play),
        cmocka_unit_test(the_most_pressing_call_comes_first),
        cmocka_unit_test(a_challenge_calls_on_one_player_and_an_open_game_on_none),
        cmocka_unit_test(stored_numbers_keep_their_words),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
