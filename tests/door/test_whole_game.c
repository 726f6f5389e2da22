/* A rated game from the offer to mate, through the door's own screens, one visit for each move. */
#include "../support/door.h"

static struct standin *log_in(struct door *door, const char *name)
{
    const char *password = door_format(door, "%s's secret\n", name);
    struct standin *host = door_dial(door, DIRECT, NULL);
    struct player player;

    door_wait(host, "Name:");
    if (club_find_player(door->club->club, name, &player) == CLUB_OK) {
        door_press(host, door_format(door, "%s\n", name), "Password:");
    } else {
        door_press(host, door_format(door, "%s\n", name), "New password:");
        door_press(host, password, "again:");
    }
    door_press(host, password, MAIN_MENU);
    assert_lacks(standin_output(host), "secret");
    return host;
}

static void leave_board(struct standin *host)
{
    door_press(host, "x", MAIN_MENU);
    door_exit(host);
    assert_true(standin_terminal_restored(host));
}

static void play_to_mate(struct door *door, struct standin *(*visit)(struct door *, const char *))
{
    static const struct {
        const char *player, *typed, *preview, *outcome;
    } turns[] = {
        {"Ada", "f3\n", "Play f3?", "Waiting for Bo"},
        {"Bo", "e7-e5\n", "Play e5?", "Waiting for Ada"},
        {"Ada", "g2g4\n", "Play g4?", "Waiting for Bo"},
        {"Bo", "qh4\n", "Play Qh4#?", "Bo won by checkmate"},
    };
    struct standin *host = visit(door, "Ada");
    json_t *players;

    assert_says(host, "No game is waiting");
    door_press(host, "no", "Which colour");
    door_press(host, "w", "Game 1 is open");
    door_exit(host);

    host = visit(door, "Bo");
    door_press(host, "j", "Ada 1400 Black");
    door_press(host, "\n", "Join this game");
    door_press(host, "y", "You have Black");
    leave_board(host);

    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        host = visit(door, turns[i].player);
        assert_says(host, "1 game is waiting");
        door_press(host, "p", "Your move");
        door_press(host, turns[i].typed, turns[i].preview);
        door_press(host, "y", turns[i].outcome);
        leave_board(host);
    }

    host = visit(door, "Ada");
    assert_says(host, "Bo won by checkmate");
    assert_says(host, "1384 (-16)");
    door_press(host, "r", "1 Bo 1416 1 0 0");
    assert_says(host, "2 Ada 1384 0 1 0");
    players = cli_json(door->cli, "player", "list");
    assert_int_equal(json_array_size(players), 2);
    assert_fields(json_array_get(players, 0), "{'name':'Bo', 'rating':1416, 'wins':1}");
    assert_fields(json_array_get(players, 1), "{'name':'Ada', 'rating':1384, 'losses':1}");
    assert_fields(cli_json(door->cli, "game", "show", "1"),
                  "{'moves':['f3','e5','g4','Qh4#'], 'result':'0-1', 'reason':'checkmate'}");
    assert_string_equal(door_log(door), "");
}

TEST(two_callers_of_a_bbs_play_to_mate)
{
    play_to_mate(*state, door_call);
}

TEST(two_local_players_sign_up_and_play_to_mate)
{
    play_to_mate(*state, log_in);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(two_callers_of_a_bbs_play_to_mate, home),
        door_test(two_local_players_sign_up_and_play_to_mate, home),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
