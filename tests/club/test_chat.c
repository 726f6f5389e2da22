/* Chat, its limits, and who is here. */
#include "../support/club_fixture.h"
#include "zchess/club/chat.h"

static const char *joined(struct club_fixture *f, struct chat chat)
{
    struct buf all = {0};

    for (size_t i = 0; i < chat.count; i++)
        buf_printf(&all, "%s:%s|", chat.rows[i].author_name, chat.rows[i].text);
    chat_free(&chat);
    return scratch_keep(f->scratch, buf_take(&all));
}

static const char *lobby_for(struct club_fixture *f, int64_t player)
{
    struct chat chat;

    assert_ok(f, club_lobby_chat(f->club, player, 2 * CHAT_KEPT, &chat));
    return joined(f, chat);
}

static const char *comments_for(struct club_fixture *f, int64_t player)
{
    struct chat chat;

    assert_ok(f, club_watchers_chat(f->club, &f->match.game, player, &chat));
    return joined(f, chat);
}

static struct wake *arrive(struct club_fixture *f, int64_t player)
{
    struct wake *wake;

    assert_ok(f, club_arrive(f->club, player, 1, &wake));
    return wake;
}

static struct section real_time(struct club_fixture *f)
{
    struct section section;

    assert_ok(f, club_section(f->club, "REAL1", &section));
    return section;
}

static void pair_timed(struct club_fixture *f)
{
    struct section section = real_time(f);
    int64_t id;

    assert_ok(f, club_pair(f->club, &section, ADA, BO, NULL, &id));
    fixture_load(f, id);
}

TEST(a_line_is_cleaned_and_has_a_limit)
{
    struct club_fixture *f = *state;
    char text[CHAT_CHARS + 2] = {0};

    assert_ok(f, club_say_in_lobby(f->club, ADA, " \x1b[2J  hi\r\n'; --"));
    assert_string_equal(lobby_for(f, BO), "Ada:?[2J hi '; --|");
    assert_refused(f, club_say_in_lobby(f->club, ADA, " \t"), CLUB_EMPTY_TEXT, "");
    memset(text, 'a', CHAT_CHARS + 1);
    assert_refused(f, club_say_in_lobby(f->club, ADA, text), CLUB_TEXT_TOO_LONG, "limit is 160");
    assert_ok(f, club_say_in_lobby(f->club, ADA, text + 1));
    assert_ok(f, club_ban_player(f->club, ADA, true));
    assert_refused(f, club_say_in_lobby(f->club, ADA, "hi"), CLUB_BANNED, "");
}

TEST(the_rate_limit_is_one_players_and_passes)
{
    struct club_fixture *f = *state;

    pair_timed(f);
    for (int i = 0; i < CHAT_BURST; i++) {
        assert_ok(f, club_say_in_lobby(f->club, ADA, "spam"));
        assert_ok(f, club_send_message(f->club, &f->match, BO, "spam"));
        assert_ok(f, club_broadcast(f->club, "one"));
        assert_ok(f, club_broadcast(f->club, "two"));
    }
    club_fixture_now += CHAT_BURST_SECONDS - 1;
    assert_refused(f, club_say_in_lobby(f->club, ADA, "more"), CLUB_REFUSED, "Too fast");
    assert_refused(f, club_send_message(f->club, &f->match, BO, "more"), CLUB_REFUSED, "Too fast");
    assert_ok(f, club_say_in_lobby(f->club, CY, "hello"));
    club_fixture_now++;
    assert_ok(f, club_say_in_lobby(f->club, ADA, "more"));
    /* Nor does a clock that is set back silence anyone. */
    club_fixture_now -= 100;
    assert_ok(f, club_say_in_lobby(f->club, ADA, "more"));
}

TEST(a_room_keeps_only_its_latest_lines)
{
    struct club_fixture *f = *state;

    assert_ok(f, club_say_in_lobby(f->club, ADA, "elsewhere"));
    assert_ok(f, club_broadcast(f->club, "oldest"));
    assert_ok(f, club_broadcast(f->club, "second"));
    for (int i = 2; i <= CHAT_KEPT; i++)
        assert_ok(f, club_broadcast(f->club, "x"));
    assert_contains(lobby_for(f, BO), "Ada:elsewhere|:second|");
}

TEST(a_message_is_for_one_player_who_is_here)
{
    struct club_fixture *f = *state;
    struct wake *bo;
    struct chat inbox;
    int64_t after = 0;

    assert_refused(f, club_tell(f->club, ADA, BO, "hi"), CLUB_REFUSED, "Bo is not here");
    bo = arrive(f, BO);
    assert_ok(f, club_tell(f->club, ADA, BO, "psst"));
    assert_int_equal(wake_take(bo), WAKE_MAIL);
    assert_string_equal(lobby_for(f, CY), "");
    assert_ok(f, club_inbox(f->club, wake_presence(bo), &after, &inbox));
    assert_string_equal(joined(f, inbox), "Ada:psst|");
    assert_ok(f, club_inbox(f->club, wake_presence(bo), &after, &inbox));
    assert_string_equal(joined(f, inbox), "");
    club_leave(f->club, bo);
}

TEST(an_ignored_player_is_hidden_and_refused)
{
    struct club_fixture *f = *state;
    struct wake *bo = arrive(f, BO);

    fixture_pair(f, ADA, BO, NULL);
    assert_ok(f, club_say_in_lobby(f->club, ADA, "boo"));
    assert_ok(f, club_set_ignored(f->club, BO, ADA, true));
    assert_ok(f, club_set_ignored(f->club, BO, ADA, true));
    assert_string_equal(lobby_for(f, BO), "");
    assert_string_equal(lobby_for(f, CY), "Ada:boo|");
    assert_refused(f, club_tell(f->club, ADA, BO, "boo"), CLUB_REFUSED, "Bo is not taking");
    assert_refused(f, club_send_message(f->club, &f->match, ADA, "boo"), CLUB_REFUSED,
                   "not taking");
    assert_ok(f, club_send_message(f->club, &f->match, BO, "hush"));
    assert_refused(f, club_set_ignored(f->club, BO, BO, true), CLUB_REFUSED, "yourself");
    assert_ok(f, club_set_ignored(f->club, BO, ADA, false));
    assert_string_equal(lobby_for(f, BO), "Ada:boo|");
    club_leave(f->club, bo);
}

static size_t notes_for(struct club_fixture *f, int64_t player)
{
    struct remarks notes;
    size_t count;

    assert_ok(f, club_notes_for(f->club, &f->match.game, player, &notes));
    count = notes.count;
    remarks_free(&notes);
    return count;
}

TEST(players_get_no_advice_until_the_end)
{
    struct club_fixture *f = *state;

    pair_timed(f);
    fixture_play(f, "e4 e5");
    assert_ok(f, club_say_to_watchers(f->club, 1, CY, "Nf3"));
    assert_ok(f, club_add_note(f->club, &f->match, CY, 2, "Nf3 is best"));
    assert_ok(f, club_add_note(f->club, &f->match, ADA, 2, "hmm"));
    assert_refused(f, club_say_to_watchers(f->club, 1, ADA, "help"), CLUB_REFUSED,
                   "after the game");
    assert_string_equal(comments_for(f, CY), "Cy:Nf3|");
    assert_string_equal(comments_for(f, ADA), "");
    assert_int_equal(notes_for(f, CY), 2);
    assert_int_equal(notes_for(f, ADA), 1);
    assert_int_equal(notes_for(f, BO), 0);
    assert_ok(f, club_resign(f->club, &f->match, BO));
    assert_string_equal(comments_for(f, ADA), "Cy:Nf3|");
    assert_int_equal(notes_for(f, BO), 2);
}

TEST(a_seek_goes_with_the_last_node_and_an_open_game_stays)
{
    struct club_fixture *f = *state;
    struct section section = real_time(f);
    struct wake *first = arrive(f, ADA);
    struct wake *second = arrive(f, ADA);
    int64_t seek;

    assert_ok(f, fixture_offer(f, ADA, 0, COLOUR_WHITE));
    assert_ok(f, club_offer_game(f->club, ADA, &section, 0, COLOUR_BY_LOT, &seek));
    club_leave(f->club, first);
    fixture_load(f, seek);
    assert_int_equal(f->match.game.status, GAME_OPEN);
    club_leave(f->club, second);
    fixture_load(f, seek);
    assert_int_equal(f->match.game.status, GAME_CANCELLED);
    fixture_load(f, 1);
    assert_int_equal(f->match.game.status, GAME_OPEN);
}

TEST(homes_that_share_players_have_lobbies_of_their_own)
{
    struct club_fixture *f = *state;
    struct wake *ada = arrive(f, ADA);
    struct club_fixture *next;
    struct wake *bo;

    scratch_write(f->scratch, "next/" CONFIG_FILE,
                  "1\nDi\nNext\nNEXT\n25\n14\nbulletins\n../home/players\n");
    fixture_make_home(f->scratch, "next");
    next = fixture_open(f->scratch, "next");
    bo = arrive(next, BO);
    assert_ok(next, club_broadcast(next->club, "closing"));
    assert_int_equal(wake_take(bo), WAKE_MAIL);
    assert_int_equal(wake_take(ada), 0);
    assert_string_equal(lobby_for(f, ADA), "");
    assert_refused(f, club_tell(f->club, ADA, BO, "hi"), CLUB_REFUSED, "not here");
    club_leave(next->club, bo);
    club_leave(f->club, ada);
    fixture_close(next);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(a_line_is_cleaned_and_has_a_limit),
        club_test(the_rate_limit_is_one_players_and_passes),
        club_test(a_room_keeps_only_its_latest_lines),
        club_test(a_message_is_for_one_player_who_is_here),
        club_test(an_ignored_player_is_hidden_and_refused),
        club_test(players_get_no_advice_until_the_end),
        club_test(a_seek_goes_with_the_last_node_and_an_open_game_stays),
        club_test(homes_that_share_players_have_lobbies_of_their_own),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
