/* Recovery and `restore` are stopped at each point where they change a name or make something last.
 */
#include "../support/wreck.h"
#include "zchess/club/recovery.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define BACKUP "home/backups/zchess-2040-01-10.db"

/* These stand in for the C library's, also for SQLite. No test here needs a real flush. */
static int steps_to_live = -1;

static int step(void)
{
    return steps_to_live-- == 0 ? raise(SIGKILL) : 0;
}

int fsync(int fd)
{
    (void)fd;
    return step();
}

int fdatasync(int fildes)
{
    return fsync(fildes);
}

int rename(const char *old, const char *new)
{
    return step() | renameat(AT_FDCWD, old, AT_FDCWD, new);
}

static enum status recover(struct club_fixture *f)
{
    struct account account = {0};
    struct fault damage;
    struct fault fault;
    enum status status =
        club_recover(&f->home, club_fixture_clock, false, &damage, &account, &fault);

    account_free(&account);
    return status;
}

static enum status restore(struct club_fixture *f)
{
    struct account account = {0};
    struct fault fault;
    enum status status = club_restore(&f->home, club_fixture_clock,
                                      scratch_path(f->scratch, BACKUP), &account, &fault);

    account_free(&account);
    return status;
}

/* On a fresh copy of "before". Returns the child's wait status. */
static int try(struct club_fixture *f, enum status (*work)(struct club_fixture *), int steps,
               rlim_t file_bytes)
{
    int status = -1;

    wreck_shell(f, "rm -r home && cp -a before home");
    if (fork() == 0) {
        steps_to_live = steps;
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_bytes, file_bytes});
        _exit((int)work(f));
    }
    wait(&status);
    return status;
}

/* Returns what one undisturbed run of `work` leaves. */
static const char *prepare(struct club_fixture *f, enum status (*work)(struct club_fixture *))
{
    wreck_shell(f, "rm -r home/sections/REAL* && cp -a home before");
    assert_int_equal(try(f, work, -1, RLIM_INFINITY), 0);
    return wreck_contents(f);
}

static void check_recovered(struct club_fixture *f, const char *wanted)
{
    assert_int_equal(recover(f), STATUS_OK);
    assert_string_equal(wreck_contents(f), wanted);
    wreck_shell(f, "cmp before/players/zchess.db home/players/zchess.db.damaged-*-1 && "
                   "grep -q Rebuilt home/RECOVERY.TXT && test ! -e home/players/repair.lock");
}

static void kill_recovery_at_every_step(struct club_fixture *f)
{
    const char *wanted;
    int steps = 0;

    wreck_file(f, WRECK_DATABASE, WRECK_MIDDLE);
    wanted = prepare(f, recover);
    for (; WIFSIGNALED(try(f, recover, steps, RLIM_INFINITY)); steps++)
        check_recovered(f, wanted);
    assert_true(steps > 10);
}

TEST(a_killed_recovery_is_finished_by_the_next)
{
    wreck_play_two_days(*state);
    club_fixture_pass_days(1);
    kill_recovery_at_every_step(*state);
}

TEST(so_is_one_that_has_lost_the_journal)
{
    wreck_play_two_days(*state);
    wreck_file(*state, WRECK_JOURNAL, WRECK_DELETE);
    kill_recovery_at_every_step(*state);
}

TEST(a_killed_restore_leaves_the_old_games_or_the_restored_ones)
{
    struct club_fixture *f = *state;
    const char *restored;
    const char *old;
    int steps = 0;

    wreck_play_two_days(f);
    old = wreck_contents(f);
    restored = prepare(f, restore);
    assert_string_not_equal(old, restored);
    for (; WIFSIGNALED(try(f, restore, steps, RLIM_INFINITY)); steps++) {
        assert_int_equal(recover(f), STATUS_OK);
        if (strcmp(wreck_contents(f), old) != 0)
            assert_string_equal(wreck_contents(f), restored);
    }
    assert_true(steps > 10);
}

TEST(a_full_disk_stops_a_recovery_with_nothing_touched)
{
    struct club_fixture *f = *state;
    const char *wanted;
    int failures = 0;

    wreck_play_two_days(f);
    wreck_file(f, WRECK_DATABASE, WRECK_MIDDLE);
    wanted = prepare(f, recover);
    for (rlim_t bytes = 0; try(f, recover, -1, bytes) != 0; bytes = bytes * 2 + 5000, failures++) {
        wreck_shell(f, "cmp before/players/zchess.db " WRECK_DATABASE);
        check_recovered(f, wanted);
    }
    assert_true(failures > 3);
}

static enum status back_up_and_recover(struct club_fixture *f)
{
    struct account account = {0};
    struct fault fault;
    enum status status = recover(f);

    if (status == STATUS_OK)
        status = club_open(&f->home, club_fixture_clock, &f->club, &fault);
    return status == STATUS_OK ? club_backup_nightly(f->club, false, &account, &fault) : status;
}

TEST(a_full_disk_is_not_taken_for_damage_and_costs_no_backup)
{
    struct club_fixture *f = *state;
    int failures = 0;

    f->home.config.backups_kept = 1;
    wreck_play_two_days(f);
    prepare(f, recover);
    for (rlim_t bytes = 0; try(f, back_up_and_recover, -1, bytes) != 0;
         bytes = bytes * 2 + 5000, failures++)
        wreck_shell(f, "diff -r -x '*-shm' -x '*-wal' home before");
    assert_true(failures > 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(a_killed_recovery_is_finished_by_the_next),
        club_test(so_is_one_that_has_lost_the_journal),
        club_test(a_killed_restore_leaves_the_old_games_or_the_restored_ones),
        club_test(a_full_disk_stops_a_recovery_with_nothing_touched),
        club_test(a_full_disk_is_not_taken_for_damage_and_costs_no_backup),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
