/* Messages, notes and telegrams. */
#include "../support/door.h"

static bool has_unread(struct door *door, int64_t player)
{
    bool unread = false;

    assert_ok(door->club, club_has_unread(door->club->club, 1, player, &unread));
    return unread;
}

static const char *repeated(struct door *door, const char *text, int times)
{
    struct buf all = {0};

    while (times-- > 0)
        buf_add_text(&all, text);
    return scratch_keep(door->scratch, buf_take(&all));
}

TEST(a_message_reaches_the_opponent_and_nobody_else)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Ada", 1);

    door_press(host, "m", "Message:");
    door_press(host, "Café at midnight?\n", "Message sent");
    host = door_board(door, "Bo", 1);
    assert_says(host, "Café at midnight?");
    door_press(host, "m", "Messages with Ada");
    assert_says(host, "Café at midnight?");

    host = door_board(door, "Cy", 1);
    door_press(host, "m", "for the other watchers");
    door_press(host, "\b/pgn\n", "[White");
    door_press(host, "xv", "Note:");
    assert_lacks(standin_output(host), "midnight");
}

TEST(a_message_is_unread_until_it_has_been_shown)
{
    struct door *door = *state;
    struct club_fixture *club = door->club;
    struct standin *host;

    assert_ok(club, club_send_message(club->club, &club->match, ADA, "Good luck"));
    host = door_call(door, "Bo");
    door_press(host, "g", "new message");
    door_press(host, "\n", "Good luck");
    standin_hang_up(host);
    standin_wait_exit(host);
    assert_true(has_unread(door, BO));

    host = door_board(door, "Bo", 1);
    assert_says(host, "Good luck");
    door_press(host, "xg", "Opponent");
    assert_omits(host, "new message");
    assert_false(has_unread(door, BO));
}

TEST(a_long_message_stays_unread_until_m_has_shown_its_end)
{
    struct door *door = *state;
    struct club_fixture *club = door->club;
    const char *text = door_format(door, "Firstly %sfinally", repeated(door, "and so on ", 198));
    struct standin *host;

    assert_ok(club, club_send_message(club->club, &club->match, ADA, text));
    host = door_board(door, "Bo", 1);
    assert_says(host, "Firstly");
    assert_says(host, "reads the rest");
    door_press(host, "x", MAIN_MENU);
    assert_true(has_unread(door, BO));
    door_press(host, "g\nm", "Messages with Ada");
    assert_says(host, "Firstly");
    door_press(host, PAGE_DOWN PAGE_DOWN, "finally");
    door_press(host, ESC, "Game 1,");
    assert_false(has_unread(door, BO));
}

TEST(typing_stops_at_the_limit_and_says_so)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Ada", 1);
    struct remarks messages;

    door_press(host, door_format(door, "m%s", repeated(door, "z", REMARK_CHARS + 1)),
               "limit is 2000");
    door_press(host, "\n", "the end is missing");
    assert_false(has_unread(door, BO));
    door_press(host, "\n", "Message sent");
    assert_ok(door->club, club_messages(door->club->club, door_game(door, 1), BO, &messages));
    assert_int_equal(messages.count, 1);
    assert_int_equal(strlen(messages.rows[0].text), REMARK_CHARS);
    remarks_free(&messages);
}

TEST(escape_drops_a_message)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Ada", 1);

    door_press(host, "mOn reflection", "reflection");
    door_press(host, ESC, "Game 1,");
    assert_false(has_unread(door, BO));
}

TEST(a_note_belongs_to_one_position_and_is_for_everyone)
{
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1, "e4 e5");
    host = door_board(door, "Cy", 1);
    door_press(host, LEFT "v", "Note on 1. e4");
    door_press(host, "Best by test\n", "Note saved");
    host = door_board(door, "Bo", 1);
    assert_omits(host, "Best by test");
    door_press(host, "<", "Best by test");
    door_press(host, "/pgn\n", "[White");
    assert_says(host, "Best by test");
}

TEST(a_telegram_is_new_for_one_visit_and_then_kept)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Bo");

    assert_says(host, "1 new telegram");
    assert_says(host, "paired you with Ada");
    door_exit(host);
    host = door_call(door, "Bo");
    assert_omits(host, "paired you");
    door_press(host, "t", "paired you with Ada");
}

TEST(telegrams_that_did_not_fit_stay_new)
{
    struct door *door = *state;
    struct standin *host;

    for (int i = 0; i < 11; i++)
        fixture_pair(door->club, ADA, BO, NULL);
    host = door_call(door, "Bo");
    assert_says(host, "12 new telegrams");
    assert_omits(host, "Game 12:");
    door_exit(host);
    assert_contains(fixture_telegrams(door->club, BO), "Game 12:");
}

TEST(telegrams_on_pages_not_shown_stay_new)
{
    struct door *door = *state;
    struct standin *host;
    const char *left;

    for (int i = 0; i < 60; i++)
        fixture_pair(door->club, ADA, BO, NULL);
    host = door_call(door, "Ada");
    door_press(host, "t", "new Game 2:");
    door_press(host, "x", MAIN_MENU);
    left = fixture_telegrams(door->club, ADA);
    assert_lacks(left, "Game 2:");
    assert_contains(left, "Game 20:");
    assert_contains(left, "Game 61:");
}

TEST(a_reader_hears_the_same_message_twice)
{
    struct door *door = *state;
    struct standin *host =
        door_dial(door, BBS, ARGS(door_sys(door, "Ada"), "--game", "1", "--term", "reader"));

    door_wait(host, "Your move");
    for (int i = 0; i < 2; i++) {
        standin_mark(host);
        cli_ok(door->cli, "game", "message", "1", "hello", "--as", "Bo");
        standin_wait_output(host, "Bo says: hello");
        standin_type(host, "zz\n");
        standin_wait_output(host, "not a move");
    }
    assert_false(has_unread(door, ADA));
}

TEST(messages_after_the_end_bring_one_telegram)
{
    struct door *door = *state;

    cli_ok(door->cli, "game", "resign", "1", "--as", "Bo");
    fixture_telegrams(door->club, ADA);
    cli_ok(door->cli, "game", "message", "1", "Well played.", "--as", "Bo");
    cli_ok(door->cli, "game", "message", "1", "Another?", "--as", "Bo");
    assert_string_equal(fixture_telegrams(door->club, ADA),
                        "Game 1: Bo has written to you there.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(a_message_reaches_the_opponent_and_nobody_else, game),
        door_test(a_message_is_unread_until_it_has_been_shown, game),
        door_test(a_long_message_stays_unread_until_m_has_shown_its_end, game),
        door_test(typing_stops_at_the_limit_and_says_so, game),
        door_test(escape_drops_a_message, game),
        door_test(a_note_belongs_to_one_position_and_is_for_everyone, game),
        door_test(a_telegram_is_new_for_one_visit_and_then_kept, game),
        door_test(telegrams_that_did_not_fit_stay_new, game),
        door_test(telegrams_on_pages_not_shown_stay_new, game),
        door_test(a_reader_hears_the_same_message_twice, game),
        door_test(messages_after_the_end_bring_one_telegram, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
