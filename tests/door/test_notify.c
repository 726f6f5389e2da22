/* NOTIFY, which sysops run at every logon. */
#include "../support/door.h"

static struct standin *notify(struct door *door, struct standin_caller caller)
{
    return door_dial(door, BBS,
                     ARGS(standin_dropfile(door->scratch, "DOOR.SYS", caller), "NOTIFY"));
}

static void check_silent(struct standin *host)
{
    assert_int_equal(standin_wait_exit(host), 0);
    assert_int_equal(standin_output_count(host), 0);
    assert_string_equal(standin_errors(host), "");
    assert_true(standin_terminal_restored(host));
}

TEST(nothing_is_sent_and_nobody_is_added_when_nothing_waits)
{
    struct door *door = *state;

    check_silent(notify(door, door_caller("Bo")));
    check_silent(notify(door, door_caller("Stranger")));
    assert_int_equal(json_array_size(cli_json(door->cli, "player", "list")), 3);
    assert_string_equal(door_log(door), "");
}

TEST(not_even_telnet_is_negotiated_when_nothing_waits)
{
    struct door *door = *state;
    struct standin *host =
        door_dial(door, (struct standin_options){.link = STANDIN_PIPES, .telnet = true},
                  ARGS(door_sys(door, "Bo"), "NOTIFY", "--telnet"));

    assert_int_equal(standin_wait_exit(host), 0);
    assert_int_equal(standin_output_count(host), 0);
}

TEST(another_user_with_the_same_name_is_told_nothing)
{
    struct door *door = *state;
    struct standin_caller namesake = door_caller("Ada");

    door_exit(door_call(door, "Ada"));
    namesake.number++;
    check_silent(notify(door, namesake));
}

TEST(each_waiting_opponent_is_named_in_plain_lines)
{
    struct door *door = *state;
    struct standin *host;

    assert_ok(door->club, fixture_offer(door->club, CY, ADA, COLOUR_WHITE));
    fixture_pair(door->club, door_add_player(door, "Dorothy"), ADA, NULL);
    host = notify(door, door_caller("Ada"));
    door_wait(host, "2 games");
    assert_says(host, "Bo waits for your move");
    assert_says(host, "Cy challenges you");
    assert_omits(host, "Dorothy");
    standin_type(host, " ");
    assert_int_equal(standin_wait_exit(host), 0);
    assert_lacks(standin_output(host), ESC);
    assert_true(standin_terminal_restored(host));
}

TEST(the_notice_ends_by_itself_and_uses_up_no_telegram)
{
    struct door *door = *state;
    struct standin *host = notify(door, door_caller("Ada"));

    assert_int_equal(standin_wait_exit(host), 0);
    assert_says(host, "Bo waits");
    assert_true(standin_terminal_restored(host));
    assert_string_equal(door_log(door), "");
    assert_contains(fixture_telegrams(door->club, ADA), "paired you");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(nothing_is_sent_and_nobody_is_added_when_nothing_waits, game),
        door_test(not_even_telnet_is_negotiated_when_nothing_waits, game),
        door_test(another_user_with_the_same_name_is_told_nothing, game),
        door_test(each_waiting_opponent_is_named_in_plain_lines, game),
        door_test(the_notice_ends_by_itself_and_uses_up_no_telegram, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
