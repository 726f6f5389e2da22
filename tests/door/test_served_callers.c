/* Who gets in by telnet and rlogin, and on what terminal. */
#include "../support/served.h"

#include <poll.h>
#include <sys/socket.h>

#define BOARD "127.0.0.2"
#define UPPER_HALF_CP437 "\xDF"
#define UPPER_HALF_UTF8 "\xE2\x96\x80"
/* IAC WILL TTYPE, and the answer to the request that follows. */
#define TELLS_TYPE(name) "\xFF\xFB\x18\xFF\xFA\x18\0" name "\xFF\xF0"

TEST(a_stranger_signs_up_and_changes_the_password)
{
    struct served *served = *state;
    struct standin *caller;

    served_start(served, ARGS("telnet"));
    caller = served_telnet(served, DIRECT);
    door_wait(caller, "Name:");
    door_press(caller, "Cy\n", "That player has no password.");
    door_press(caller, "sysop\n", "That is the sysop's name.");
    door_press(caller, "Bo\n", "That player has no password.");
    door_press(caller, "Sysop \u3164\n", "That is the sysop's name.");
    door_press(caller, "[FAR] Zoë\n", "look like [TAG] NAME");
    door_press(caller, "Zoë\n", "New password:");
    door_press(caller, "first\nfirst\n", MAIN_MENU);
    door_press(caller, "&p", "Present password:");
    door_press(caller, "first\n" SERVED_PASSWORD "\n" SERVED_PASSWORD "\n",
               "Your password is set.");
    served_log_in(served_telnet(served, DIRECT), "ZOË");
}

TEST(sign_up_and_guests_can_be_closed)
{
    struct served *served = *state;
    struct standin *caller;

    door_set(served->door, "sign_up", "no");
    door_set(served->door, "guests", "no");
    served_set_password(served, "Ada");
    served_start(served, ARGS("telnet"));
    caller = served_telnet(served, DIRECT);
    door_wait(caller, "Name:");
    assert_omits(caller, "sign up");
    assert_omits(caller, "guest");
    door_press(caller, "guest\n", "sign-up is closed");
    served_log_in(caller, "Ada");
}

TEST(a_guest_watches_and_changes_nothing)
{
    struct served *served = *state;
    struct door *door = served->door;
    struct standin *guest;

    cli_ok(door->cli, "game", "message", "1", "our secret", "--as", "Ada");
    served_start(served, ARGS("telnet"));
    guest = served_telnet(served, DIRECT);
    door_wait(guest, "Name:");
    door_press(guest, "Guest\n", "Welcome, guest");
    door_press(guest, "w", "Games in play");
    door_press(guest, "1\n", "Game 1,");
    door_play(door, 1, "Nf3");
    door_wait(guest, "Nf3");
    door_press(guest, "\"hello\n", "A guest can only watch.");
    door_press(guest, "\x15v", "Notes");
    door_press(guest, "a note\n", "A guest can only watch.");
    assert_lacks(standin_output(guest), "our secret");
    assert_lacks(cli_ok(door->cli, "player", "list"), "Guest");

    standin_type(guest, "\x15");
    door_press(guest, ESC, "Game 1,");
    door_press(guest, "x", "Games in play");
    door_press(guest, "x", "Welcome, guest");
    door_press(guest, "l", "Name:");
}

TEST(the_terminal_type_chooses_the_character_set)
{
    struct served *served = *state;
    int callers[3];
    const char *shown;

    served_start(served, ARGS("telnet"));
    for (size_t i = 0; i < COUNT_OF(callers); i++)
        callers[i] = served_connect(served, "telnet", "127.0.0.1");
    served_send(callers[0], TELLS_TYPE("SyncTERM"));
    served_send(callers[1], TELLS_TYPE("XTERM"));
    shown = served_read(served, callers[0], "Name:");
    assert_contains(shown, UPPER_HALF_CP437);
    assert_lacks(shown, UPPER_HALF_UTF8);
    assert_contains(served_read(served, callers[1], "Name:"), UPPER_HALF_UTF8);
    assert_lacks(served_read(served, callers[2], "Name:"), "\x1B[0");
}

static int rlogin_as(struct served *served, const char *from, const char *name)
{
    int board = served_connect(served, "rlogin", from);

    served_send(board, "\0their-password\0");
    served_send_bytes(board, name, strlen(name) + 1);
    served_send(board, "xtrn=ZCHESS\0");
    return board;
}

static void start_rlogin(struct served *served)
{
    door_set(served->door, "rlogin_boards", "far=" BOARD ", NEAR=127.0.1.0/24");
    served_start(served, ARGS("rlogin"));
}

TEST(a_calling_boards_names_live_under_its_tag)
{
    struct served *served = *state;
    struct door *door = served->door;
    const char *list;
    int board;

    start_rlogin(served);
    assert_int_equal(served_read(served, rlogin_as(served, BOARD, "Ada"), MAIN_MENU)[0], '@');
    served_read(served, rlogin_as(served, BOARD, "[FAR]ada"), MAIN_MENU);
    served_read(served, rlogin_as(served, BOARD, "Sysop"), MAIN_MENU);
    served_read(served, rlogin_as(served, "127.0.1.9", "[FAR] Ada"), MAIN_MENU);
    served_read(served, rlogin_as(served, BOARD, "Ren\x82"), MAIN_MENU);
    list = cli_ok(door->cli, "player", "list");
    assert_contains(list, " [FAR] Ada");
    assert_contains(list, "[FAR] Sysop");
    assert_contains(list, "[NEAR] [FAR] Ada");
    assert_contains(list, "[FAR] René");
    assert_int_equal(json_array_size(cli_json(door->cli, "player", "list")), 3 + 4);
    assert_lacks(door_log(door), "their-password");

    cli_ok(door->cli, "game", "new", "--white", "[far] ada", "--black", "Ada");
    board = rlogin_as(served, BOARD, "ADA");
    served_read(served, board, "1 game is waiting for you");
    served_send(board, "pd4\ry");
    door_wait(door_board(door, "Ada", 2), "d4");
    assert_string_equal(door_moves(door, 1), "");
    cli_ok(door->cli, "maint");
    cli_ok(door->cli, "check");
}

TEST(rlogin_asks_for_the_windows_size_and_follows_it)
{
    struct served *served = *state;
    char urgent = 0;
    int board;

    start_rlogin(served);
    board = rlogin_as(served, BOARD, "Ada");
    assert_int_equal(poll(&(struct pollfd){board, POLLPRI, 0}, 1, STANDIN_DEADLINE_MS), 1);
    assert_int_equal(recv(board, &urgent, 1, MSG_OOB), 1);
    assert_int_equal((unsigned char)urgent, 0x80);
    served_read(served, board, MAIN_MENU);
    /* 40 rows of 120 columns. As keys, "s" would switch section and "x" would leave. */
    served_send(board, "\xFF\xFFss\0(\0x\0\0\0\0");
    assert_lacks(served_read(served, board, "\x1B[40;"), "REAL1");
}

TEST(a_phone_shows_the_whole_time_left)
{
    struct served *served = *state;
    struct standin *ada;

    served_set_password(served, "Ada");
    served_start(served, ARGS("telnet"));
    ada = served_telnet(served, (struct standin_options){.columns = 60, .rows = 42});
    served_log_in(ada, "Ada");
    door_wait(ada, "Bo your move game 1 14 days left");
}

TEST(rlogin_turns_away_strangers_and_bad_greetings)
{
    struct served *served = *state;
    int board;

    start_rlogin(served);
    assert_string_equal(served_read(served, rlogin_as(served, "127.0.0.1", "Ada"), NULL),
                        "\1Your board may not call here by rlogin.\r\n");
    board = served_connect(served, "rlogin", BOARD);
    served_send(board, "hello\r\n");
    assert_contains(served_read(served, board, NULL), "needs an rlogin greeting");
    assert_contains(served_read(served, rlogin_as(served, BOARD, ""), NULL), "cannot be blank");
    assert_contains(served_read(served, rlogin_as(served, BOARD, "A\x1B[2J"), NULL),
                    "control characters");
    assert_int_equal(json_array_size(cli_json(served->door->cli, "player", "list")), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        served_test(a_stranger_signs_up_and_changes_the_password),
        served_test(sign_up_and_guests_can_be_closed),
        served_test(a_guest_watches_and_changes_nothing),
        served_test(the_terminal_type_chooses_the_character_set),
        served_test(a_calling_boards_names_live_under_its_tag),
        served_test(rlogin_asks_for_the_windows_size_and_follows_it),
        served_test(a_phone_shows_the_whole_time_left),
        served_test(rlogin_turns_away_strangers_and_bad_greetings),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
