/* Time banks and leave in the door. The door runs at the present time, so what came before a call
 * is done by the fixture, with its clock set back. */
#include "../support/door.h"
#include "../support/postal.h"
#include "../support/teams.h"

static void go_to_day(int days_from_now)
{
    club_fixture_now = clock_now();
    club_fixture_pass_days(days_from_now);
}

/* Game 2, in which Ada took 2 days for 1. e4, and Cy has now thought for 18. */
static void begin_banked_game(struct door *door)
{
    postal_set_bank(door->club, "50", "10", "0");
    go_to_day(-20);
    fixture_pair(door->club, ADA, CY, NULL);
    go_to_day(-18);
    door_play(door, 2, "e4");
    go_to_day(0);
}

TEST(the_bank_shows_in_the_lists_and_on_the_board_and_a_move_is_charged)
{
    struct door *door = *state;
    struct standin *host;

    begin_banked_game(door);
    host = door_call(door, "Cy");
    assert_says(host, "32 days left");
    door_press(host, "p", "32 days for 10 moves");
    assert_says(host, "48 days for 9 moves");
    door_press(host, "e5\ny", "32 days for 9 moves");
    assert_says(host, "Move due in 48 days");
    door_press(host, "xn", "with 10 moves in 50 days");

    host = door_dial(door, BBS, ARGS(door_sys(door, "Ada"), "--game", "2", "--term", "reader"));
    door_wait(host, "White 48 days for 9 moves, Black 32 days for 9 moves");
}

/* lichess-org/lila#135 */
TEST(a_take_back_does_not_swap_the_banks)
{
    struct door *door = *state;
    struct standin *host;

    postal_set_bank(door->club, "60", "0", "0");
    go_to_day(-54);
    fixture_pair(door->club, ADA, CY, NULL);
    door_play(door, 2, "e4 e5");
    assert_ok(door->club, club_takeback(door->club->club, &door->club->match, CY));
    go_to_day(0);
    host = door_board(door, "Ada", 2);
    assert_says(host, "Move due in 6 days");
    door_press(host, "/takeback\ny", "Move due in 60 days");
    assert_int_equal(postal_bank_days(door->club, WHITE), 6);
    assert_int_equal(postal_bank_days(door->club, BLACK), 60);
}

TEST(leave_is_taken_seen_by_the_opponent_and_ended)
{
    struct door *door = *state;
    struct standin *ada = door_call(door, "Ada");
    struct standin *bo = door_board(door, "Bo", 1);

    door_press(ada, "l", "30 of 30");
    door_press(ada, "tsoon\n", "whole number");
    door_press(ada, "31\n", "the 30 that are left");
    door_press(ada, "10\n", "20 of 30");
    assert_says(ada, "Ada is on leave until");
    door_wait(bo, "Move due in 24 days");
    assert_says(bo, "Ada is on leave until");
    door_press(bo, "x", "game 1 on leave");
    door_press(ada, "e", "Welcome back");
    door_wait(bo, "game 1 14 days left");
}

TEST(the_games_that_leave_does_not_cover_are_named)
{
    struct door *door = *state;

    teams_start(door->club);
    fixture_set(door->club, "leave", "0");
    fixture_pair(door->club, ADA, CY, NULL);
    door_press(door_call(door, "Ada"), "l", "Leave does not stop the time in games 2, 3.");
    assert_contains(cli_ok(door->cli, "player", "leave", "Bo", "3"), "game 2.");
    assert_lacks(cli_ok(door->cli, "player", "leave", "Fay"), "does not stop");
}

TEST(time_runs_again_when_leave_is_over)
{
    struct door *door = *state;
    struct standin *host;

    begin_banked_game(door);
    go_to_day(-15);
    assert_ok(door->club, club_take_leave(door->club->club, CY, 10));
    host = door_board(door, "Cy", 2);
    assert_says(host, "42 days for 10 moves");
    assert_omits(host, "is on leave");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(the_bank_shows_in_the_lists_and_on_the_board_and_a_move_is_charged, game),
        door_test(a_take_back_does_not_swap_the_banks, game),
        door_test(leave_is_taken_seen_by_the_opponent_and_ended, game),
        door_test(the_games_that_leave_does_not_cover_are_named, game),
        door_test(time_runs_again_when_leave_is_over, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
