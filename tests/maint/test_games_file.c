#include "../support/night.h"
#include "zchess/club/export.h"
#include "zchess/store/nightly.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define PGN "home/sections/OPEN/GAMES.PGN"

static void finish_one(struct club_fixture *f)
{
    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "f3 e5 g4 Qh4");
}

static bool owe(void *context)
{
    struct club_fixture *f = context;

    store_add_chore(club_store(f->club), CHORE_SAVE_PGN, f->match.game.id);
    return true;
}

/* As after a crash before the game was marked as saved. */
static void owe_again(struct club_fixture *f)
{
    assert_true(store_write(club_store(f->club), owe, f));
}

TEST(a_game_is_saved_as_it_ends_and_only_then)
{
    struct club_fixture *f = *state;
    const char *text;

    finish_one(f);
    text = scratch_read(f->scratch, PGN);
    assert_contains(text, "[Result \"0-1\"]\n[WhiteElo \"1400\"]\n[BlackElo \"1400\"]\n"
                          "[TimeControl \"1/1209600\"]\n[Termination \"normal\"]\n");
    assert_contains(text, "\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n");
    night_run(f, 0);
    assert_string_equal(scratch_read(f->scratch, PGN), text);
}

TEST(a_file_that_is_moved_away_is_begun_again)
{
    struct club_fixture *f = *state;

    finish_one(f);
    assert_int_equal(rename(scratch_path(f->scratch, PGN), scratch_path(f->scratch, "old")), 0);
    finish_one(f);
    night_run(f, 0);
    assert_int_equal(unit_count(scratch_read(f->scratch, PGN), "[Event "), 1);
}

TEST(maint_saves_what_could_not_be_saved_at_the_time)
{
    struct club_fixture *f = *state;

    assert_int_equal(mkdir(scratch_path(f->scratch, PGN), 0700), 0);
    finish_one(f);
    finish_one(f);
    assert_contains(fixture_log(f), "game 2 waits for MAINT");
    assert_contains(night_run(f, NIGHT_MAY_FAIL), "failure: cannot add to");
    assert_int_equal(rmdir(scratch_path(f->scratch, PGN)), 0);
    assert_contains(night_run(f, NIGHT_DRY_RUN), " pgn_caught_up=2 ");
    assert_contains(night_run(f, 0), " pgn_caught_up=2 ");
    assert_int_equal(unit_count(scratch_read(f->scratch, PGN), "Qh4#"), 2);
}

TEST(a_game_cut_off_at_any_byte_ends_up_whole_and_once)
{
    struct club_fixture *f = *state;
    const char *whole;
    size_t first;

    finish_one(f);
    first = strlen(scratch_read(f->scratch, PGN));
    finish_one(f);
    whole = scratch_read(f->scratch, PGN);
    for (size_t len = first; len <= strlen(whole); len++) {
        int64_t added;

        scratch_write_bytes(f->scratch, PGN, whole, len);
        owe_again(f);
        assert_ok(f, club_save_owed_games(f->club, "OPEN", &added));
        assert_string_equal(scratch_read(f->scratch, PGN), whole);
    }
}

TEST(an_id_is_found_however_far_back_it_is)
{
    struct club_fixture *f = *state;
    struct buf text = {0};

    finish_one(f);
    buf_add_text(&text, scratch_read(f->scratch, PGN));
    while (text.len < 600000)
        buf_add_text(&text, "[Event \"Elsewhere\"]\r\n\r\n1. e4 *\r\n\r\n");
    scratch_write(f->scratch, PGN, text.data);
    owe_again(f);
    night_run(f, 0);
    assert_int_equal(strlen(scratch_read(f->scratch, PGN)), text.len);
    buf_free(&text);
}

TEST(what_the_sysop_added_is_kept)
{
    struct club_fixture *f = *state;

    scratch_write(f->scratch, PGN, "[Event \"ZCHESS OPEN\"]\n\n1. e4 1-0 {mine}\n% no end\x1A");
    finish_one(f);
    assert_contains(scratch_read(f->scratch, PGN), "1. e4 1-0 {mine}\n% no end\n\n[Event ");
}

TEST(save_pgn_turns_it_off)
{
    struct club_fixture *f = *state;

    f->home.config.save_pgn = 0;
    finish_one(f);
    night_run(f, 0);
    assert_string_equal(scratch_read(f->scratch, PGN), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(a_game_is_saved_as_it_ends_and_only_then),
        club_test(a_file_that_is_moved_away_is_begun_again),
        club_test(maint_saves_what_could_not_be_saved_at_the_time),
        club_test(a_game_cut_off_at_any_byte_ends_up_whole_and_once),
        club_test(an_id_is_found_however_far_back_it_is),
        club_test(what_the_sysop_added_is_kept),
        club_test(save_pgn_turns_it_off),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
