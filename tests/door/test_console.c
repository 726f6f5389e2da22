/* `zchess watch`. */
#include "../support/door_live.h"

#include <signal.h>

#define CONSOLE "ZCHESS console"

static struct standin *open_console(struct door *door)
{
    struct standin *console = door_dial(door, DIRECT, ARGS("watch"));

    door_wait(console, CONSOLE);
    return console;
}

TEST(it_shows_callers_and_games_and_follows_a_board)
{
    struct door *door = *state;
    struct standin *console = open_console(door);
    struct standin *cy = door_lobby(door, "Cy");

    door_wait(console, "1 Cy in the lobby");
    assert_says(console, "1 Ada Bo OPEN move 1");
    assert_says(console, "1 caller, 1 game in play");
    door_press(console, DOWN "\n", "Game 1,");
    door_play(door, 1, "c4");
    door_wait(console, "1. c4");
    door_press(console, "mthe English\n", "The sysop comments: the English");
    assert_omits(cy, "watching");
    door_press(console, "x", CONSOLE);
    door_exit(console);
    assert_true(standin_terminal_restored(console));
}

TEST(a_broadcast_reaches_every_screen)
{
    struct door *door = *state;
    struct standin *ada = door_board(door, "Ada", 1);
    struct standin *bo = door_call_on(door, "Bo", "ascii");
    struct standin *console = open_console(door);

    door_press(console, "bDown at six\n", "Announced");
    door_wait(ada, "The sysop announces: Down at six");
    door_wait(bo, "The sysop announces: Down at six");
    door_press(console, "m2\nNot you\n", "You told Bo");
    door_wait(bo, "The sysop tells you: Not you");
}

TEST(a_disconnection_ends_one_node_with_a_word)
{
    struct door *door = *state;
    struct standin *first = door_call(door, "Ada");
    struct standin *second = door_board(door, "Ada", 1);
    struct standin *console = open_console(door);

    door_press(console, RIGHT DOWN "d", "Disconnect Ada, who is at a game?");
    door_press(console, "yOne node, please\n", "being disconnected");
    assert_int_equal(standin_wait_exit(second), 0);
    assert_says(second, "The sysop has ended your visit: One node, please");
    assert_true(standin_terminal_restored(second));
    assert_contains(door_log(door), "disconnect");
    door_press(first, "w", LOBBY);
    /* The next caller has the same slot. */
    door_press(door_call(door, "Ada"), "w", LOBBY);
}

TEST(a_ruling_is_confirmed_and_reaches_the_players)
{
    struct door *door = *state;
    struct standin *ada = door_board(door, "Ada", 1);
    struct standin *console = open_console(door);

    door_press(console, "a", "First choose a game");
    door_press(console, "9a", "There is no game 9");
    door_press(console, "1aw", "White wins. Are you sure?");
    door_press(console, "n", CONSOLE);
    assert_int_equal(door_game(door, 1)->status, GAME_ACTIVE);
    door_press(console, "1aby", "Game 1: Bo won");
    assert_says(console, "No game is being played");
    door_wait(ada, "Bo won");
}

TEST(a_player_is_edited_field_by_field)
{
    struct door *door = *state;
    struct standin *console = open_console(door);
    struct player player;

    door_press(console, "ecy\n", "Edit Cy");
    door_press(console, "rhigh\n", "Type a whole number");
    door_press(console, "1777\n", "Rating: 1777");
    door_press(console, "l3\n", "Losses: 3");
    door_press(console, "nAda\n", "Ada");
    door_press(console, "nCy Young\n", "Name: Cy Young");
    door_press(console, "b", "Banned: yes");
    assert_ok(door->club, club_find_player(door->club->club, "Cy Young", &player));
    assert_true(player.banned);
    door_press(console, "b", "Banned: no");
    assert_int_equal(fixture_standing(door->club, CY).rating, 1777);
    assert_int_equal(fixture_standing(door->club, CY).score.losses, 3);
    door_press(console, "xebo\nky", "Deleted Bo, and cancelled 1 game");
}

TEST(a_snapshot_has_the_living_callers_and_the_games)
{
    struct door *door = *state;
    struct standin *killed = door_call(door, "Cy");
    json_t *all;

    door_board(door, "Bo", 1);
    door_offer_timed(door, BO, 0);
    door_offer_timed(door, CY, 0);
    standin_signal(killed, SIGKILL);
    standin_wait_exit(killed);
    all = cli_json(door->cli, "watch");
    assert_int_equal(json_array_size(json_object_get(all, "callers")), 1);
    assert_fields(json_array_get(json_object_get(all, "callers"), 0),
                  "{'name': 'Bo', 'doing': 'playing', 'game': 1}");
    assert_int_equal(json_array_size(json_object_get(all, "seeks")), 1);
    assert_fields(json_array_get(json_object_get(all, "games"), 0), "{'id': 1, 'white': 'Ada'}");
    assert_contains(cli_misused(door->cli, "watch"), "needs a terminal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(it_shows_callers_and_games_and_follows_a_board, game),
        door_test(a_broadcast_reaches_every_screen, game),
        door_test(a_disconnection_ends_one_node_with_a_word, game),
        door_test(a_ruling_is_confirmed_and_reaches_the_players, game),
        door_test(a_player_is_edited_field_by_field, game),
        door_test(a_snapshot_has_the_living_callers_and_the_games, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
