/* Conditional moves, entered on the board. */
#include "../support/door.h"
#include "../support/postal.h"

#define LINE_BOARD "Conditional moves"

static const char *lines_of(struct door *door, int64_t player)
{
    door_game(door, 1);
    return postal_lines(door->club, player);
}

TEST(lines_are_made_on_the_board_and_answer_the_opponent_at_once)
{
    struct door *door = *state;
    struct standin *ada = door_board(door, "Ada", 1);
    struct standin *bo;

    door_press(ada, "e4\ny", "/if prepares a reply");
    door_press(ada, "/if\n", "a move that you expect");
    door_press(ada, "e5\n", "Make your reply");
    door_press(ada, "s", "must end with your reply");
    door_press(ada, "Nf3\nNc6\nBb5\n", "3. Bb5");
    door_press(ada, "s", "The line is kept");
    door_press(ada, "c5\nc3\ns", "If 1... c5 2. c3");
    door_press(ada, "e5\nf4\ns", "Line 1 has another reply: 1... e5 2. Nf3.");
    door_press(ada, "x", "Keep the line");
    door_press(ada, "n", "2 lines kept");
    assert_string_equal(door_moves(door, 1), "e4");

    bo = door_board(door, "Bo", 1);
    assert_omits(bo, "kept");
    door_press(bo, "e5\ny", "answered at once: 2. Nf3. Your move.");
    door_wait(ada, "1 line kept");
    assert_string_equal(door_moves(door, 1), "e4 e5 Nf3");
}

TEST(lines_are_listed_prolonged_and_removed)
{
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1, "e4");
    host = door_board(door, "Ada", 1);
    door_press(host, "/if e5 Ke3\n", "'Ke3'");
    door_press(host, "/if e5 Nf3\n/if c5 c3\n/if e6 d4\n/if\n", "L lists 1 more");
    door_press(host, "l", "2 1... c5 2. c3");
    door_press(host, "2\n", "Remove it");
    door_press(host, "r", "The line is removed");
    door_press(host, "1\nb", LINE_BOARD);
    door_press(host, "Nc6\nBc4\nx", "Keep the line");
    door_press(host, "y", "Game 1,");
    assert_string_equal(lines_of(door, ADA), "1... e5 2. Nf3 Nc6 3. Bc4\n1... e6 2. d4\n");
    door_press(host, "/if\nla", "Remove them all?");
    door_press(host, "y", "You have none");
    assert_string_equal(lines_of(door, ADA), "");
}

TEST(a_line_is_not_kept_once_the_opponent_has_moved)
{
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1, "e4");
    host = door_board(door, "Ada", 1);
    door_press(host, "/if\ne5\nNf3\n", "S keeps this line");
    door_play(door, 1, "e5");
    door_press(host, "s", "the game has moved on");
    door_press(host, "xn", "Your move");
    assert_string_equal(door_moves(door, 1), "e4 e5");
}

/* lichess-org/mobile#3124 and lichess-org/lila#276 */
TEST(a_line_lapses_on_a_deviation_and_on_a_take_back)
{
    struct door *door = *state;
    struct standin *ada = door_board(door, "Ada", 1);
    struct standin *bo = door_board(door, "Bo", 1);

    door_press(ada, "e4\ny/if d5 exd5\n", "The line is kept");
    door_wait(bo, "Your move");
    door_press(bo, "e6\ny", "Waiting for Ada");
    door_wait(ada, "Your move");
    door_press(ada, "d4\ny", "Waiting for Bo");
    door_wait(bo, "Your move");
    door_press(bo, "d5\ny", "Waiting for Ada");
    assert_string_equal(door_moves(door, 1), "e4 e6 d4 d5");

    door_wait(ada, "Your move");
    door_press(ada, "e5\ny/if c5 c3\n", "The line is kept");
    door_press(ada, "/takeback\ny", "You asked for a take-back");
    door_wait(bo, "asks for a take-back");
    door_press(bo, "/takeback\ny", "Waiting for Ada");
    door_play(door, 1, "e5 c5");
    assert_string_equal(door_moves(door, 1), "e4 e6 d4 d5 e5 c5");
    door_press(ada, "x", "lapsed");
    door_press(ada, "t", "lapsed with the take-back");
}

/* lichess-org/lila#1056 */
TEST(a_chain_stops_where_a_repetition_can_be_claimed)
{
    struct door *door = *state;
    struct standin *ada;

    fixture_set(door->club, "draw_claims", "1");
    door_play(door, 1, "Nf3 Nf6 Ng1 Ng8 Nf3");
    ada = door_board(door, "Ada", 1);
    door_press(ada, "/if Nf6 Ng1 Ng8 Nc3\n", "The line is kept");
    door_play(door, 1, "Nf6 Ng8");
    assert_string_equal(door_moves(door, 1), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    assert_contains(fixture_telegrams(door->club, ADA), "4... Ng8, as you may claim a draw");
    door_wait(ada, "You may /claim a draw");
    door_press(ada, "/claim\n", "Drawn by repetition");
}

TEST(a_screen_reader_hears_the_lines_and_a_watcher_has_none)
{
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1, "e4");
    host = door_dial(door, BBS, ARGS(door_sys(door, "Ada"), "--game", "1", "--term", "reader"));
    door_wait(host, "Command:");
    door_press(host, "/if\n", "a move that you expect");
    door_press(host, "e5\nNf3\n", "S keeps this line");
    door_press(host, "s", "If 1... e5 2. Nf3");
    host = door_board(door, "Cy", 1);
    assert_omits(host, "kept");
    door_press(host, "/if\n", "cannot be done here");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(lines_are_made_on_the_board_and_answer_the_opponent_at_once, game),
        door_test(lines_are_listed_prolonged_and_removed, game),
        door_test(a_line_is_not_kept_once_the_opponent_has_moved, game),
        door_test(a_line_lapses_on_a_deviation_and_on_a_take_back, game),
        door_test(a_chain_stops_where_a_repetition_can_be_claimed, game),
        door_test(a_screen_reader_hears_the_lines_and_a_watcher_has_none, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
