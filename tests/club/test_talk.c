#include "../support/club_fixture.h"

static bool has_unread(struct club_fixture *f, int64_t player)
{
    bool unread;

    assert_ok(f, club_has_unread(f->club, f->match.game.id, player, &unread));
    return unread;
}

/* Each as "ply author: text;". */
static const char *listing(struct club_fixture *f, struct remarks *remarks)
{
    struct buf text = {0};

    for (size_t i = 0; i < remarks->count; i++)
        buf_printf(&text, "%d %s: %s;", remarks->rows[i].ply, remarks->rows[i].author_name,
                   remarks->rows[i].text);
    remarks_free(remarks);
    return scratch_keep(f->scratch, buf_take(&text));
}

TEST(messages_are_between_the_two_players)
{
    struct club_fixture *f = *state;
    struct remarks all;

    assert_ok(f, fixture_offer(f, ADA, 0, COLOUR_WHITE));
    assert_refused(f, club_send_message(f->club, &f->match, ADA, "Hi"), CLUB_NOT_STARTED, "");
    assert_ok(f, club_join(f->club, &f->match, BO));
    assert_ok(f, club_send_message(f->club, &f->match, ADA, "Hi"));
    assert_refused(f, club_send_message(f->club, &f->match, CY, "Psst"), CLUB_NOT_YOUR_GAME, "");
    assert_refused(f, club_messages(f->club, &f->match.game, CY, &all), CLUB_NOT_YOUR_GAME, "");
    fixture_play(f, "e4");
    assert_ok(f, club_resign(f->club, &f->match, BO));
    assert_ok(f, club_send_message(f->club, &f->match, BO, "Well played"));
    assert_ok(f, club_messages(f->club, &f->match.game, BO, &all));
    assert_string_equal(listing(f, &all), "0 Ada: Hi;1 Bo: Well played;");
    assert_ok(f, club_notes(f->club, 1, &all));
    assert_int_equal(all.count, 0);
}

TEST(a_message_that_comes_while_reading_stays_unread)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, NULL);
    assert_ok(f, club_send_message(f->club, &f->match, ADA, "one"));
    assert_ok(f, club_send_message(f->club, &f->match, ADA, "two"));
    assert_false(has_unread(f, ADA));
    assert_ok(f, club_mark_messages(f->club, 1, ADA, 2));
    assert_ok(f, club_mark_messages(f->club, 1, BO, 1));
    assert_true(has_unread(f, BO));
    assert_ok(f, club_mark_messages(f->club, 1, BO, 2));
    assert_false(has_unread(f, BO));
}

TEST(escape_codes_are_never_stored)
{
    struct club_fixture *f = *state;
    struct remarks all;

    fixture_pair(f, ADA, BO, NULL);
    assert_ok(f, club_send_message(f->club, &f->match, ADA, "\x1b[2J\a\r\nx\xC2\x9Bm"));
    assert_ok(f, club_messages(f->club, &f->match.game, BO, &all));
    assert_string_equal(listing(f, &all), "0 Ada: ?[2J? x?m;");
    assert_ok(f, club_add_note(f->club, &f->match, CY, 0, "\x1b]0;caf\x82\x18"));
    assert_ok(f, club_notes(f->club, 1, &all));
    assert_string_equal(listing(f, &all), "0 Cy: ?]0;café?;");
}

TEST(text_has_1_to_2000_characters)
{
    struct club_fixture *f = *state;
    struct buf text = {0};

    fixture_pair(f, ADA, BO, NULL);
    assert_refused(f, club_send_message(f->club, &f->match, ADA, " \n"), CLUB_EMPTY_TEXT,
                   "no text");
    for (int i = 0; i < REMARK_CHARS; i++)
        buf_add_text(&text, "é");
    assert_ok(f, club_send_message(f->club, &f->match, ADA, text.data));
    buf_add_char(&text, '!');
    assert_refused(f, club_add_note(f->club, &f->match, ADA, 0, text.data), CLUB_TEXT_TOO_LONG,
                   "That has 2001 characters, and the limit is 2000.");
    buf_free(&text);
}

TEST(one_player_cannot_use_up_anothers_remarks)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, NULL);
    for (int i = 0; i < REMARKS_A_GAME; i++)
        assert_ok(f, club_add_note(f->club, &f->match, ADA, 0, "again"));
    assert_refused(f, club_add_note(f->club, &f->match, ADA, 0, "again"), CLUB_TOO_MANY_REMARKS,
                   "1000 notes a game");
    assert_ok(f, club_add_note(f->club, &f->match, BO, 0, "mine"));
    assert_ok(f, club_send_message(f->club, &f->match, ADA, "sorry"));
}

TEST(a_note_always_belongs_to_a_position_of_the_game)
{
    struct club_fixture *f = *state;
    struct remarks all;

    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "e4 e5 Ke2");
    assert_ok(f, club_add_note(f->club, &f->match, CY, 1, "a"));
    assert_ok(f, club_add_note(f->club, &f->match, CY, 3, "b"));
    assert_ok(f, club_takeback(f->club, &f->match, ADA));
    assert_ok(f, club_takeback(f->club, &f->match, BO));
    assert_ok(f, club_add_note(f->club, &f->match, BO, 3, "c"));
    assert_ok(f, club_add_note(f->club, &f->match, BO, -1, "d"));
    assert_ok(f, club_notes(f->club, 1, &all));
    assert_string_equal(listing(f, &all), "1 Cy: a;2 Cy: b;2 Bo: c;0 Bo: d;");
}

TEST(telegrams_are_new_once_and_the_latest_stay_in_view)
{
    struct club_fixture *f = *state;
    struct remarks all;

    for (int i = 0; i < TELEGRAMS_KEPT_IN_VIEW + 5; i++)
        fixture_pair(f, ADA, BO, NULL);
    assert_contains(fixture_telegrams(f, ADA), "Game 1: ");
    assert_string_equal(fixture_telegrams(f, ADA), "");
    assert_contains(fixture_telegrams(f, BO), "Game 1: ");
    fixture_pair(f, ADA, CY, NULL);
    assert_ok(f, club_telegrams(f->club, ADA, true, &all));
    assert_int_equal(all.count, TELEGRAMS_KEPT_IN_VIEW + 1);
    assert_int_equal(all.rows[0].game, 6);
    assert_true(all.rows[0].seen);
    assert_false(all.rows[TELEGRAMS_KEPT_IN_VIEW].seen);
    remarks_free(&all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(messages_are_between_the_two_players),
        club_test(a_message_that_comes_while_reading_stays_unread),
        club_test(escape_codes_are_never_stored),
        club_test(text_has_1_to_2000_characters),
        club_test(one_player_cannot_use_up_anothers_remarks),
        club_test(a_note_always_belongs_to_a_position_of_the_game),
        club_test(telegrams_are_new_once_and_the_latest_stay_in_view),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
