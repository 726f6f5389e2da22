/* Players and games of another board, in the door's own screens. */
#include "../support/door.h"
#include "../support/net_cli.h"

static void exchange(struct cli *cli)
{
    net_ok(cli, "moon", "net", "run");
    cli_ok(cli, "net", "run");
    net_ok(cli, "moon", "net", "run");
}

TEST(a_caller_challenges_a_player_of_another_board_and_sees_the_move_arrive)
{
    struct door *door = *state;
    struct standin *ada;

    net_cli_link(door->cli, "a", "b", "b", "a");
    exchange(door->cli);
    ada = door_call(door, "Ada");
    door_press(ada, "N", "Challenge a player");
    door_press(ada, "C", "NAME@ID");
    door_press(ada, "bo\r", "Bo@MOON");
    door_press(ada, "\r", "against Bo@MOON");
    door_press(ada, "B", "you have challenged Bo@MOON");
    door_exit(ada);
    exchange(door->cli);
    net_ok(door->cli, "moon", "game", "join", "1", "--as", "Bo");
    exchange(door->cli);
    ada = door_board(door, "Ada", 1);
    net_ok(door->cli, "moon", "game", "move", "1", "Nf3", "--as", "Bo");
    net_ok(door->cli, "moon", "game", "message", "1", "Greetings", "--as", "Bo");
    exchange(door->cli);
    door_wait(ada, "Nf3");
    door_wait(ada, "Greetings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(a_caller_challenges_a_player_of_another_board_and_sees_the_move_arrive, bare),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
