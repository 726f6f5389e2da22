/* What callers see when the door is locked or its database is damaged. */
#include "../support/door.h"
#include "../support/wreck.h"

static void check_closed(struct door *door, int status, const char *words)
{
    struct standin *host = door_dial(door, BBS, ARGS(door_sys(door, "Ada")));

    assert_int_equal(standin_wait_exit(host), status);
    assert_contains(standin_output(host), words);
    assert_contains(standin_output(host), "come back later");
    assert_lacks(standin_output(host), "zchess.db");

    host = door_dial(door, BBS, ARGS(door_sys(door, "Ada"), "NOTIFY"));
    standin_wait_exit(host);
    assert_int_equal(standin_output_count(host), 0);
}

TEST(a_locked_door_keeps_new_callers_out_but_not_those_inside)
{
    struct door *door = *state;
    struct standin *inside = door_call(door, "Bo");

    cli_ok(door->cli, "lock");
    check_closed(door, 1, "The sysop has closed");
    door_exit(inside);
    cli_ok(door->cli, "unlock");
    door_call(door, "Ada");
}

TEST(callers_wait_for_maint_and_then_find_their_moves)
{
    struct door *door = *state;

    door_play(door, 1, "e4 c5");
    wreck_leave(door->club);
    wreck_file(door->club, WRECK_DATABASE, WRECK_CUT);
    check_closed(door, 3, "closed for repairs");
    assert_contains(door_log(door), "`zchess maint` rebuilds it");
    assert_contains(cli_ok(door->cli, "maint"), "nothing is lost");
    door_wait(door_board(door, "Ada", 1), "c5");
}

TEST(damage_that_is_met_after_the_start_is_put_as_plainly)
{
    struct door *door = *state;
    struct standin *host;
    long page;

    wreck_leave(door->club);
    page = strtol(wreck_sql(door->scratch, WRECK_DATABASE,
                            "SELECT rootpage - 1 FROM sqlite_master WHERE name = 'games'"),
                  NULL, 10);
    wreck_shell(door->club, door_format(door,
                                        "dd if=/dev/zero of=" WRECK_DATABASE
                                        " bs=4096 seek=%ld count=1 conv=notrunc 2>/dev/null",
                                        page));
    host = door_dial(door, BBS, ARGS(door_sys(door, "Ada"), "--game", "1"));

    assert_int_equal(standin_wait_exit(host), 3);
    assert_contains(standin_output(host), "closed for repairs");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(a_locked_door_keeps_new_callers_out_but_not_those_inside, game),
        door_test(callers_wait_for_maint_and_then_find_their_moves, game),
        door_test(damage_that_is_met_after_the_start_is_put_as_plainly, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
