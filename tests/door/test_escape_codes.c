/* Escape codes in what callers write. */
#include "../support/door.h"

/* A window title, a blink, a C1 introducer and a right-to-left override. */
#define CODES                          \
    ESC "]0;title\a" ESC "[5m\xC2\x9B" \
        "5m\xE2\x80\xAE\xE2\x80\xAC"

static const char *const terms[] = {"cp437", "utf8", "ascii", "reader"};

static struct standin *dial_with(struct door *door, const char *name, const char *term)
{
    return door_dial(door, (struct standin_options){.cp437 = strcmp(term, "cp437") == 0},
                     ARGS(door_sys(door, name), "--term", term, "--game", "1"));
}

static void check_harmless(struct standin *host)
{
    const char *output = standin_output(host);

    assert_lacks(output, ESC "]");
    assert_lacks(output, ESC "[5m");
    assert_lacks(output, "\a");
    assert_lacks(output, "\xC2\x9B");
    assert_lacks(output, "\xE2\x80");
}

TEST(codes_in_a_drop_files_name_reach_no_terminal_and_not_the_log)
{
    struct door *door = *state;
    struct standin *host = door_dial(door, BBS, ARGS(door_sys(door, "Eve" CODES)));

    door_enter(host);
    door_press(host, "ncAda\nw", "you have challenged");
    check_harmless(host);
    standin_hang_up(host);
    standin_wait_exit(host);
    assert_contains(door_log(door), "Eve");
    assert_lacks(door_log(door), ESC);

    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        host = dial_with(door, "Ada", terms[i]);
        door_wait(host, "Your move");
        door_press(host, "x", "Eve");
        door_press(host, "r", "my record");
        check_harmless(host);
    }
    host = door_dial(door, BBS, ARGS(door_sys(door, "Ada"), "NOTIFY"));
    door_wait(host, "Eve");
    check_harmless(host);
}

TEST(codes_in_a_message_or_a_note_reach_no_terminal)
{
    struct door *door = *state;
    struct club_fixture *club = door->club;
    struct standin *host = dial_with(door, "Ada", "utf8");

    door_wait(host, "Your move");
    door_press(host, "mtyped" CODES "\n", "Message sent");
    door_press(host, "vtyped" CODES "\n", "Note saved");
    check_harmless(host);
    cli_ok(door->cli, "game", "message", "1", "scripted" CODES, "--as", "Ada");
    assert_ok(club, club_add_note(club->club, &club->match, CY, 0, "noted" CODES));

    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        host = dial_with(door, "Bo", terms[i]);
        door_wait(host, "Waiting for Ada");
        door_press(host, "m", "Message:");
        assert_says(host, "typed");
        assert_says(host, "scripted");
        door_press(host, "\nv", "Note:");
        assert_says(host, "noted");
        door_press(host, "\n/pgn\n", "[White");
        check_harmless(host);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(codes_in_a_drop_files_name_reach_no_terminal_and_not_the_log, game),
        door_test(codes_in_a_message_or_a_note_reach_no_terminal, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
