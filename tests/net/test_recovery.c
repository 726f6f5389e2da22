/* Games that the other boards send again after this one's ratings came out of PLAYERS.NAM. */
#include "../support/boards.h"

#define A (((struct boards *)*state)->at[0])
#define B (((struct boards *)*state)->at[1])

static void resign(struct club_fixture *board, const char *name)
{
    assert_ok(board, club_resign(board->club, &board->match, board_player(board, name)));
}

static void check_ada(void **state, int rating, struct score score)
{
    struct standing standing;

    club_fixture_pass_days(1);
    boards_settle(*state);
    boards_check(*state);
    standing = fixture_standing(A, board_player(A, "Ada"));
    assert_int_equal(standing.rating, rating);
    assert_memory_equal(&standing.score, &score, sizeof score);
}

/* One game is on at the backup and one begins after it. The end of a third is still on its way. */
static void win_three_and_recover(void **state, bool with_backup)
{
    for (int game = 0; game < 3; game++) {
        boards_start_game(*state, NULL);
        if (game == 0)
            board_back_up(A);
        resign(B, "Bo");
        if (game < 2)
            boards_settle(*state);
    }
    board_recover(A, with_backup);
    check_ada(state, 1445, (struct score){.wins = 3});
}

TEST(games_that_come_back_onto_a_backup_count_once)
{
    win_three_and_recover(state, true);
}

TEST(games_that_come_back_into_an_empty_database_count_once_each_time)
{
    win_three_and_recover(state, false);
    board_recover(A, false);
    check_ada(state, 1445, (struct score){.wins = 3});
}

TEST(a_game_that_comes_back_with_another_result_counts_as_that)
{
    boards_start_game(*state, NULL);
    resign(A, "Ada");
    boards_settle(*state);
    board_recover(A, false);
    assert_ok(B, club_adjudicate(B->club, &B->match, RESULT_WHITE_WINS));
    check_ada(state, 1416, (struct score){.wins = 1});
}

TEST(a_game_that_a_later_restore_loses_is_rated_again)
{
    win_three_and_recover(state, false);
    board_back_up(A);
    boards_start_game(*state, NULL);
    resign(B, "Bo");
    check_ada(state, 1458, (struct score){.wins = 4});
    board_restore(A);
    check_ada(state, 1458, (struct score){.wins = 4});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        boards_test(games_that_come_back_onto_a_backup_count_once),
        boards_test(games_that_come_back_into_an_empty_database_count_once_each_time),
        boards_test(a_game_that_comes_back_with_another_result_counts_as_that),
        boards_test(a_game_that_a_later_restore_loses_is_rated_again),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
