/* Timed games between real doors. */
#include "../support/blitz.h"
#include "../support/door_live.h"
#include "zchess/base/boot.h"
#include "zchess/club/clocks.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

TEST(a_blitz_game_is_offered_played_watched_and_played_again)
{
    struct door *door = *state;
    struct standin *ada;
    struct standin *bo;
    struct standin *cy;

    cli_ok(door->cli, "game", "abort", "2", "--as", "Ada");
    ada = door_dial(door, BBS, ARGS(door_sys(door, "Ada"), "--section", "REAL1"));
    door_enter(ada);
    door_press(ada, "n", "20 minutes each");
    door_press(ada, "ow", "Open to anyone");
    bo = door_dial(door, BBS, ARGS(door_sys(door, "Bo"), "--game", "3"));
    door_wait(bo, "Join this game");
    door_press(bo, "y", "The game is on");
    cy = door_board(door, "Cy", 3);
    door_wait(ada, "Your move");
    door_press(ada, "f3\n", "Waiting for Bo");
    door_wait(bo, "Your move");
    door_press(bo, "e5\n", "Waiting for Ada");
    standin_wait_for(ada, "[19:5");
    standin_wait_for(bo, "[19:5");
    standin_wait_for(cy, "[19:5");
    door_press(ada, "/takeback\n", "no take-backs");
    door_press(ada, "g4\n", "Waiting for Bo");
    door_wait(bo, "Your move");
    door_press(bo, "Qh4\n", "Bo won by checkmate");
    door_wait(ada, "Bo won by checkmate");
    door_wait(cy, "1416");
    assert_int_equal(fixture_standing(door->club, BO).rating, 1400);

    door_press(ada, "/rematch\n", "Waiting for Bo to accept");
    door_press(bo, "/rematch\n", "Your move");
    door_wait(ada, "/abort calls it off");
    assert_int_equal(door_game(door, 4)->seat[WHITE].player, BO);
    door_press(ada, "/abort\n", "Aborted");
    door_wait(bo, "Aborted");
}

TEST(a_flag_falls_by_itself_on_every_screen)
{
    struct door *door = *state;
    struct standin *hosts[] = {door_board(door, "Ada", BLITZ), door_board(door, "Bo", BLITZ),
                               door_board(door, "Cy", BLITZ)};

    blitz_begin(door, 1200);
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        door_wait(hosts[i], "Bo won on time");
        assert_says(hosts[i], "0:00.0");
        assert_says(hosts[i], "1416 +16");
    }
}

TEST(a_watcher_alone_sees_the_flag_fall)
{
    struct standin *cy = door_board(*state, "Cy", BLITZ);

    blitz_begin(*state, -1000); /* so the flag is down before the board hears of the turn */
    door_wait(cy, "Bo won on time");
}

TEST(a_flag_falls_for_a_player_who_has_left_the_board)
{
    struct door *door = *state;
    struct standin *bo = door_board(door, "Bo", BLITZ);

    door_press(bo, "x", "main menu");
    blitz_begin(door, -1000);
    door_wait(bo, "Bo won on time");
    assert_omits(bo, "is under way");
}

TEST(the_lobby_calls_the_flag_of_a_game_that_it_lists)
{
    struct door *door = *state;
    struct standin *cy = door_lobby(door, "Cy");

    door_wait(cy, "2 Ada Bo");
    blitz_begin(door, -1000);
    door_wait(cy, "Nobody is seeking or playing");
    assert_int_equal(door_game(door, BLITZ)->ending.reason, REASON_TIME);
}

TEST(so_does_the_console)
{
    struct door *door = *state;
    struct standin *console = door_dial(door, DIRECT, ARGS("watch"));

    door_wait(console, "2 games in play");
    blitz_begin(door, -1000);
    door_wait(console, "1 game in play");
    assert_int_equal(door_game(door, BLITZ)->ending.reason, REASON_TIME);
}

TEST(with_nobody_there_it_falls_at_the_next_visit)
{
    struct door *door = *state;

    blitz_begin(door, -1000);
    assert_int_equal(door_game(door, BLITZ)->status, GAME_ACTIVE);
    door_call(door, "Cy");
    assert_int_equal(door_game(door, BLITZ)->ending.reason, REASON_TIME);
}

TEST(a_dropped_caller_comes_back_to_a_running_clock)
{
    struct door *door = *state;
    struct standin *ada = door_board(door, "Ada", BLITZ);
    struct standin *bo = door_board(door, "Bo", BLITZ);

    blitz_begin(door, 600000);
    standin_wait_for(ada, "[9:5");
    standin_signal(ada, SIGKILL);
    standin_wait_exit(ada);
    ada = door_dial(door, BBS, ARGS(door_sys(door, "Ada")));
    door_wait(ada, "Your move");
    assert_says(ada, "[9:");
    door_press(ada, "Nf3\n", "Waiting for Bo");
    door_wait(bo, "Nf3");
    assert_in_range(door_game(door, BLITZ)->clocks.left_ms[WHITE], 1, 599999);
    door_press(ada, "x", "Game 2 goes on");
    door_press(ada, "p", "Waiting for Bo");
}

static bool move_is_queued(struct standin *host, void *store)
{
    (void)host;
    return store_has_arrival(store, BLITZ);
}

static bool flag_is_overdue(struct standin *host, void *context)
{
    struct door *door = context;
    struct instant then = club_instant(door->club->club);

    (void)host;
    then.ms -= 2L * FLAG_GRACE_MS;
    return clocks_have_run_out(&door->club->match.game, then);
}

/* Ada's move waits for the lock until after her flag. She is stopped, so that others get it first.
 */
TEST(a_game_asked_for_by_number_opens_although_a_clock_runs)
{
    struct door *door = *state;
    struct standin *ada;

    blitz_begin(door, 600000);
    ada = door_board(door, "Ada", 1);
    door_press(ada, "d4\n", "Y or N");
    door_press(ada, "y", "Waiting for Bo");
    assert_int_equal(door_game(door, 1)->ply, 1);
    assert_int_equal(door_game(door, BLITZ)->ply, 2);
    door_press(ada, "\a", "Game 2");
}

TEST(a_move_that_came_in_time_beats_the_flag)
{
    struct door *door = *state;
    struct standin *ada = door_board(door, "Ada", BLITZ);
    struct standin *bo = door_board(door, "Bo", BLITZ);
    int lock = open(scratch_path(door->scratch, "home/players/writer.lock"), O_RDONLY | O_CLOEXEC);
    struct store *store;
    struct fault fault;

    assert_int_equal(store_open(scratch_path(door->scratch, "home/players"), &store, &fault),
                     STATUS_OK);
    door_press(ada, "Nf3", "Nf3");
    blitz_begin(door, 8000);
    assert_int_equal(flock(lock, LOCK_EX), 0);
    door_wait(ada, "e5");
    standin_type(ada, "\n");
    standin_wait_until(bo, move_is_queued, store, "the move");
    standin_signal(ada, SIGSTOP);
    standin_wait_until(bo, flag_is_overdue, door, "the flag");
    close(lock);
    assert_fields(cli_json(door->cli, "game", "show", "2"), "{'status':'active', 'white_ms':0}");
    standin_signal(ada, SIGCONT);
    door_wait(bo, "Your move");
    assert_string_equal(door_moves(door, BLITZ), "e4 e5 Nf3");
    assert_in_range(door->club->match.game.clocks.left_ms[WHITE], 1, 8000);
    assert_int_equal(door->club->match.game.clocks.left_ms[BLACK], 1200000);
    store_close(store);
}

TEST(one_player_on_two_nodes_makes_one_move)
{
    struct door *door = *state;
    struct standin *one = door_board(door, "Ada", BLITZ);
    struct standin *two = door_board(door, "Ada", BLITZ);
    const char *moves;

    door_press(one, "e4\n", "Waiting for Bo");
    door_wait(two, "Waiting for Bo");
    door_play(door, BLITZ, "e5");
    door_wait(one, "Your move");
    door_wait(two, "Your move");
    /* After either of these the other can never be played, not even as a premove. */
    standin_type(one, "Nf3\n");
    standin_type(two, "Nh3\n");
    door_wait(one, "Waiting for Bo");
    door_wait(two, "Waiting for Bo");
    door_play(door, BLITZ, "Nc6");
    door_wait(one, "Nc6");
    door_wait(two, "Nc6");
    moves = door_moves(door, BLITZ);
    assert_true(strcmp(moves, "e4 e5 Nf3 Nc6") == 0 || strcmp(moves, "e4 e5 Nh3 Nc6") == 0);
    standin_hang_up(one);
    door_press(two, "d4\n", "Waiting for Bo");
}

TEST(an_adjourned_game_goes_on_when_both_are_at_the_board)
{
    struct door *door = *state;
    struct club_fixture *club = door->club;
    struct section section;
    struct standin *ada;
    int64_t id;

    cli_ok(door->cli, "game", "abort", "2", "--as", "Ada");
    club_use_steady_clock(club->club, clock_steady_ms, -boot_id());
    assert_ok(club, club_section(club->club, "REAL1", &section));
    assert_ok(club, club_pair(club->club, &section, ADA, BO, NULL, &id));
    door_play(door, id, "e4 e5");
    ada = door_board(door, "Ada", id);
    assert_says(ada, "Adjourned");
    assert_omits(ada, "19:");
    door_board(door, "Bo", id);
    standin_wait_for(ada, "[19:5");
}

TEST(a_correspondence_board_is_live_too)
{
    struct standin *bo = door_board(*state, "Bo", 1);

    door_press(bo, "e5\n", "not your move");
    door_play(*state, 1, "e4");
    door_wait(bo, "Your move");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(a_blitz_game_is_offered_played_watched_and_played_again, blitz),
        door_test(a_flag_falls_by_itself_on_every_screen, blitz),
        door_test(a_watcher_alone_sees_the_flag_fall, blitz),
        door_test(a_flag_falls_for_a_player_who_has_left_the_board, blitz),
        door_test(the_lobby_calls_the_flag_of_a_game_that_it_lists, blitz),
        door_test(so_does_the_console, blitz),
        door_test(with_nobody_there_it_falls_at_the_next_visit, blitz),
        door_test(a_dropped_caller_comes_back_to_a_running_clock, blitz),
        door_test(a_game_asked_for_by_number_opens_although_a_clock_runs, blitz),
        door_test(a_move_that_came_in_time_beats_the_flag, blitz),
        door_test(one_player_on_two_nodes_makes_one_move, blitz),
        door_test(an_adjourned_game_goes_on_when_both_are_at_the_board, blitz),
        door_test(a_correspondence_board_is_live_too, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
