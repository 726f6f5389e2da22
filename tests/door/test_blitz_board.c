/* The board of a timed game: premoves, warnings and the plainer terminals. */
#include "../support/blitz.h"

#include <signal.h>

TEST(a_premove_is_played_at_once_or_dropped)
{
    struct door *door = *state;
    struct standin *ada = door_board(door, "Ada", BLITZ);

    door_press(ada, "e4\n", "Waiting for Bo");
    door_press(ada, "Qd8\n", "cannot be your next");
    door_press(ada, "exd5\n", "Premove exd5");
    door_play(door, BLITZ, "e6");
    door_wait(ada, "dropped");
    door_press(ada, "d4\n", "Waiting for Bo");
    door_play(door, BLITZ, "d5");
    door_wait(ada, "Your move");
    assert_string_equal(door_moves(door, BLITZ), "e4 e6 d4 d5");

    door_press(ada, "exd5\n", "Waiting for Bo");
    door_press(ada, "a3\n", "Premove a3");
    door_press(ada, "Nc3\n", "Premove Nc3");
    door_play(door, BLITZ, "exd5");
    door_wait(ada, "4. Nc3");
    door_press(ada, "h3\n", "Premove h3");
    standin_type(ada, ESC);
    standin_wait_gone(ada, "h3");
    door_play(door, BLITZ, "a6");
    door_wait(ada, "Your move");
    assert_string_equal(door_moves(door, BLITZ), "e4 e6 d4 d5 exd5 exd5 Nc3 a6");
}

TEST(a_premoved_capture_needs_something_to_take)
{
    struct door *door = *state;
    struct standin *ada = door_board(door, "Ada", BLITZ);

    door_press(ada, "e4\n", "Waiting for Bo");
    door_press(ada, "Bxa6\n", "Premove Bxa6");
    door_play(door, BLITZ, "e5");
    door_wait(ada, "dropped");
}

TEST(a_premove_is_stale_once_another_node_has_moved)
{
    struct door *door = *state;
    struct standin *ada = door_board(door, "Ada", BLITZ);

    door_press(ada, "e4\n", "Waiting for Bo");
    door_press(ada, "a3\n", "Premove a3");
    standin_signal(ada, SIGSTOP);
    door_play(door, BLITZ, "e5 Nf3 Nc6");
    standin_signal(ada, SIGCONT);
    door_wait(ada, "dropped");
    assert_string_equal(door_moves(door, BLITZ), "e4 e5 Nf3 Nc6");
}

TEST(a_premove_is_clicked)
{
    struct door *door = *state;
    struct standin *ada = door_board(door, "Ada", BLITZ);

    door_press(ada, "e4\n", "Waiting for Bo");
    door_click(ada, 45, 22, "The knight on g1");
    door_click(ada, 38, 16, "Premove g1f3");
    door_play(door, BLITZ, "e5");
    door_wait(ada, "2. Nf3");
}

TEST(a_question_gives_way_to_the_opponents_move)
{
    struct door *door = *state;
    struct standin *bo = door_board(door, "Bo", BLITZ);

    door_press(bo, "/draw\n", "Offer a draw?");
    door_play(door, BLITZ, "e4");
    door_wait(bo, "Your move");
    assert_omits(bo, "Offer a draw?");
}

TEST(a_short_call_and_the_hosts_idle_timer_are_warned_of)
{
    struct door *door = *state;
    struct standin_caller caller = door_caller("Bo");
    struct standin *bo;

    assert_omits(door_board(door, "Ada", BLITZ), "shorter than the game");
    door_set(door, "host_idle_seconds", "2");
    caller.minutes = 39;
    bo = door_dial(door, BBS,
                   ARGS(standin_dropfile(door->scratch, "short/DOOR.SYS", caller), "--game", "2"));
    door_wait(bo, "shorter than the game");
    door_wait(bo, "the BBS may hang up");
    assert_contains(standin_output(bo), "\a");
}

TEST(the_doors_own_idle_limit_waits_for_the_end_of_the_game)
{
    struct door *door = *state;
    struct standin *bo;

    door_set(door, "idle_seconds", "2");
    bo = door_board(door, "Bo", BLITZ);
    blitz_begin(door, 3000);
    standin_wait_exit(bo);
    assert_contains(standin_output(bo), "idle too long");
    assert_int_equal(door_game(door, BLITZ)->ending.reason, REASON_TIME);
}

TEST(in_ascii_only_the_prompt_ticks)
{
    struct door *door = *state;
    struct standin *ada;

    blitz_begin(door, 600000);
    ada = blitz_board(door, "Ada", "ascii", "Black 20:00] Move:");
    standin_mark(ada);
    standin_wait_output(ada, "Move:");
    assert_lacks(standin_output(ada), "\n");
    door_press(ada, "Nf3\n", "Waiting for Bo");
}

TEST(a_screen_reader_hears_the_clocks_but_no_ticks)
{
    struct door *door = *state;
    struct standin *ada =
        blitz_board(door, "Ada", "reader", "Clocks: White 20 minutes, Black 20 minutes");

    door_press(ada, "/time\n", "Clocks:");
    blitz_begin(door, 61000);
    door_wait(ada, "60 seconds left.");
    assert_lacks(standin_output(ada), "\b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(a_premove_is_played_at_once_or_dropped, blitz),
        door_test(a_premoved_capture_needs_something_to_take, blitz),
        door_test(a_premove_is_stale_once_another_node_has_moved, blitz),
        door_test(a_premove_is_clicked, blitz),
        door_test(a_question_gives_way_to_the_opponents_move, blitz),
        door_test(a_short_call_and_the_hosts_idle_timer_are_warned_of, blitz),
        door_test(the_doors_own_idle_limit_waits_for_the_end_of_the_game, blitz),
        door_test(in_ascii_only_the_prompt_ticks, blitz),
        door_test(a_screen_reader_hears_the_clocks_but_no_ticks, blitz),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
