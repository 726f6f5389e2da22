/* Nightly backups, restoring one, and the ledger's audit. */
#include "../support/night.h"
#include "../support/wreck.h"
#include "zchess/club/recovery.h"

#define FIRST_BACKUP "home/backups/zchess-2040-01-10.db"

static const char *backups_of(struct club_fixture *f)
{
    wreck_shell(f, "ls home/backups | tr '\\n' ' ' >list");
    return scratch_read(f->scratch, "list");
}

static void pass_a_busy_day(struct club_fixture *f)
{
    club_fixture_pass_days(1);
    fixture_pair(f, ADA, BO, NULL);
}

static void assert_journal_starts_at(struct club_fixture *f, const char *backup)
{
    assert_int_equal(strtol(scratch_read(f->scratch, WRECK_JOURNAL), NULL, 10),
                     strtol(wreck_sql(f->scratch, backup, "SELECT number FROM journal"), NULL, 10));
}

static void restore(struct club_fixture *f, const char *name)
{
    struct account account = {0};
    struct fault fault;

    wreck_leave(f);
    if (club_restore(&f->home, club_fixture_clock, scratch_path(f->scratch, name), &account,
                     &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    assert_string_equal(buf_text(&account.warnings), "");
    account_free(&account);
    wreck_return(f);
}

TEST(one_backup_a_day_is_kept_and_the_journal_back_to_the_oldest)
{
    struct club_fixture *f = *state;

    f->home.config.backups_kept = 3;
    assert_contains(night_run(f, NIGHT_DRY_RUN), " backups=1 ");
    wreck_shell(f, "test ! -e home/backups");
    assert_contains(night_run(f, 0), " backups=1 ");
    wreck_shell(f, "cp " FIRST_BACKUP " home/backups/mine.db && : >" FIRST_BACKUP ".part");
    for (int i = 0; i < 3; i++)
        wreck_back_up(f);
    assert_string_equal(backups_of(f), "mine.db zchess-2040-01-10.db ");
    assert_memory_equal(scratch_read(f->scratch, WRECK_JOURNAL), "1\t", 2);
    for (int day = 0; day < 4; day++) {
        pass_a_busy_day(f);
        wreck_back_up(f);
    }
    assert_string_equal(backups_of(f),
                        "mine.db zchess-2040-01-12.db zchess-2040-01-13.db zchess-2040-01-14.db ");
    assert_journal_starts_at(f, "home/backups/zchess-2040-01-12.db");
}

TEST(a_clock_that_was_wrong_does_not_decide_which_is_newest)
{
    struct club_fixture *f = *state;

    f->home.config.backups_kept = 2;
    wreck_back_up(f);
    club_fixture_pass_days(-9);
    for (int day = 0; day < 2; day++) {
        pass_a_busy_day(f);
        wreck_back_up(f);
    }
    assert_string_equal(backups_of(f), "zchess-2040-01-02.db zchess-2040-01-03.db ");
}

TEST(the_journal_is_kept_for_another_homes_older_backup)
{
    struct club_fixture *f = *state;
    struct club_fixture *next;

    scratch_write(f->scratch, "next/" CONFIG_FILE,
                  "1\nDi\nNext\nNEXT\n25\n14\nBULLS\n../home/players\n");
    fixture_make_home(f->scratch, "next");
    next = fixture_open(f->scratch, "next");
    wreck_back_up(next);
    fixture_close(next);
    f->home.config.backups_kept = 1;
    pass_a_busy_day(f);
    wreck_back_up(f);
    assert_journal_starts_at(f, "next/backups/zchess-2040-01-10.db");
}

TEST(a_database_that_was_put_back_by_hand_is_noticed)
{
    struct club_fixture *f = *state;

    wreck_back_up(f);
    pass_a_busy_day(f);
    wreck_back_up(f);
    wreck_leave(f);
    wreck_shell(f, "cp " FIRST_BACKUP " " WRECK_DATABASE);
    wreck_return(f);
    club_fixture_pass_days(1);
    assert_contains(wreck_back_up(f), "older than its backup");
    wreck_leave(f);
    wreck_file(f, WRECK_DATABASE, WRECK_DELETE);
    assert_contains(night_run(f, 0), "zchess-2040-01-12.db, made");
}

TEST(restoring_goes_back_and_neither_maint_nor_recovery_undoes_it)
{
    struct club_fixture *f = *state;
    const char *restored;

    wreck_play_two_days(f);
    night_run(f, 0);
    club_fixture_pass_days(30);
    restore(f, FIRST_BACKUP);
    assert_string_equal(wreck_sql(f->scratch, WRECK_DATABASE ".replaced-2040-02-10-1",
                                  "SELECT count(*) FROM games"),
                        "4\n");
    assert_contains(fixture_telegrams(f, BO), "restored a backup");
    fixture_load(f, 3);
    assert_int_equal(f->match.game.turn_at, club_fixture_now);
    fixture_play(f, "e5");
    assert_int_equal(fixture_pair(f, BO, CY, NULL), 5);
    wreck_leave(f);
    restored = wreck_contents(f);
    wreck_file(f, WRECK_DATABASE, WRECK_DELETE);
    assert_contains(night_run(f, 0), "nothing is lost");
    assert_string_equal(wreck_contents(f), restored);
    wreck_return(f);
    assert_int_equal(fixture_standing(f, CY).score.wins, 0);
}

TEST(a_backup_restores_into_a_lost_folder_and_into_a_new_home)
{
    struct club_fixture *f = *state;
    struct club_fixture *moved;

    wreck_play_two_days(f);
    wreck_shell(f, "rm -r home/players");
    restore(f, FIRST_BACKUP);
    assert_int_equal(fixture_waiting(f, BO), 1);
    fixture_make_home(f->scratch, "moved");
    moved = fixture_open(f->scratch, "moved");
    restore(moved, FIRST_BACKUP);
    assert_int_equal(fixture_waiting(moved, BO), 1);
    fixture_close(moved);
}

TEST(the_audit_finds_each_kind_of_wrong_rating)
{
    static const char *const cases[][2] = {
        {"UPDATE standings SET rating = 2000 WHERE player = 2",
         "Bo has 2000 (+0 -1 =0) on the OPEN list, but the ledger gives 1384 "},
        {"UPDATE standings SET draws = 1 WHERE player = 2", "Bo has 1384 (+0 -1 =1)"},
        {"UPDATE ledger SET rating_after = 1500 WHERE id = 2",
         "starts from 1400, but player 2 had 1500"},
        {"UPDATE ledger SET rating_after = 1380 WHERE game = 1 AND player = 2;"
         "UPDATE standings SET rating = 1380 WHERE player = 2",
         "Game 1 moved Black's rating by -20"},
        {"UPDATE games SET result = 3 WHERE id = 1", "Game 1 counts as +1 -0 =0 for White"},
        {"UPDATE games SET status = 2, result = 1 WHERE id = 3",
         "Game 3 counts as +0 -0 =0 for White"},
        {"INSERT INTO ledger SELECT NULL, list, player, kind, game, 1384, 1368, wins, losses, "
         "draws, at"
         " FROM ledger WHERE game = 1 AND player = 2",
         "Game 1 counts as +0 -2 =0 for Black"},
        {"UPDATE moves SET uci = 'e2e5' WHERE game = 3 AND ply = 1", "Game 3 is damaged"},
    };
    struct club_fixture *f = *state;

    wreck_play_two_days(f);
    assert_contains(night_run(f, NIGHT_DRY_RUN), " audit_problems=0 ");
    wreck_shell(f, "cp " WRECK_DATABASE " sound");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        wreck_shell(f, "cp sound " WRECK_DATABASE);
        wreck_sql(f->scratch, WRECK_DATABASE, cases[i][0]);
        assert_contains(night_run(f, NIGHT_DRY_RUN | NIGHT_MAY_FAIL), cases[i][1]);
    }
}

TEST(the_audit_accepts_games_that_wait_to_be_rated)
{
    struct club_fixture *f = *state;

    f->home.config.rate_in_maint = 1;
    wreck_play_two_days(f);
    assert_contains(night_run(f, NIGHT_DRY_RUN), " audit_problems=0 ");
    assert_contains(night_run(f, 0), " audit_problems=0 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(one_backup_a_day_is_kept_and_the_journal_back_to_the_oldest),
        club_test(a_clock_that_was_wrong_does_not_decide_which_is_newest),
        club_test(the_journal_is_kept_for_another_homes_older_backup),
        club_test(a_database_that_was_put_back_by_hand_is_noticed),
        club_test(restoring_goes_back_and_neither_maint_nor_recovery_undoes_it),
        club_test(a_backup_restores_into_a_lost_folder_and_into_a_new_home),
        club_test(the_audit_finds_each_kind_of_wrong_rating),
        club_test(the_audit_accepts_games_that_wait_to_be_rated),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
