/* Setting up, sharing and moving homes. */
#include "../support/club_fixture.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"

#include <stdio.h>

static void remove_from(struct scratch *scratch, const char *name)
{
    assert_int_equal(remove(scratch_path(scratch, name)), 0);
}

static void move(struct scratch *scratch, const char *from, const char *to)
{
    assert_int_equal(rename(scratch_path(scratch, from), scratch_path(scratch, to)), 0);
}

/* A home beside the fixture's, on the same players. */
static struct club_fixture *open_neighbour(struct scratch *scratch)
{
    scratch_write(scratch, "next/" CONFIG_FILE,
                  "1\nDi\nNext\nNEXT\n25\n14\nBULLS\\\n..\\HOME\\PLAYERS\\\n");
    assert_lacks(fixture_make_home(scratch, "next"), "zchess.db");
    return fixture_open(scratch, "next");
}

static size_t waiting_in(struct scratch *scratch, const char *name)
{
    struct club_fixture *f = fixture_open(scratch, name);
    size_t count = fixture_waiting(f, ADA);

    fixture_close(f);
    return count;
}

static void assert_cannot_open(struct club_fixture *f, const char *cause)
{
    struct club *club;
    struct fault fault;

    assert_int_not_equal(club_open(&f->home, clock_now, &club, &fault), STATUS_OK);
    assert_contains(fault.text, cause);
}

TEST(setup_reports_what_it_makes)
{
    struct club_fixture *f = *state;

    assert_string_equal(fixture_make_home(f->scratch, "a/new"),
                        "ZCHESS.CFG\nplayers/zchess.db\nZCHESS.ID\nsections/OPEN\nsections/REAL1\n"
                        "sections/REAL2\nsections/REAL3\nsections/REAL4\nsections/REAL5\n"
                        "sections/REAL6\nbulletins\nlocal.sh\n3RDPARTY.DAT\n");
    assert_contains(scratch_read(f->scratch, "a/new/local.sh"), "program='/opt/my chess/zchess'\n");
}

TEST(setup_never_overwrites_or_brings_a_section_back)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, NULL);
    scratch_write(f->scratch, "home/" CONFIG_FILE, "1\r\nMe\r\n");
    scratch_write(f->scratch, "home/local.sh", "mine");
    scratch_write(f->scratch, "home/sections/OPEN/section.cfg", "title = Mine");
    move(f->scratch, "home/sections/REAL6", "aside");
    assert_string_equal(fixture_make_home(f->scratch, "home"), "");
    assert_string_equal(scratch_read(f->scratch, "home/" CONFIG_FILE), "1\r\nMe\r\n");
    assert_string_equal(scratch_read(f->scratch, "home/local.sh"), "mine");
    assert_string_equal(scratch_read(f->scratch, "home/sections/OPEN/section.cfg"), "title = Mine");
    assert_int_equal(waiting_in(f->scratch, "home"), 1);
}

TEST(two_homes_share_players_and_the_open_list_but_no_games)
{
    struct club_fixture *f = *state;
    struct club_fixture *next = open_neighbour(f->scratch);

    fixture_pair(f, ADA, BO, NULL);
    assert_int_equal(fixture_waiting(next, ADA), 0);
    assert_string_equal(fixture_telegrams(next, ADA), "");
    assert_refused(next, club_load_match(next->club, 1, &next->match), CLUB_NO_GAME, "");
    assert_ok(f, club_resign(f->club, &f->match, BO));
    assert_int_equal(fixture_standing(next, ADA).rating, 1416);

    fixture_set(f, "rating_list", "SLOW");
    fixture_set(next, "rating_list", "SLOW");
    assert_ok(f, club_add_player(f->club, "Ada", &f->open, 2000));
    assert_int_equal(fixture_standing(next, ADA).rating, 1400);
    fixture_close(next);
}

TEST(a_moved_home_keeps_its_games_from_a_new_one_in_its_place)
{
    struct club_fixture *f = *state;
    struct club_fixture *next = open_neighbour(f->scratch);

    fixture_pair(next, ADA, BO, NULL);
    fixture_close(next);
    move(f->scratch, "next", "moved");
    fixture_close(open_neighbour(f->scratch));
    assert_int_equal(waiting_in(f->scratch, "moved"), 1);
    assert_int_equal(waiting_in(f->scratch, "next"), 0);
}

TEST(a_lost_id_comes_back_even_after_a_move)
{
    struct club_fixture *f = *state;
    struct scratch *scratch = f->scratch;
    struct player sysop;

    fixture_pair(f, ADA, BO, NULL);
    fixture_close(f);
    move(scratch, "home", "moved");
    *state = f = fixture_open(scratch, "moved");
    assert_ok(f, club_admit_sysop(f->club, &sysop));
    remove_from(scratch, "moved/" HOME_ID_FILE);
    assert_cannot_open(f, "ZCHESS.ID is missing");
    assert_string_equal(fixture_make_home(scratch, "moved"), "ZCHESS.ID\n");
    assert_int_equal(waiting_in(scratch, "moved"), 1);
}

TEST(a_wrong_players_path_is_named_and_nothing_is_made)
{
    struct club_fixture *f = *state;

    text_copy(f->home.config.players_path, SETTING_BYTES, "palyers");
    assert_cannot_open(f, "palyers/zchess.db: no such database");
    assert_false(file_exists(scratch_path(f->scratch, "home/palyers")));
    fixture_make_home(f->scratch, "other");
    text_copy(f->home.config.players_path, SETTING_BYTES, "../other/players");
    assert_cannot_open(f, "does not know this home");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(setup_reports_what_it_makes),
        club_test(setup_never_overwrites_or_brings_a_section_back),
        club_test(two_homes_share_players_and_the_open_list_but_no_games),
        club_test(a_moved_home_keeps_its_games_from_a_new_one_in_its_place),
        club_test(a_lost_id_comes_back_even_after_a_move),
        club_test(a_wrong_players_path_is_named_and_nothing_is_made),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
