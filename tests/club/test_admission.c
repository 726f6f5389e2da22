/* Callers from a BBS, and the names that anyone may have. */
#include "../support/club_fixture.h"

static struct player caller;

static enum club_result call_with(struct club_fixture *f, const char *name, const char *number,
                                  const char *password)
{
    const struct arrival arrival = {name, number, 30, *number ? "DOOR.SYS" : "DORINFO"};

    return club_admit(f->club, &arrival, password, &caller);
}

static enum club_result call(struct club_fixture *f, const char *name, const char *number)
{
    return call_with(f, name, number, NULL);
}

TEST(a_known_name_is_tied_and_then_let_in_on_its_number)
{
    struct club_fixture *f = *state;

    assert_ok(f, call(f, "ADA", "7"));
    club_fixture_pass_days(1);
    assert_ok(f, call(f, " ada ", "7"));
    assert_ok(f, club_get_player(f->club, caller.id, &caller));
    assert_int_equal(caller.id, ADA);
    assert_string_equal(caller.name, "Ada");
    assert_string_equal(caller.host_user, "7");
    assert_int_equal(caller.security, 30);
    assert_int_equal(caller.last_on, club_fixture_now);
    assert_string_equal(fixture_log(f), "");
}

TEST(another_number_or_none_is_turned_away_until_unbound)
{
    struct club_fixture *f = *state;
    int64_t count;

    assert_ok(f, call(f, "Ada", "7"));
    assert_refused(f, call(f, "Ada", "8"), CLUB_OTHER_USER, "ask the sysop to unbind it");
    assert_refused(f, call(f, "Ada", ""), CLUB_OTHER_USER, "another user number");
    assert_contains(fixture_log(f),
                    "Ada: this name is tied to user number 7, but the caller has 8");
    assert_contains(fixture_log(f),
                    "has none. If it is the same person, run `zchess player unbind`");
    assert_ok(f, club_unbind_player(f->club, ADA));
    assert_ok(f, call(f, "Ada", "8"));
    assert_ok(f, call(f, "Bo", "9"));
    assert_ok(f, club_unbind_all(f->club, &count));
    assert_int_equal(count, 2);
    assert_ok(f, call(f, "Ada", "9"));
}

TEST(a_player_with_a_password_gives_it_once)
{
    struct club_fixture *f = *state;

    assert_ok(f, club_set_password(f->club, ADA, "secret"));
    assert_refused(f, call(f, "Ada", ""), CLUB_NEEDS_PASSWORD, "has a password");
    assert_ok(f, call_with(f, "Ada", "", "secret"));
    assert_ok(f, call(f, "Ada", ""));

    assert_refused(f, call(f, "Ada", "7"), CLUB_NEEDS_PASSWORD, "");
    assert_refused(f, call_with(f, "Ada", "6", "guess"), CLUB_WRONG_PASSWORD, "Wrong");
    assert_ok(f, call_with(f, "Ada", "7", "secret"));
    assert_ok(f, call(f, "Ada", "7"));
    assert_ok(f, club_unbind_player(f->club, ADA));
    assert_refused(f, call(f, "Ada", ""), CLUB_NEEDS_PASSWORD, "");
}

TEST(a_new_name_on_a_known_number_is_a_new_player)
{
    struct club_fixture *f = *state;

    assert_ok(f, call(f, "Ada", "7"));
    assert_ok(f, call(f, "Ada King", "7"));
    assert_int_equal(caller.id, CY + 1);
    assert_int_equal(fixture_standing(f, caller.id).rank, 1);
    assert_contains(fixture_log(f), "Ada King: a new player, on user number 7, which Ada had");
    assert_contains(fixture_log(f), "zchess player rename");

    assert_refused(f, club_rename_player(f->club, ADA, "ADA KING"), CLUB_NAME_TAKEN, "Ada King");
    assert_ok(f, club_rename_player(f->club, caller.id, "spare"));
    assert_ok(f, club_rename_player(f->club, ADA, "Ada King"));
    assert_ok(f, call(f, "Ada King", "7"));
    assert_int_equal(caller.id, ADA);
}

TEST(a_change_of_format_is_logged_once)
{
    struct club_fixture *f = *state;

    assert_ok(f, call(f, "Ada", "7"));
    assert_ok(f, call(f, "Bo", ""));
    assert_ok(f, call(f, "Cy", ""));
    assert_contains(fixture_log(f),
                    "Bo: warning: the drop file format changed from DOOR.SYS to DORINFO");
    assert_lacks(fixture_log(f), "Cy");
}

TEST(recognising_writes_nothing)
{
    struct club_fixture *f = *state;
    struct club_fixture *watcher = fixture_open(f->scratch, "home");

    club_changed(watcher->club);
    assert_ok(f, club_recognise(f->club, &(struct arrival){"bo", "2", 10, "DOOR.SYS"}, &caller));
    assert_int_equal(caller.id, BO);
    assert_refused(f,
                   club_recognise(f->club, &(struct arrival){"Di", "4", 10, "DOOR.SYS"}, &caller),
                   CLUB_NO_PLAYER, "no player named Di");
    assert_false(club_changed(watcher->club));
    fixture_close(watcher);
}

TEST(names_are_kept_whole_up_to_64_characters)
{
    struct club_fixture *f = *state;
    struct buf name = {0};

    assert_ok(f, call(f, "Wolfeschlegelsteinhausen Sr", "1"));
    assert_ok(f, call(f, "Wolfeschlegelsteinhausen Jr", "2"));
    assert_int_equal(caller.id, CY + 2);
    for (int i = 0; i < NAME_CHARS; i++)
        buf_add_text(&name, "\U00020BB7");
    assert_ok(f, call(f, name.data, "3"));
    assert_string_equal(fixture_standing(f, caller.id).name, name.data);
    buf_add_char(&name, 'x');
    assert_refused(f, call(f, name.data, "4"), CLUB_BAD_NAME, "64 characters at most");
    buf_free(&name);
}

TEST(a_name_is_any_printable_text)
{
    struct club_fixture *f = *state;

    assert_ok(f, call(f, "Ren\x82 O'Neil; --%s", "1"));
    assert_ok(f, call(f, "RENE\u0301 O'NEIL; --%S", "1"));
    assert_string_equal(caller.name, "René O'Neil; --%s");
    assert_refused(f, call(f, "Eve\x1b[2J", "2"), CLUB_BAD_NAME, "control characters");
    assert_refused(f, call(f, " \u3164", "2"), CLUB_BAD_NAME, "blank");
    assert_refused(f, club_rename_player(f->club, ADA, "A\a"), CLUB_BAD_NAME, "control");
    assert_ok(f, club_rename_player(f->club, ADA, "ADA"));
    assert_string_equal(fixture_standing(f, ADA).name, "ADA");
}

TEST(the_block_list_stops_only_new_names)
{
    struct club_fixture *f = *state;

    scratch_write(f->scratch, "home/badnames.txt",
                  "\xEF\xBB\xBF^guest\\d*$\r\n\r\n; bo\r\n  ada \r\nsysop\r\n");
    assert_refused(f, call(f, "Guest12", "1"), CLUB_NAME_BLOCKED, "not allowed");
    assert_refused(f, club_ask_name(f->club, "Ｇuest"), CLUB_NAME_BLOCKED, "");
    assert_refused(f, club_sign_up(f->club, "Adam", "secret", &caller), CLUB_NAME_BLOCKED, "");
    assert_ok(f, call(f, "Guesthouse Bob", "1"));
    assert_ok(f, call(f, "Ada", "2"));
    assert_ok(f, call(f, "Sysop", "3"));
    assert_ok(f, club_add_player(f->club, "Adam", &f->open, 1400));
    assert_ok(f, call(f, "Adam", "4"));
}

TEST(a_bad_block_list_is_named_to_the_sysop)
{
    struct club_fixture *f = *state;

    scratch_write(f->scratch, "home/" BLOCK_LIST_FILE, "guest\n*admin*\n");
    assert_refused(f, call(f, "Di", "4"), CLUB_BAD_FILE, "BADNAMES.TXT line 2: bad pattern");
    assert_contains(fixture_log(f), "Di: no new player can enter: BADNAMES.TXT line 2");
    assert_ok(f, call(f, "Ada", "1"));
}

TEST(a_ban_shuts_every_way_in_and_stops_play)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, NULL);
    assert_ok(f, club_ban_player(f->club, ADA, true));
    assert_refused(f, call(f, "Ada", "1"), CLUB_BANNED, "Ada is banned");
    assert_refused(f, club_ask_name(f->club, "Ada"), CLUB_BANNED, "");
    assert_refused(f, club_log_in(f->club, "Ada", "secret", &caller), CLUB_BANNED, "");
    assert_refused(f, club_move(f->club, &f->match, ADA, fixture_move(f, "e4"), false), CLUB_BANNED,
                   "");
    assert_refused(f, fixture_offer(f, BO, ADA, COLOUR_WHITE), CLUB_BANNED, "");
    assert_ok(f, club_ban_player(f->club, ADA, false));
    assert_ok(f, call(f, "Ada", "1"));
}

TEST(players_are_found_by_pattern)
{
    struct club_fixture *f = *state;
    struct player_names found;

    assert_ok(f, club_search_players(f->club, "^[CA]", &found));
    assert_int_equal(found.count, 2);
    assert_string_equal(found.rows[1].name, "Cy");
    player_names_free(&found);
    assert_refused(f, club_search_players(f->club, "[", &found), CLUB_BAD_NAME, "bad pattern");
    assert_ok(f, call(f, "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!", "1"));
    assert_refused(f, club_search_players(f->club, "^(a+)+$", &found), CLUB_BAD_NAME, "many steps");
    player_names_free(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(a_known_name_is_tied_and_then_let_in_on_its_number),
        club_test(another_number_or_none_is_turned_away_until_unbound),
        club_test(a_player_with_a_password_gives_it_once),
        club_test(a_new_name_on_a_known_number_is_a_new_player),
        club_test(a_change_of_format_is_logged_once),
        club_test(recognising_writes_nothing),
        club_test(names_are_kept_whole_up_to_64_characters),
        club_test(a_name_is_any_printable_text),
        club_test(the_block_list_stops_only_new_names),
        club_test(a_bad_block_list_is_named_to_the_sysop),
        club_test(a_ban_shuts_every_way_in_and_stops_play),
        club_test(players_are_found_by_pattern),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
