/* Lobby chat, node messages, game chat and the watchers' talk. */
#include "../support/door_live.h"
#include "zchess/club/chat.h"

#include <signal.h>

TEST(lobby_chat_reaches_the_others_past_a_frozen_caller)
{
    struct door *door = *state;
    struct standin *cy = door_lobby(door, "Cy");
    struct standin *ada = door_lobby(door, "Ada");
    struct standin *bo = door_lobby(door, "Bo");

    standin_signal(cy, SIGSTOP);
    door_press(bo, "tone mom", "Say: one mom");
    door_press(ada, "tCafé, anyone?\n", "Ada says: Café, anyone?");
    door_wait(bo, "Ada says: Café, anyone?");
    door_press(bo, "ent\n", "Bo says: one moment");
    standin_signal(cy, SIGCONT);
    door_wait(cy, "Bo says: one moment");
}

TEST(a_node_message_is_answered_from_any_screen)
{
    struct door *door = *state;
    struct standin *bo = door_call(door, "Bo");
    struct standin *ada = door_lobby(door, "Ada");

    door_press(ada, "m", "Message to a caller");
    door_press(ada, "1\n", "To Bo:");
    door_press(ada, "a game?\n", "You told Bo: a game?");
    door_wait(bo, "Ada tells you: a game?");
    door_press(bo, CTRL_G, "To Ada:");
    door_press(bo, "later\n", "You told Ada");
    door_wait(ada, "Bo tells you: later");
    door_press(ada, "\n", "A key");
    door_press(ada, CTRL_G, "To Bo:");
}

TEST(arriving_text_leaves_a_half_typed_move_whole_on_every_terminal)
{
    static const char *const terms[] = {"cp437", "ascii", "reader"};
    struct door *door = *state;
    struct club_fixture *club = door->club;

    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        struct standin *ada = door_call_on(door, "Ada", terms[i]);
        int64_t id = door_pair_timed(door, ADA, BO);
        const char *row;

        club_fixture_now += CHAT_BURST_SECONDS;
        door_wait(ada, door_format(door, "Game %lld,", (long long)id));
        door_press(ada, "Nf", ": Nf");
        assert_ok(club, club_send_message(club->club, &club->match, BO, "good luck"));
        door_wait(ada, "Bo says: good luck");
        assert_ok(club, club_tell(club->club, CY, ADA, "hello"));
        door_wait(ada, "Cy tells you: hello");
        row = door_cursor_row(door, ada);
        assert_string_equal(row + strlen(row) - 4, ": Nf");
        door_press(ada, "3\n", i == 2 ? "Move 1, White" : "1. Nf3");
        assert_string_equal(door_moves(door, id), "Nf3");
        assert_ok(club, club_adjudicate(club->club, &club->match, RESULT_NONE));
        standin_hang_up(ada);
        standin_wait_exit(ada);
    }
}

TEST(players_hear_the_watchers_only_when_it_is_over)
{
    struct door *door = *state;
    int64_t id = door_pair_timed(door, ADA, BO);
    struct standin *ada = door_board(door, "Ada", id);
    struct standin *cy = door_board(door, "Cy", id);
    struct standin *di = door_board(door, "Di", id);

    door_play(door, id, "e4 e5");
    door_wait(cy, "1. e4 e5");
    door_press(cy, "mtry Qh5\n", "Cy comments: try Qh5");
    door_wait(di, "Cy comments: try Qh5");
    door_press(di, "vQh5 wins\n", "Note saved");
    door_press(ada, "\"secret\n", "Ada says: secret");
    door_press(ada, "v", "No notes yet");
    assert_lacks(standin_output(ada), "Qh5");
    door_press(ada, ESC, "Game 1,");

    fixture_load(door->club, id);
    assert_ok(door->club, club_resign(door->club->club, &door->club->match, BO));
    door_wait(ada, "Cy comments: try Qh5");
    door_press(ada, "v", "Qh5 wins");
    door_wait(cy, "resignation");
    assert_lacks(standin_output(cy), "secret");
}

TEST(a_line_that_comes_too_fast_is_kept_for_another_try)
{
    struct door *door = *state;
    struct standin *ada = door_lobby(door, "Ada");

    /* The door's clock is the real one, so each second that it may read gets a full burst. */
    for (int burst = 0; burst <= STANDIN_DEADLINE_MS / 1000 / CHAT_BURST_SECONDS * 2; burst++) {
        for (int i = 0; i < CHAT_BURST; i++)
            assert_ok(door->club, club_say_in_lobby(door->club->club, ADA, "spam"));
        club_fixture_now += CHAT_BURST_SECONDS;
    }
    door_press(ada, "tone more\n", "Too fast");
    assert_says(ada, "Say: one more");
}

TEST(an_ignored_caller_is_neither_seen_nor_heard)
{
    struct door *door = *state;
    struct club_fixture *club = door->club;
    struct standin *ada = door_lobby(door, "Ada");
    struct standin *bo = door_lobby(door, "Bo");

    door_press(bo, "w\n", "Send a message");
    door_press(bo, "i", "You now ignore Ada");
    standin_mark(bo);
    door_press(ada, "tboo\n", "Ada says: boo");
    door_offer_timed(door, ADA, 0);
    assert_ok(club, club_say_in_lobby(club->club, CY, "afternoon"));
    door_wait(bo, "Cy says: afternoon");
    assert_lacks(standin_output(bo), "boo");
    assert_omits(bo, "1 Ada 1400");
    door_press(bo, "i", "1 Ada");
    door_press(bo, "\n", "You no longer ignore Ada");
    door_press(bo, "x", "Ada says: boo");
    assert_says(bo, "1 Ada 1400");
}

TEST(open_pages_of_telegrams_and_messages_follow_what_comes)
{
    struct door *door = *state;
    struct club_fixture *club = door->club;
    struct standin *bo = door_board(door, "Bo", 1);
    struct standin *ada = door_call(door, "Ada");

    door_press(bo, "mhalf a th", "Message: half a th");
    assert_ok(club, club_send_message(club->club, &club->match, ADA, "Are you there?"));
    door_wait(bo, "Are you there?");
    assert_says(bo, "Message: half a th");
    door_press(ada, "t", "Telegrams");
    assert_ok(club, club_resign(club->club, &club->match, BO));
    door_wait(ada, "resignation");
    assert_omits(ada, MAIN_MENU);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(lobby_chat_reaches_the_others_past_a_frozen_caller, players),
        door_test(a_node_message_is_answered_from_any_screen, players),
        door_test(arriving_text_leaves_a_half_typed_move_whole_on_every_terminal, players),
        door_test(players_hear_the_watchers_only_when_it_is_over, players),
        door_test(a_line_that_comes_too_fast_is_kept_for_another_try, players),
        door_test(open_pages_of_telegrams_and_messages_follow_what_comes, game),
        door_test(an_ignored_caller_is_neither_seen_nor_heard, players),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
