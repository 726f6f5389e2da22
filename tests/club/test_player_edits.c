/* The sysop's changes to players: by PLAYERS.TXT, and directly. */
#include "player_fixture.h"

#include <ctype.h>

#define FRESH "Ada 1400 0-0-0, Bo 1400 0-0-0, Cy 1400 0-0-0"

static void a_second_night_writes_nothing(void **state)
{
    struct club_fixture *f = *state;

    beat(f, ADA, BO);
    assert_contains(maintain_or_rehearse(f, true), "the OPEN list: 3 players");
    assert_false(file_exists(scratch_path(f->scratch, TXT)));
    assert_int_equal(count_lines(f, NAM), 5);
    assert_contains(maintain(f), "the REAL6 list: 0 players");
    assert_int_equal(count_lines(f, TXT), 3 * 17);
    assert_int_equal(count_lines(f, NAM), 3);
    assert_true(file_exists(scratch_path(f->scratch, "home/sections/REAL1/PLAYERS.DAT")));
    assert_string_equal(maintain(f), "");
}

static void only_changed_fields_are_applied_and_once(void **state)
{
    struct club_fixture *f = *state;

    maintain(f);
    edit_file(f, TXT, "Ada", "Draws = 0", "Draws = 4");
    edit_file(f, TXT, "Cy", "1400", "1650");
    copy_file(f, TXT, "copy.txt");
    beat(f, ADA, BO);
    assert_contains(maintain_or_rehearse(f, true), "Edited Cy on the OPEN list, Rating = 1650.");
    assert_list(f, "Ada 1416 1-0-0, Cy 1400 0-0-0, Bo 1384 0-1-0");
    maintain(f);
    assert_list(f, "Cy 1650 0-0-0, Ada 1416 1-0-4, Bo 1384 0-1-0");

    /* The editor still has the old text, and saves it again with one more change. */
    beat(f, CY, BO);
    edit_file(f, "copy.txt", "Bo", "Bo", "Bob");
    copy_file(f, "copy.txt", TXT);
    assert_lacks(import(f, TXT), "Cy");
    assert_list(f, "Cy 1656 1-0-0, Ada 1416 1-0-4, Bob 1378 0-2-0");
    assert_string_equal(import(f, "copy.txt"), "");
}

static void a_number_means_the_player_of_its_export(void **state)
{
    struct club_fixture *f = *state;

    maintain(f);
    copy_file(f, TXT, "old.txt");
    delete_player(f, ADA);
    assert_ok(f, club_rename_player(f->club, BO, "Bob"));
    maintain(f);
    edit_file(f, "old.txt", "Ada", "1400", "2000");
    edit_file(f, "old.txt", "Bo", "1400", "1500");
    assert_contains(import(f, "old.txt"), "Passed over Ada, who is no longer a player.");
    assert_list(f, "Bob 1500 0-0-0, Cy 1400 0-0-0");
}

static void a_tilde_deletes_and_cancels_unfinished_games(void **state)
{
    struct club_fixture *f = *state;
    struct player_names found;
    int64_t unfinished;

    beat(f, BO, CY);
    unfinished = fixture_pair(f, ADA, BO, NULL);
    maintain(f);
    edit_file(f, TXT, "Bo", "Bo", "~o");
    assert_contains(maintain(f), "Deleted Bo, and cancelled 1 unfinished game.");
    assert_list(f, "Ada 1400 0-0-0, Cy 1384 0-1-0");
    assert_int_equal(fixture_standing(f, ADA).rank, 1);
    assert_contains(scratch_read(f->scratch, TXT), "Number = 1\nName = Cy\n");
    assert_contains(fixture_telegrams(f, ADA), "cancelled, unrated, as Bo is no longer");
    fixture_load(f, unfinished);
    assert_int_equal(f->match.game.status, GAME_CANCELLED);
    assert_ok(f, club_search_players(f->club, "Bo", &found));
    assert_int_equal(found.count, 0);
    player_names_free(&found);

    assert_ok(f, club_add_player(f->club, "bo", &f->open, 1400));
    assert_int_equal(id_of(f, "Bo"), CY + 1);
    assert_string_equal(maintain(f), "Wrote the player files of the OPEN list: 3 players.\n");
    assert_list(f, "Ada 1400 0-0-0, bo 1400 0-0-0, Cy 1384 0-1-0");
    fixture_load(f, 1);
    assert_string_equal(f->match.game.seat[WHITE].name, "Bo");
}

static void real_names_with_a_tilde_are_not_deleted(void **state)
{
    struct club_fixture *f = *state;

    assert_ok(f, club_rename_player(f->club, ADA, "~Ada"));
    assert_ok(f, club_rename_player(f->club, BO, "\\~Bo"));
    maintain(f);
    assert_contains(scratch_read(f->scratch, TXT), "Name = \\~Ada\n");
    edit_file(f, TXT, "Ada", "1400", "1500");
    maintain(f);
    assert_lacks(import(f, DAT), "Passed over");
    assert_list(f, "~Ada 1500 0-0-0, \\~Bo 1400 0-0-0, Cy 1400 0-0-0");
    edit_file(f, TXT, "Name", "\\~Ada", "~~Ada");
    assert_contains(maintain(f), "Deleted ~Ada");
}

static void a_bad_record_names_its_line_and_stops_everything(void **state)
{
    static const struct {
        const char *from;
        const char *to;
        const char *words;
    } cases[] = {
        {"1400", "14oo", "line 22: Rating must be a whole number, not '14oo'"},
        {"1400", "9999", "line 22: Rating must be from 1200 to 2800, not 9999"},
        {"Wins = 0", "Wins = -1", "line 23: Wins must be from 0"},
        {"Wins", "Wons", "line 23: 'Wons' is not a label"},
        {"Wins = 0\n", "", "line 33: this record has no Wins line"},
        {"Wins =", "Wins", "line 23: expected `Label = value`"},
        {"Bo", "cy", "line 19: There is already a player named Cy."},
        {"Bo", "", "line 19: A name cannot be blank."},
        {"Bo", "B\x1b[2Jo", "line 19: A name cannot hold control characters."},
        {"Bo", "~da", "line 19: Number 1 is Bo."},
        {"Number = 2", "Number = 1", "line 36: Number 1 is used twice"},
        {"$end_record$ export ", "$end_record$ export 00000000 ", "line 34: this record is from"},
    };
    struct club_fixture *f = *state;

    maintain(f);
    edit_file(f, TXT, "Ada", "1400", "1500");
    copy_file(f, TXT, "good.txt");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        copy_file(f, "good.txt", TXT);
        edit_file(f, TXT, "Bo", cases[i].from, cases[i].to);
        copy_file(f, TXT, "bad.txt");
        assert_contains(import(f, TXT), cases[i].words);
        assert_contains(maintain(f), cases[i].words);
        assert_same_bytes(f, TXT, "bad.txt");
        assert_list(f, FRESH);
    }
    /* The other files go on meanwhile, and the edit outlasts any number of nights. */
    for (int night = 0; night < 10; night++) {
        beat(f, night % 2 ? BO : CY, night % 2 ? CY : BO);
        assert_contains(maintain(f), "Wrote");
    }
    copy_file(f, "good.txt", TXT);
    assert_lacks(maintain(f), "!");
    assert_contains(list_of(f, "OPEN"), "Ada 1500 0-0-0");
    assert_int_equal(fixture_standing(f, BO).score.wins, 5);
}

/* As an old tool would write it back: DOS line ends, other spacing and case, and no stamps. */
static void rewrite_as_dos(struct club_fixture *f, const char *name)
{
    struct buf out = {0};
    bool in_label = true;

    for (const char *at = scratch_read(f->scratch, name); *at; at++) {
        if (strncmp(at, " export", 7) == 0)
            at = strchr(at, '\n');
        in_label = *at == '\n' || (in_label && *at != '=');
        if (*at == '\n' || *at == '=')
            buf_add_text(&out, *at == '=' ? "\t=" : " \r\n");
        else
            buf_add_char(&out, (char)(in_label ? toupper(*at) : *at));
    }
    buf_add_text(&out, "\r\n\x1a");
    scratch_write(f->scratch, name, out.data);
    buf_free(&out);
}

static void a_file_without_stamps_is_still_an_edit(void **state)
{
    struct club_fixture *f = *state;

    maintain(f);
    edit_file(f, TXT, "Name", "Ada", "~Ada");
    edit_file(f, TXT, "Bo", "Bo", "B\x94");
    rewrite_as_dos(f, TXT);
    copy_file(f, TXT, "copy.txt");
    beat(f, CY, BO);
    maintain(f);
    assert_list(f, "Cy 1416 1-0-0, Bö 1384 0-1-0");
    assert_lacks(import(f, "copy.txt"), "refused");
    assert_list(f, "Cy 1416 1-0-0, Bö 1384 0-1-0");
}

static void an_old_file_without_stamps_undoes_no_game_and_no_call(void **state)
{
    struct club_fixture *f = *state;
    struct player player;

    maintain(f);
    rewrite_as_dos(f, TXT);
    copy_file(f, TXT, "old.txt");
    beat(f, ADA, BO);
    assert_ok(f, club_admit(f->club, &(struct arrival){"Cy", "7", 10, "DOOR.SYS"}, NULL, &player));
    maintain(f);
    assert_contains(import(f, "old.txt"), "Passed over Bo, who has called or played here since.");
    assert_list(f, "Ada 1416 1-0-0, Cy 1400 0-0-0, Bo 1384 0-1-0");
    assert_ok(f, club_get_player(f->club, CY, &player));
    assert_string_equal(player.host_user, "7");

    edit_file(f, TXT, "Ada", "Wins = 1", "Wins = 0");
    rewrite_as_dos(f, TXT);
    import(f, TXT);
    assert_int_equal(fixture_standing(f, ADA).score.wins, 0);
}

static void the_wrong_character_set_renames_nobody(void **state)
{
    static const char *const spellings[] = {"= Ren\xE9", "= Ren?", "= Rene\u0301", "=\u00A0René"};
    struct club_fixture *f = *state;

    assert_ok(f, club_rename_player(f->club, ADA, "René"));
    maintain(f);
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        edit_file(f, TXT, "Name", "= René", spellings[i]);
        assert_lacks(maintain(f), "Ren");
    }
    edit_file(f, TXT, "Name", "René", "Rene");
    assert_contains(maintain(f), "now named Rene.");
}

static void a_new_number_adds_and_a_missing_record_stays(void **state)
{
    struct club_fixture *f = *state;

    maintain(f);
    edit_file(f, TXT, "Bo", "Number = 2\nName = Cy", "Number = 3\nName = Di");
    maintain(f);
    assert_list(f, FRESH ", Di 1400 0-0-0");
}

static void other_fields_reach_the_player(void **state)
{
    struct club_fixture *f = *state;
    struct player player;

    maintain(f);
    edit_file(f, TXT, "Ada", "Security = 0", "Security = 50");
    edit_file(f, TXT, "Ada", "Graphics = 1", "Graphics = 5");
    edit_file(f, TXT, "Ada", "Intro = 0", "Intro = 1");
    edit_file(f, TXT, "Ada", "= -1", "= 12");
    edit_file(f, TXT, "Ada", "= 000", "= 007");
    import(f, TXT);
    assert_ok(f, club_get_player(f->club, ADA, &player));
    assert_int_equal(player.security, 50);
    assert_int_equal(player.options.display, DISPLAY_CP437);
    assert_true(player.options.skip_opening);
    assert_string_equal(player.host_user, "12");
    assert_lacks(scratch_read(f->scratch, TXT), "= 007");
}

static void a_record_is_edited_directly(void **state)
{
    const struct record_edit edit = {1700, {RECORD_KEEP, 3, RECORD_KEEP}};
    struct club_fixture *f = *state;
    struct section real;

    beat(f, ADA, BO);
    assert_ok(f, club_edit_record(f->club, ADA, &f->open, edit));
    assert_contains(list_of(f, "OPEN"), "Ada 1700 1-3-0");
    assert_contains(scratch_read(f->scratch, NAM), "\t1700\t1\t3\t0\t");
    assert_refused(f, club_edit_record(f->club, ADA, &f->open, (struct record_edit){.rating = 99}),
                   CLUB_BAD_RATING, "1200 to 2800");
    assert_ok(f, club_section(f->club, "REAL1", &real));
    assert_refused(f, club_edit_record(f->club, ADA, &real, edit), CLUB_NO_PLAYER, "not on the");
    delete_player(f, ADA);
    assert_refused(f, club_edit_record(f->club, ADA, &f->open, edit), CLUB_NO_PLAYER, "gone");
}

static void two_doors_share_one_list(void **state)
{
    struct club_fixture *f = *state;
    struct club_fixture *next;

    scratch_write(f->scratch, "next/" CONFIG_FILE,
                  "1\nDi\nNext\nNEXT\n25\n14\nB\n../home/players\n");
    fixture_make_home(f->scratch, "next");
    next = fixture_open(f->scratch, "next");
    maintain(f);
    edit_file(f, TXT, "Ada", "1400", "1500");
    beat(next, BO, CY);
    assert_contains(maintain(next), "Edited Ada");
    assert_string_equal(maintain(f), "");
    assert_list(f, "Ada 1500 0-0-0, Bo 1416 1-0-0, Cy 1384 0-1-0");

    fixture_pair(next, ADA, CY, NULL);
    delete_player(f, CY);
    fixture_load(next, next->match.game.id);
    assert_int_equal(next->match.game.status, GAME_CANCELLED);
    assert_contains(fixture_telegrams(next, ADA), "Cy is no longer");
    assert_lacks(fixture_telegrams(f, ADA), "Cy is no longer");
    fixture_close(next);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(a_second_night_writes_nothing),
        club_test(only_changed_fields_are_applied_and_once),
        club_test(a_number_means_the_player_of_its_export),
        club_test(a_tilde_deletes_and_cancels_unfinished_games),
        club_test(real_names_with_a_tilde_are_not_deleted),
        club_test(a_bad_record_names_its_line_and_stops_everything),
        club_test(a_file_without_stamps_is_still_an_edit),
        club_test(an_old_file_without_stamps_undoes_no_game_and_no_call),
        club_test(the_wrong_character_set_renames_nobody),
        club_test(a_new_number_adds_and_a_missing_record_stays),
        club_test(other_fields_reach_the_player),
        club_test(a_record_is_edited_directly),
        club_test(two_doors_share_one_list),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
