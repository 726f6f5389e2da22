/* The lobby: presence, seeks, challenges, and being taken to the board. */
#include "../support/door_live.h"
#include "zchess/club/presence.h"

#include <signal.h>
#include <stdio.h>

TEST(the_lobby_shows_who_comes_what_they_do_and_when_they_go)
{
    struct door *door = *state;
    struct standin *cy = door_lobby(door, "Cy");
    struct standin *ada = door_call(door, "Ada");

    door_wait(cy, "Ada in the menus");
    door_press(ada, "1", "Game 1,");
    door_wait(cy, "Ada playing 1");
    door_press(ada, "xb", "Practice");
    door_wait(cy, "Ada studying");
    door_press(ada, "x", MAIN_MENU);
    door_exit(ada);
    standin_wait_gone(cy, "Ada");
}

TEST(a_killed_door_leaves_no_ghost_and_no_seek)
{
    struct door *door = *state;
    struct standin *bo = door_lobby(door, "Bo");
    struct standin *ada = door_lobby(door, "Ada");

    door_press(ada, "s", "Seek a game");
    door_press(ada, "1\n", "your seek");
    door_wait(bo, "1 Ada 1400");
    standin_signal(ada, SIGKILL);
    standin_wait_exit(ada);
    standin_wait_gone(bo, "Ada");
    /* Bo's door withdraws the seek before it draws again. */
    assert_int_equal(door_game(door, 1)->status, GAME_CANCELLED);
}

TEST(a_seek_is_made_once_and_can_be_withdrawn)
{
    struct door *door = *state;
    struct standin *ada = door_lobby(door, "Ada");

    door_press(ada, "s1\n", "your seek");
    door_press(ada, "s1\n", "made that offer already");
    door_press(ada, "u", "Withdrawn: 1 offer.");
    assert_omits(ada, "your seek");
    assert_int_equal(door_game(door, 1)->status, GAME_CANCELLED);
}

TEST(a_seeker_is_taken_to_the_board_from_another_screen_and_back)
{
    struct door *door = *state;
    struct standin *ada = door_lobby(door, "Ada");
    struct standin *bo = door_lobby(door, "Bo");

    door_press(ada, "s1\n", "your seek");
    door_press(ada, "xr", "Ratings: the OPEN");
    door_wait(bo, "1 Ada 1400");
    door_press(bo, DOWN "\n", "Y or N");
    standin_type(bo, "y");
    door_wait(ada, "Game 1,");
    assert_int_equal(door_game(door, 1)->status, GAME_ACTIVE);
    assert_ok(door->club, club_adjudicate(door->club->club, &door->club->match, RESULT_DRAW));
    door_wait(ada, "Drawn");
    door_press(ada, "x", "Ratings: the OPEN");
}

TEST(a_half_typed_line_is_there_after_the_game)
{
    struct door *door = *state;
    struct standin *ada = door_lobby(door, "Ada");

    door_press(ada, "tas I was say", "Say: as I was say");
    door_pair_timed(door, ADA, BO);
    door_wait(ada, "Game 1,");
    assert_ok(door->club, club_adjudicate(door->club->club, &door->club->match, RESULT_DRAW));
    door_wait(ada, "Drawn");
    door_press(ada, "x", "Say: as I was say");
    door_press(ada, "ing\n", "Ada says: as I was saying");
}

TEST(a_challenge_shows_on_any_screen_and_is_taken_from_there)
{
    struct door *door = *state;
    struct standin *ada = door_lobby(door, "Ada");
    struct standin *bo = door_call(door, "Bo");

    door_press(bo, "b", "Practice");
    door_press(ada, "c", "Challenge a caller");
    door_press(ada, "\n", "Challenge Bo");
    door_press(ada, "\n", "you asked");
    door_wait(bo, "Ada challenges you in REAL");
    door_press(bo, "x&", "Opening screen");
    assert_says(bo, "Ada challenges you in REAL");
    door_press(bo, CTRL_G, "Y or N");
    standin_type(bo, "y");
    door_wait(ada, "Game 1,");
    assert_int_equal(door_game(door, 1)->status, GAME_ACTIVE);
}

TEST(a_challenge_goes_from_the_screen_when_its_maker_hangs_up)
{
    struct door *door = *state;
    struct standin *ada = door_call(door, "Ada");
    struct standin *bo = door_call(door, "Bo");

    door_press(bo, "&", "Opening screen");
    door_offer_timed(door, ADA, BO);
    door_wait(bo, "Ada challenges you");
    standin_hang_up(ada);
    standin_wait_gone(bo, "challenges");
}

TEST(ctrl_g_held_down_between_two_challenges_comes_to_a_stop)
{
    struct door *door = *state;
    struct standin *bo = door_call(door, "Bo");

    door_offer_timed(door, ADA, BO);
    door_offer_timed(door, CY, BO);
    door_wait(bo, "Cy challenges you in REAL3");
    standin_type(bo, "\a\a\a\a\a\a\a\a\a\a\a\a");
    door_wait(bo, "Too many screens");
}

TEST(a_player_who_leaves_the_board_is_reminded_and_not_pulled_back)
{
    struct door *door = *state;
    struct standin *ada = door_call(door, "Ada");

    door_pair_timed(door, ADA, BO);
    door_wait(ada, "Game 1,");
    door_press(ada, CTRL_G, "Finish this game first");
    door_press(ada, "xy", MAIN_MENU);
    door_press(ada, "w", LOBBY);
    assert_says(ada, "Game 1 against Bo is under way");
    door_press(ada, CTRL_G, "Game 1,");
}

TEST(a_game_picked_in_the_lobby_is_seen_live)
{
    struct door *door = *state;
    struct standin *cy = door_lobby(door, "Cy");

    door_pair_timed(door, ADA, BO);
    door_wait(cy, "1 Ada Bo 20 min move 1");
    door_click_on(cy, "20 min", "Game 1,");
    door_play(door, 1, "e4 c5");
    door_wait(cy, "1. e4 c5");
}

TEST(a_reader_hears_only_what_is_new_and_can_take_a_seek)
{
    struct door *door = *state;
    struct standin *ada = door_call(door, "Ada");
    struct standin *bo = door_call_on(door, "Bo", "reader");

    door_press(bo, "w", "Ada, node");
    standin_mark(bo);
    door_offer_timed(door, ADA, 0);
    door_wait(bo, "Game 1: Ada, rated 1400, seeks a game in REAL3, 20 minutes each.");
    assert_lacks(standin_output(bo), LOBBY);
    assert_ok(door->club, club_withdraw(door->club->club, &door->club->match, ADA));
    door_wait(bo, "Game 1 is no longer on offer.");
    door_offer_timed(door, ADA, 0);
    door_press(bo, "2\n", "Y or N");
    standin_type(bo, "y");
    door_wait(ada, "Game 2,");
}

TEST(a_lost_wake_up_only_delays_the_news)
{
    struct door *door = *state;
    struct standin *bo = door_board(door, "Bo", 1);

    assert_int_equal(remove(scratch_path(door->scratch, "home/players/wake-1/1")), 0);
    door_play(door, 1, "d4");
    door_offer_timed(door, CY, BO);
    door_wait(bo, "1. d4");
    door_wait(bo, "Cy challenges you");
}

static struct wake *listen_as(struct door *door, int64_t player, enum doing doing, int64_t game)
{
    struct wake *wake;

    assert_ok(door->club, club_arrive(door->club->club, player, 0, &wake));
    club_go(door->club->club, wake, doing, game);
    return wake;
}

TEST(a_move_wakes_the_game_alone_and_its_end_the_lists_too)
{
    struct door *door = *state;
    struct wake *listeners[] = {
        listen_as(door, BO, DOING_PLAYING, 1), listen_as(door, CY, DOING_WATCHING, 1),
        listen_as(door, CY, DOING_WATCHING, 2), listen_as(door, CY, DOING_MENUS, 0)};

    cli_ok(door->cli, "game", "move", "1", "e4", "--as", "Ada");
    for (size_t i = 0; i < COUNT_OF(listeners); i++)
        assert_int_equal(wake_take(listeners[i]), i < 2 ? WAKE_GAME : 0);
    cli_ok(door->cli, "game", "resign", "1", "--as", "Ada");
    assert_true(wake_take(listeners[0]) & WAKE_MAIL);
    assert_int_equal(wake_take(listeners[1]), WAKE_GAME);
    assert_int_equal(wake_take(listeners[2]), 0);
    assert_int_equal(wake_take(listeners[3]), WAKE_LISTS);
    for (size_t i = 0; i < COUNT_OF(listeners); i++)
        club_leave(door->club->club, listeners[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(the_lobby_shows_who_comes_what_they_do_and_when_they_go, game),
        door_test(a_killed_door_leaves_no_ghost_and_no_seek, players),
        door_test(a_seek_is_made_once_and_can_be_withdrawn, players),
        door_test(a_seeker_is_taken_to_the_board_from_another_screen_and_back, players),
        door_test(a_half_typed_line_is_there_after_the_game, players),
        door_test(a_challenge_shows_on_any_screen_and_is_taken_from_there, players),
        door_test(a_challenge_goes_from_the_screen_when_its_maker_hangs_up, players),
        door_test(ctrl_g_held_down_between_two_challenges_comes_to_a_stop, players),
        door_test(a_player_who_leaves_the_board_is_reminded_and_not_pulled_back, players),
        door_test(a_game_picked_in_the_lobby_is_seen_live, players),
        door_test(a_reader_hears_only_what_is_new_and_can_take_a_seek, players),
        door_test(a_lost_wake_up_only_delays_the_news, game),
        door_test(a_move_wakes_the_game_alone_and_its_end_the_lists_too, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
