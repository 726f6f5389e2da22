/* MAINT is stopped at each point where it makes something last, and the next run must finish. */
#include "../support/night.h"
#include "../support/wreck.h"
#include "zchess/maint/maint.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* These stand in for the C library's, also for SQLite. No test here needs a real flush. */
static int flushes_to_live = -1;

int fsync(int fd)
{
    (void)fd;
    if (flushes_to_live-- == 0)
        raise(SIGKILL);
    return 0;
}

int fdatasync(int fildes)
{
    return fsync(fildes);
}

/* A night with work for every step. It is kept in "before", and the club is left closed. */
static void prepare(struct club_fixture *f)
{
    struct player player;

    wreck_shell(f, "rm -r home/sections/REAL* && mkdir -p home/sbbs/msgs");
    text_copy(f->home.config.synchronet_data, SETTING_BYTES, "sbbs");
    assert_ok(f,
              club_admit(f->club, &(struct arrival){"Bo", "7", 50, "DOOR32.SYS"}, NULL, &player));
    f->home.config.max_days = 3;
    f->home.config.rate_in_maint = 1;
    night_run(f, 0);
    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "e4 e5 Nf3");
    assert_ok(f, fixture_offer(f, CY, 0, COLOUR_WHITE));
    club_fixture_pass_days(2);
    fixture_pair(f, BO, CY, NULL);
    club_fixture_pass_days(2);
    club_close(f->club);
    f->club = NULL;
    wreck_shell(f, "cp -a home before");
}

/* Returns the child's wait status. */
static int run_in_child(struct club_fixture *f, int flushes, rlim_t file_bytes)
{
    pid_t child;
    int status = -1;

    wreck_shell(f, "rm -r home && cp -a before home");
    child = fork();
    if (child == 0) {
        struct report report = {0};
        struct fault fault;

        flushes_to_live = flushes;
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_bytes, file_bytes});
        maint_run(&f->home, &(struct maint_options){.now = club_fixture_clock}, &report, &fault);
        _exit((int)report.status);
    }
    waitpid(child, &status, 0);
    return status;
}

static void check_finished(struct club_fixture *f)
{
    struct club_fixture *after;
    const char *report = night_run(f, 0);
    const char *told;

    assert_lacks(report, "warning");
    after = fixture_open(f->scratch, "home");
    assert_int_equal(fixture_standing(after, ADA).rating, 1416);
    assert_int_equal(fixture_standing(after, BO).score.losses, 1);
    told = fixture_telegrams(after, BO);
    assert_int_equal(unit_count(told, "Game 1: Ada won by forfeit"), 1);
    assert_int_equal(unit_count(told, "Game 3: Cy waits for your move"), 1);
    assert_int_equal(unit_count(fixture_telegrams(after, CY), "Nobody joined"), 1);
    fixture_close(after);
    assert_int_equal(unit_count(scratch_read(f->scratch, "home/sections/OPEN/GAMES.PGN"), "[Event"),
                     1);
    assert_contains(scratch_read(f->scratch, "home/sections/OPEN/GAMES.PGN"), "2. Nf3 1-0\n\n");
    assert_int_equal(unit_count(scratch_read(f->scratch, "home/sbbs/msgs/0007.msg"), "\r\n"),
                     unit_count(told, "\n"));
    assert_contains(scratch_read(f->scratch, "home/bulletins/RATINGS_OPEN.HTML"), "1416");
    wreck_shell(f, "! find home | grep draft");
}

TEST(a_run_that_is_killed_anywhere_is_finished_by_the_next)
{
    struct club_fixture *f = *state;
    int flushes = 0;

    prepare(f);
    for (; WIFSIGNALED(run_in_child(f, flushes, RLIM_INFINITY)); flushes++)
        check_finished(f);
    check_finished(f);
    assert_true(flushes > 30);
}

TEST(a_full_disk_is_a_failure_that_the_next_run_makes_good)
{
    struct club_fixture *f = *state;
    int failures = 0;

    prepare(f);
    for (rlim_t bytes = 1; bytes < 1000000; bytes = bytes * 3 + 1000) {
        int status = run_in_child(f, -1, bytes);

        assert_true(WIFEXITED(status));
        failures += WEXITSTATUS(status) == STATUS_SYSTEM;
        check_finished(f);
    }
    assert_true(failures > 3);
}

TEST(a_second_copy_says_so_and_does_nothing)
{
    struct club_fixture *f = *state;
    int fd = open(f->home.path, O_RDONLY);
    struct report report = {0};
    struct fault fault;

    assert_int_equal(flock(fd, LOCK_EX), 0);
    assert_int_equal(
        maint_run(&f->home, &(struct maint_options){.now = club_fixture_clock}, &report, &fault),
        STATUS_REFUSED);
    assert_contains(fault.text, "already running");
    assert_int_equal(report.count_count, 0);
    close(fd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(a_run_that_is_killed_anywhere_is_finished_by_the_next),
        club_test(a_full_disk_is_a_failure_that_the_next_run_makes_good),
        club_test(a_second_copy_says_so_and_does_nothing),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
