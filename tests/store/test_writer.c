#include "fixture.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#define ADD_ROW "INSERT INTO t(mark) VALUES(1)"
#define ADD_50_PAGES "INSERT INTO t(pad) VALUES(zeroblob(200000))"

static struct watch {
    struct tap tap;
    const char *lock_path;
    int calls;
    int calls_under_lock;
    int sync_result;
} watch;

static bool lock_is_held(void)
{
    int fd = open(watch.lock_path, O_RDONLY);
    bool held = flock(fd, LOCK_EX | LOCK_NB) != 0;

    close(fd);
    return held;
}

static int watch_sync(sqlite3_file *file, int flags)
{
    watch.calls++;
    watch.calls_under_lock += lock_is_held();
    return watch.sync_result ? watch.sync_result : watch.tap.real->xSync(file, flags);
}

static void watch_flushes(const struct fixture *fixture, int which)
{
    watch = (struct watch){.lock_path = scratch_path(fixture->scratch, "db/writer.lock")};
    tap_file(&watch.tap, fixture->store, which);
    watch.tap.methods.xSync = watch_sync;
}

static off_t log_bytes(const struct fixture *fixture)
{
    struct stat info;

    return stat(scratch_path(fixture->scratch, "db/zchess.db-wal"), &info) == 0 ? info.st_size : 0;
}

static bool add_and_refuse(void *store)
{
    sql_change(store, ADD_ROW, NULL);
    return false;
}

TEST(a_refusal_rolls_back_and_is_no_failure)
{
    struct fixture *fixture = *state;

    assert_false(store_write(fixture->store, add_and_refuse, fixture->store));
    assert_int_equal(count_rows(fixture->store), 0);
    assert_sound(fixture->store);
}

static bool ignore_a_failure(void *store)
{
    sql_change(store, "INSERT INTO t(n) VALUES(1)", NULL);
    sql_change(store, "INSERT INTO t(n) VALUES(1)", NULL);
    assert_failed(store, "UNIQUE");
    assert_int_equal(sql_change(store, "INSERT INTO t(n) VALUES(2)", NULL), 0);
    assert_int_equal(count_rows(store), 0);
    return true;
}

TEST(a_failure_sticks_until_it_is_checked_outside_the_write)
{
    struct fixture *fixture = *state;

    assert_false(store_write(fixture->store, ignore_a_failure, fixture->store));
    assert_false(write_sql(fixture->store, ADD_ROW));
    assert_failed(fixture->store, "zchess.db: UNIQUE");
    assert_true(write_sql(fixture->store, ADD_ROW));
    assert_int_equal(count_rows(fixture->store), 1);
}

static bool add_under_lock(void *store)
{
    return lock_is_held() && sql_script(store, ADD_ROW);
}

TEST(the_flush_comes_after_the_unlock_and_before_the_return)
{
    struct fixture *fixture = *state;

    watch_flushes(fixture, SQLITE_FCNTL_JOURNAL_POINTER);
    assert_true(store_write(fixture->store, add_under_lock, fixture->store));
    assert_int_equal(watch.calls, 1);
    assert_int_equal(watch.calls_under_lock, 0);
}

TEST(a_failed_flush_is_not_acknowledged_and_stops_later_writes)
{
    struct fixture *fixture = *state;
    struct store *other = open_in(fixture->scratch);

    watch_flushes(fixture, SQLITE_FCNTL_JOURNAL_POINTER);
    watch.sync_result = SQLITE_IOERR_FSYNC;
    assert_false(write_sql(fixture->store, ADD_ROW));
    assert_failed(fixture->store, "the disk did not confirm");
    watch.sync_result = SQLITE_OK;
    assert_false(write_sql(fixture->store, "INSERT INTO t(n) VALUES(7)"));
    assert_failed(fixture->store, "the disk did not confirm");
    assert_false(sql_number(other, "SELECT 1 FROM t WHERE n = 7", NULL));
    assert_true(write_sql(other, ADD_ROW));
    store_close(other);
}

TEST(the_wait_for_the_lock_ends_and_restores_the_alarm)
{
    struct fixture *fixture = *state;
    struct store *other = open_in(fixture->scratch);
    struct itimerval timer;

    signal(SIGALRM, SIG_IGN);
    fixture->store->lock_wait_ms = 1;
    assert_true(writer_lock(other));
    assert_false(write_sql(fixture->store, ADD_ROW));
    assert_failed(fixture->store, "another process kept it locked");
    assert_true(signal(SIGALRM, SIG_DFL) == SIG_IGN);
    assert_int_equal(getitimer(ITIMER_REAL, &timer), 0);
    assert_false(timerisset(&timer.it_value));
    store_close(other);
    assert_true(write_sql(fixture->store, ADD_ROW));
    assert_int_equal(count_rows(fixture->store), 1);
}

TEST(checkpoints_keep_the_log_small_and_hold_the_lock)
{
    struct fixture *fixture = *state;
    int before_closing;

    watch_flushes(fixture, SQLITE_FCNTL_FILE_POINTER);
    for (int i = 0; i < 70; i++)
        assert_true(write_sql(fixture->store, ADD_50_PAGES));
    assert_in_range(log_bytes(fixture), 1, 5000000);
    before_closing = watch.calls;
    assert_int_equal(before_closing, 3);
    store_close(fixture->store);
    fixture->store = NULL;
    assert_int_equal(log_bytes(fixture), 0);
    assert_true(watch.calls > before_closing);
    assert_int_equal(watch.calls_under_lock, watch.calls);
}

TEST(closing_makes_no_checkpoint_while_another_has_the_lock)
{
    struct fixture *fixture = *state;
    int fd = open(scratch_path(fixture->scratch, "db/writer.lock"), O_RDONLY);

    assert_int_equal(flock(fd, LOCK_EX), 0);
    store_close(fixture->store);
    assert_true(log_bytes(fixture) > 0);
    close(fd);
    fixture->store = open_in(fixture->scratch);
    assert_true(write_sql(fixture->store, ADD_ROW));
}

static int count_checkpoints(sqlite3_file *file, int slot, int count, int flags)
{
    const int checkpoint_slot = 1; /* fixed by the format of the log's index */

    watch.calls += slot == checkpoint_slot && (flags & SQLITE_SHM_LOCK);
    return watch.tap.real->xShmLock(file, slot, count, flags);
}

TEST(writers_back_off_together)
{
    struct fixture *fixture = *state;
    struct store *other = open_in(fixture->scratch);

    store_read_begin(other);
    assert_int_equal(count_rows(other), 0);
    for (int i = 0; i < 21; i++)
        assert_true(write_sql(fixture->store, ADD_50_PAGES));
    store_read_end(other);
    watch.calls = 0;
    tap_file(&watch.tap, other, SQLITE_FCNTL_FILE_POINTER);
    watch.tap.methods.xShmLock = count_checkpoints;
    assert_true(write_sql(other, ADD_ROW));
    assert_int_equal(watch.calls, 0);
    for (int i = 0; i < 5; i++)
        assert_true(write_sql(other, ADD_50_PAGES));
    assert_int_equal(watch.calls, 1);
    store_close(other);
}

TEST(checkpoints_back_off_under_a_long_reader)
{
    struct fixture *fixture = *state;
    struct store *reader = open_in(fixture->scratch);

    watch.calls = 0;
    tap_file(&watch.tap, fixture->store, SQLITE_FCNTL_FILE_POINTER);
    watch.tap.methods.xShmLock = count_checkpoints;
    store_read_begin(reader);
    assert_int_equal(count_rows(reader), 0);
    for (int i = 0; i < 50; i++)
        assert_true(write_sql(fixture->store, ADD_50_PAGES));
    assert_in_range(watch.calls, 5, 8);
    assert_true(log_bytes(fixture) > 10000000);
    assert_int_equal(count_rows(reader), 0);

    store_read_end(reader);
    for (int i = 0; i < 7; i++)
        assert_true(write_sql(fixture->store, ADD_50_PAGES));
    assert_in_range(log_bytes(fixture), 1, 8388608);
    assert_int_equal(count_rows(reader), 57);
    store_close(reader);
}

TEST(a_full_disk_loses_only_the_write_that_met_it)
{
    struct fixture *fixture = *state;
    struct rlimit usual;
    bool written;

    assert_true(write_sql(fixture->store, ADD_ROW));
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)log_bytes(fixture) + 9000, usual.rlim_max});
    written = write_sql(fixture->store, ADD_ROW ";" ADD_50_PAGES);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_failed(fixture->store, "disk");

    assert_true(sql_script(fixture->store, "PRAGMA max_page_count = 40"));
    assert_false(write_sql(fixture->store, ADD_ROW ";" ADD_50_PAGES));
    assert_failed(fixture->store, "disk is full");
    assert_true(write_sql(fixture->store, ADD_ROW));
    assert_int_equal(count_rows(fixture->store), 2);
    assert_sound(fixture->store);
}

TEST(only_anothers_commit_counts_as_a_change)
{
    struct fixture *fixture = *state;
    struct store *other = open_in(fixture->scratch);

    store_changed(fixture->store);
    assert_true(write_sql(fixture->store, ADD_ROW));
    assert_false(store_changed(fixture->store));
    assert_true(write_sql(other, ADD_ROW));
    assert_true(store_changed(fixture->store));
    assert_false(store_changed(fixture->store));
    store_close(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        store_test(a_refusal_rolls_back_and_is_no_failure),
        store_test(a_failure_sticks_until_it_is_checked_outside_the_write),
        store_test(the_flush_comes_after_the_unlock_and_before_the_return),
        store_test(a_failed_flush_is_not_acknowledged_and_stops_later_writes),
        store_test(the_wait_for_the_lock_ends_and_restores_the_alarm),
        store_test(checkpoints_keep_the_log_small_and_hold_the_lock),
        store_test(closing_makes_no_checkpoint_while_another_has_the_lock),
        store_test(writers_back_off_together),
        store_test(checkpoints_back_off_under_a_long_reader),
        store_test(a_full_disk_loses_only_the_write_that_met_it),
        store_test(only_anothers_commit_counts_as_a_change),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
