#include "../support/night.h"
#include "../support/wreck.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/club/gate.h"
#include "zchess/club/setup.h"
#include "zchess/maint/safety.h"

#include <sys/wait.h>
#include <unistd.h>

#define FIRST_BACKUP "home/backups/zchess-2040-01-10.db"
#define STANDINGS                                                                                \
    "SELECT name, rating, wins, losses, draws FROM standings JOIN players ON id = player WHERE " \
    "NOT deleted ORDER BY list, id"
#define DI (CY + 1)

/* Damages the database, and returns the report of the MAINT that mends it. */
static const char *recover_from(struct club_fixture *f, enum wreck how)
{
    const char *report;

    wreck_leave(f);
    wreck_file(f, WRECK_DATABASE, how);
    report = night_run(f, 0);
    assert_contains(report, " recovered=1 ");
    assert_contains(report, " audit_problems=0 ");
    wreck_return(f);
    return report;
}

static const char *standings(struct club_fixture *f)
{
    return wreck_sql(f->scratch, WRECK_DATABASE, STANDINGS);
}

static void assert_not_recovered(struct club_fixture *f, const char *cause)
{
    const char *report;

    wreck_shell(f, "cksum home/players/zchess.db >sum 2>&1; true");
    report = night_run(f, NIGHT_MAY_FAIL);
    assert_contains(report, "failure: ");
    assert_contains(report, cause);
    assert_lacks(report, "deed: ");
    wreck_shell(f, "cksum home/players/zchess.db 2>&1 | cmp - sum && ! ls home/players | grep -E "
                   "'damaged|part'");
}

static const char *words_at_the_gate(struct club_fixture *f)
{
    const char *words = NULL;
    struct fault fault;
    struct club *club;

    club_open_gate(&f->home, club_fixture_clock, &club, &words, &fault);
    club_close(club);
    return words ? words : "";
}

TEST(every_kind_of_damage_is_mended_with_nothing_lost)
{
    struct club_fixture *f = *state;
    const char *before;

    wreck_play_two_days(f);
    before = wreck_contents(f);
    wreck_shell(f, "cp -a home before");
    for (enum wreck how = 0; how < WRECK_KINDS; how++) {
        const char *report;

        wreck_leave(f);
        wreck_shell(f, "rm -r home && cp -a before home");
        wreck_file(f, WRECK_DATABASE, how);
        wreck_shell(f, "cp home/players/zchess.db wrecked 2>/dev/null; true");
        if (how != WRECK_MIDDLE)
            assert_string_equal(words_at_the_gate(f), GATE_REPAIR_WORDS);
        report = night_run(f, 0);
        assert_contains(report, "warning: The database was damaged");
        assert_contains(report, "zchess-2040-01-10.db, made");
        assert_contains(report, "nothing is lost");
        assert_lacks(report, "Lost");
        assert_string_equal(wreck_contents(f), before);
        assert_string_equal(words_at_the_gate(f), "");
        if (how != WRECK_DELETE)
            wreck_shell(f, "cmp wrecked home/players/zchess.db.damaged-2040-01-11-1");
    }
    assert_contains(night_run(f, 0), " recovered=0 ");
}

TEST(a_database_overwritten_by_an_older_copy_is_brought_up_to_date)
{
    struct club_fixture *f = *state;
    const char *before;

    wreck_play_two_days(f);
    before = wreck_contents(f);
    wreck_shell(f, "cp " FIRST_BACKUP " " WRECK_DATABASE);
    assert_contains(night_run(f, 0), "it lacks its last");
    assert_string_equal(wreck_contents(f), before);
}

TEST(deadlines_restart_so_that_nobody_forfeits_for_the_outage)
{
    struct club_fixture *f = *state;

    wreck_play_two_days(f);
    club_fixture_pass_days(40);
    assert_contains(recover_from(f, WRECK_CUT), "deadlines of 2 unfinished games");
    fixture_load(f, 3);
    assert_int_equal(f->match.game.status, GAME_ACTIVE);
    assert_int_equal(f->match.game.turn_at, club_fixture_now);
}

TEST(a_damaged_backup_is_passed_over_also_after_an_earlier_recovery)
{
    struct club_fixture *f = *state;
    const char *before;
    const char *report;

    wreck_play_two_days(f);
    club_fixture_pass_days(1);
    recover_from(f, WRECK_START);
    fixture_load(f, 3);
    fixture_play(f, "d6 d4");
    wreck_leave(f);
    before = wreck_contents(f);
    wreck_file(f, "home/backups/zchess-2040-01-12.db", WRECK_MIDDLE);
    report = recover_from(f, WRECK_EMPTY);
    assert_contains(report, "Passed over the backup");
    assert_contains(report, "nothing is lost");
    assert_string_equal(wreck_contents(f), before);
}

TEST(with_no_backup_a_whole_journal_brings_everything_back)
{
    struct club_fixture *f = *state;
    const char *before;

    wreck_play_two_days(f);
    before = wreck_contents(f);
    wreck_shell(f, "rm -r home/backups");
    assert_contains(recover_from(f, WRECK_DELETE), "goes back to its start");
    assert_string_equal(wreck_contents(f), before);
}

TEST(the_names_alone_bring_back_every_rating_but_no_deleted_player)
{
    struct club_fixture *f = *state;
    struct player player;
    const char *before;
    int64_t cancelled;

    wreck_play_two_days(f);
    wreck_return(f);
    assert_ok(f, club_delete_player(f->club, DI, &cancelled));
    night_run(f, 0);
    before = standings(f);
    wreck_shell(f, "rm -r home/backups " WRECK_JOURNAL);
    assert_contains(recover_from(f, WRECK_START), "Lost: all games");
    assert_string_equal(standings(f), before);
    assert_int_equal(club_find_player(f->club, "Di", &player), CLUB_NO_PLAYER);
    assert_int_equal(fixture_pair(f, ADA, BO, NULL), 2 + 1000 + 1);
}

static void check_nothing_is_rated_twice(struct club_fixture *f, const char *loss,
                                         const char *before)
{
    assert_contains(recover_from(f, WRECK_DELETE), loss);
    assert_string_equal(standings(f), before);
    assert_contains(fixture_telegrams(f, CY), "may have to be made again");
    fixture_load(f, 2);
    fixture_play(f, "g4 Qh4#");
    assert_string_equal(standings(f), before);
    assert_true(fixture_pair(f, ADA, BO, NULL) > 4);
    assert_contains(night_run(f, 0), " audit_problems=0 ");
}

TEST(without_the_journal_a_game_that_is_played_again_is_not_rated_again)
{
    struct club_fixture *f = *state;

    wreck_play_two_days(f);
    wreck_file(f, WRECK_JOURNAL, WRECK_DELETE);
    check_nothing_is_rated_twice(f, "Lost: any moves, games and messages since", standings(f));
}

TEST(nor_is_one_that_ended_before_the_names_were_last_cut)
{
    struct club_fixture *f = *state;

    wreck_play_two_days(f);
    wreck_shell(f, "cp -r home/backups older");
    night_run(f, 0);
    wreck_shell(f, "rm -r home/backups && mv older home/backups");
    wreck_file(f, WRECK_JOURNAL, WRECK_DELETE);
    check_nothing_is_rated_twice(f, "Game 2 was rated, but its end is lost", standings(f));
    assert_string_equal(wreck_sql(f->scratch, WRECK_DATABASE, "SELECT id FROM games WHERE unrated"),
                        "2\n");
}

TEST(a_journal_that_was_cut_between_records_is_found_out)
{
    struct club_fixture *f = *state;

    wreck_play_two_days(f);
    wreck_shell(f, "sed -i '/g2g4/,$d' " WRECK_JOURNAL);
    check_nothing_is_rated_twice(f, "the journal ends too soon", standings(f));
}

TEST(a_gap_costs_only_its_own_game_and_is_named)
{
    struct club_fixture *f = *state;
    const char *before;
    const char *report;

    wreck_play_two_days(f);
    before = standings(f);
    wreck_shell(f, "sed -i s/c7c5/c7c6/ " WRECK_JOURNAL);
    report = recover_from(f, WRECK_CUT);
    assert_contains(report, "Lost: 1 change that the journal lacks (record ");
    assert_contains(report, "Lost: 1 later change that built on what is missing, in game 3.");
    assert_contains(scratch_read(f->scratch, "home/RECOVERY.TXT"), "in game 3.");
    assert_string_equal(standings(f), before);
    assert_string_equal(wreck_sql(f->scratch, WRECK_DATABASE, "SELECT ply FROM games"),
                        "0\n4\n1\n1\n");
}

TEST(moves_that_the_journal_could_not_take_are_counted)
{
    struct club_fixture *f = *state;

    wreck_play_two_days(f);
    wreck_return(f);
    wreck_shell(f, "mv " WRECK_JOURNAL " aside && mkdir " WRECK_JOURNAL);
    fixture_play(f, "d5 c4");
    wreck_shell(f, "rmdir " WRECK_JOURNAL " && mv aside " WRECK_JOURNAL);
    assert_contains(recover_from(f, WRECK_DELETE), "Lost: 2 changes that the journal lacks");
}

TEST(a_dry_run_tells_and_changes_nothing)
{
    struct club_fixture *f = *state;

    wreck_play_two_days(f);
    wreck_file(f, WRECK_DATABASE, WRECK_MIDDLE);
    wreck_shell(f, "cp -a home before");
    assert_contains(night_run(f, NIGHT_DRY_RUN), "zchess-2040-01-10.db, made");
    wreck_shell(f, "diff -r -x '*-shm' -x '*-wal' home before");
}

TEST(it_waits_until_every_caller_is_off_and_lets_no_more_in)
{
    struct club_fixture *f = *state;

    wreck_play_two_days(f);
    wreck_return(f);
    wreck_file(f, WRECK_DATABASE, WRECK_MIDDLE);
    assert_not_recovered(f, "still has the database open");
    assert_string_equal(words_at_the_gate(f), GATE_REPAIR_WORDS);
    wreck_leave(f);
    assert_contains(night_run(f, 0), "nothing is lost");
    assert_string_equal(words_at_the_gate(f), "");
}

TEST(a_move_made_after_the_file_was_deleted_is_kept)
{
    struct club_fixture *f = *state;

    wreck_play_two_days(f);
    wreck_return(f);
    wreck_shell(f, "rm " WRECK_DATABASE "*");
    fixture_play(f, "d5");
    wreck_leave(f);
    night_run(f, 0);
    wreck_return(f);
    fixture_load(f, 4);
    assert_int_equal(f->match.game.ply, 2);
}

TEST(what_is_not_damage_is_not_recovered_from)
{
    struct club_fixture *f = *state;

    wreck_play_two_days(f);
    text_copy(f->home.config.players_path, SETTING_BYTES, "palyers");
    assert_not_recovered(f, "Check players_path");
    text_copy(f->home.config.players_path, SETTING_BYTES, "bulletins");
    assert_not_recovered(f, "Check players_path");
    wreck_shell(f, "test ! -e home/palyers && test -z \"$(ls home/bulletins)\"");
    text_copy(f->home.config.players_path, SETTING_BYTES, "players");
    wreck_sql(f->scratch, WRECK_DATABASE, "PRAGMA user_version = 99");
    assert_not_recovered(f, "a newer ZCHESS wrote it");
    wreck_sql(f->scratch, FIRST_BACKUP, "PRAGMA user_version = 99");
    wreck_file(f, WRECK_DATABASE, WRECK_START);
    assert_not_recovered(f, "cannot use the backup");
}

/* Root may open anything, so it gives the files and its place to another user. */
static bool fails_for_want_of_permission(struct club_fixture *f)
{
    int status = -1;

    if (fork() == 0) {
        struct report report = {0};

        if (geteuid() == 0 && setuid(65534) != 0)
            _exit(0);
        _exit(maint_recover(&f->home, club_fixture_clock, &report) ||
              !strstr(report.lines[report.line_count - 1].text, "Permission denied"));
    }
    wait(&status);
    return status == 0;
}

TEST(a_permission_error_is_not_damage_and_costs_no_backup_or_journal)
{
    struct club_fixture *f = *state;

    wreck_play_two_days(f);
    wreck_shell(f, "chmod -R a+rwX . && chmod 0 " WRECK_DATABASE);
    assert_true(fails_for_want_of_permission(f));
    wreck_shell(f,
                "chmod 666 " WRECK_DATABASE " && : >" WRECK_DATABASE " && chmod 0 " FIRST_BACKUP);
    assert_true(fails_for_want_of_permission(f));
    wreck_shell(f, "chmod 666 " FIRST_BACKUP " && chmod 0 " WRECK_JOURNAL);
    assert_true(fails_for_want_of_permission(f));
    wreck_shell(f, "! ls home/players | grep damaged");
}

TEST(with_nothing_to_rebuild_from_it_makes_no_empty_database)
{
    struct club_fixture *f = *state;

    wreck_leave(f);
    wreck_shell(f, "rm " WRECK_JOURNAL " " WRECK_PLAYERS "PLAYERS.NAM");
    wreck_file(f, WRECK_DATABASE, WRECK_CUT);
    assert_not_recovered(f, "no backup, whole journal or PLAYERS.NAM");
}

TEST(setup_does_not_paper_over_a_lost_database)
{
    struct club_fixture *f = *state;
    struct buf made = {0};
    struct fault fault;

    wreck_leave(f);
    for (int i = 0; i < 2; i++) {
        wreck_file(f, WRECK_DATABASE, i == 0 ? WRECK_EMPTY : WRECK_DELETE);
        assert_int_equal(club_setup(f->home.path, &f->home.config, "zchess", &made, &fault),
                         STATUS_REFUSED);
        assert_contains(fault.text, "`zchess maint` rebuilds it");
    }
    assert_false(file_exists(scratch_path(f->scratch, WRECK_DATABASE)));
    buf_free(&made);
}

TEST(a_home_recovers_from_the_backups_of_one_that_shares_its_database)
{
    struct club_fixture *f = *state;
    struct club_fixture *next;
    const char *before;

    scratch_write(f->scratch, "next/" CONFIG_FILE,
                  "1\nDi\nNext\nNEXT\n25\n14\nBULLS\n../home/players\n");
    fixture_make_home(f->scratch, "next");
    f->home.config.backups_kept = 1;
    wreck_play_two_days(f);
    next = fixture_open(f->scratch, "next");
    fixture_pair(next, BO, CY, NULL);
    wreck_leave(next);
    before = wreck_contents(f);
    wreck_file(f, WRECK_DATABASE, WRECK_START);
    assert_contains(night_run(next, 0), FIRST_BACKUP);
    assert_string_equal(wreck_contents(f), before);
    fixture_close(next);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(every_kind_of_damage_is_mended_with_nothing_lost),
        club_test(a_database_overwritten_by_an_older_copy_is_brought_up_to_date),
        club_test(deadlines_restart_so_that_nobody_forfeits_for_the_outage),
        club_test(a_damaged_backup_is_passed_over_also_after_an_earlier_recovery),
        club_test(with_no_backup_a_whole_journal_brings_everything_back),
        club_test(the_names_alone_bring_back_every_rating_but_no_deleted_player),
        club_test(without_the_journal_a_game_that_is_played_again_is_not_rated_again),
        club_test(nor_is_one_that_ended_before_the_names_were_last_cut),
        club_test(a_journal_that_was_cut_between_records_is_found_out),
        club_test(a_gap_costs_only_its_own_game_and_is_named),
        club_test(moves_that_the_journal_could_not_take_are_counted),
        club_test(a_dry_run_tells_and_changes_nothing),
        club_test(it_waits_until_every_caller_is_off_and_lets_no_more_in),
        club_test(a_move_made_after_the_file_was_deleted_is_kept),
        club_test(what_is_not_damage_is_not_recovered_from),
        club_test(a_permission_error_is_not_damage_and_costs_no_backup_or_journal),
        club_test(with_nothing_to_rebuild_from_it_makes_no_empty_database),
        club_test(setup_does_not_paper_over_a_lost_database),
        club_test(a_home_recovers_from_the_backups_of_one_that_shares_its_database),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
