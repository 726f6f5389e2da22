/* Who is let in, through a BBS and by password. */
#include "../support/door.h"

static struct standin *dial_as(struct door *door, const char *file, const char *name, int number)
{
    return door_dial(door, BBS,
                     ARGS(standin_dropfile(door->scratch, file, standin_caller(name, number))));
}

static void check_turned_away(struct standin *host, const char *words)
{
    assert_int_equal(standin_wait_exit(host), 1);
    assert_contains(standin_output(host), words);
    assert_lacks(standin_output(host), MAIN_MENU);
    assert_true(standin_terminal_restored(host));
}

static struct standin *dial_direct(struct door *door)
{
    struct standin *host = door_dial(door, DIRECT, NULL);

    door_wait(host, "Name:");
    return host;
}

static size_t player_count(struct door *door)
{
    return json_array_size(cli_json(door->cli, "player", "list"));
}

TEST(a_name_is_tied_to_its_first_user_number_until_the_sysop_unbinds_it)
{
    struct door *door = *state;
    struct standin *host = dial_as(door, "DOOR.SYS", "ADA", 7);

    door_enter(host);
    assert_says(host, "1 game is waiting");
    check_turned_away(dial_as(door, "DOOR.SYS", "Ada", 8), "another user number");
    check_turned_away(dial_as(door, "DORINFO1.DEF", "Ada", 7), "another user number");
    assert_contains(door_log(door), "player unbind");
    cli_ok(door->cli, "player", "unbind", "Ada");
    door_enter(dial_as(door, "DOOR.SYS", "Ada", 8));
}

TEST(a_new_name_on_a_known_number_is_a_new_player)
{
    struct door *door = *state;
    struct standin *host;

    door_enter(dial_as(door, "DOOR.SYS", "Ada", 7));
    host = dial_as(door, "DOOR.SYS",
                   "Ren\x82"
                   "e",
                   7);
    door_enter(host);
    assert_says(host, "Renée");
    assert_says(host, "No game is waiting");
    assert_contains(door_log(door), "player rename");
}

TEST(a_player_with_a_password_gives_it_once_to_a_bbs)
{
    struct door *door = *state;
    struct standin *host;

    assert_ok(door->club, club_set_password(door->club->club, ADA, "gambit"));
    host = dial_as(door, "DOOR.SYS", "Ada", 7);
    door_wait(host, "Password:");
    door_press(host, "guess\n", "Wrong password");
    standin_type(host, "gambit\n");
    door_enter(host);
    door_enter(dial_as(door, "DOOR.SYS", "Ada", 7));
}

TEST(banned_players_and_blocked_names_are_turned_away)
{
    struct door *door = *state;

    cli_ok(door->cli, "player", "ban", "Cy");
    scratch_write(door->scratch, "home/" BLOCK_LIST_FILE, "^guest\\d*$\n");
    check_turned_away(dial_as(door, "DOOR.SYS", "Cy", 3), "banned");
    check_turned_away(dial_as(door, "DOOR.SYS", "Guest7", 4), "not allowed");
    assert_contains(door_log(door), "Guest7");
    door_press(dial_direct(door), "guest\n", "not allowed");
}

TEST(a_bbss_player_and_the_sysop_cannot_be_claimed_from_outside)
{
    struct standin *host = dial_direct(*state);

    door_press(host, "Ada\n", "has no password");
    door_press(host, "sysop\n", "sysop's name");
    assert_says(host, "Name:");
}

TEST(three_wrong_passwords_end_the_call)
{
    struct door *door = *state;
    struct standin *host = dial_direct(door);

    assert_ok(door->club, club_set_password(door->club->club, ADA, "gambit"));
    for (int tries = 0; tries < 3; tries++) {
        if (door_says(host, "Name:"))
            door_press(host, "Ada\n", "Password:");
        door_press(host, "guess\n", "Wrong password");
    }
    check_turned_away(host, "Wrong password");
    assert_contains(door_log(door), "wrong password");
    assert_lacks(door_log(door), "guess");
}

TEST(a_sign_up_that_is_not_finished_makes_no_player)
{
    struct door *door = *state;
    struct standin *host = dial_direct(door);

    door_press(host, "Di\nab\nab\n", "password needs 4");
    door_press(host, ESC, "Name:");
    standin_type(host, ESC);
    assert_int_equal(standin_wait_exit(host), 0);
    assert_int_equal(player_count(door), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(a_name_is_tied_to_its_first_user_number_until_the_sysop_unbinds_it, game),
        door_test(a_new_name_on_a_known_number_is_a_new_player, game),
        door_test(a_player_with_a_password_gives_it_once_to_a_bbs, game),
        door_test(banned_players_and_blocked_names_are_turned_away, game),
        door_test(a_bbss_player_and_the_sysop_cannot_be_claimed_from_outside, game),
        door_test(three_wrong_passwords_end_the_call, game),
        door_test(a_sign_up_that_is_not_finished_makes_no_player, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
