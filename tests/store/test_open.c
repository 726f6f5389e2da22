#include "fixture.h"
#include "zchess/base/file.h"
#include "zchess/base/text.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define DATABASE "db/" STORE_FILE

static struct buf bytes_of(struct scratch *scratch)
{
    struct buf bytes = {0};
    struct fault fault;

    assert_int_equal(file_read(scratch_path(scratch, DATABASE), SIZE_MAX, &bytes, &fault),
                     STATUS_OK);
    return bytes;
}

static void assert_refused(struct scratch *scratch, bool by_setup_too, const char *cause)
{
    struct buf before = bytes_of(scratch);
    struct buf after;

    for (int create = 0; create <= by_setup_too; create++) {
        struct store *store;
        struct fault fault;

        assert_int_equal(
            (create ? store_create : store_open)(scratch_path(scratch, "db"), &store, &fault),
            STATUS_SYSTEM);
        assert_null(store);
        assert_contains(fault.text, cause);
    }
    after = bytes_of(scratch);
    assert_int_equal(after.len, before.len);
    assert_memory_equal(buf_text(&after), buf_text(&before), before.len);
    buf_free(&after);
    buf_free(&before);
}

/* As a sysop would with the sqlite3 shell. */
static void meddle(struct scratch *scratch, const char *sql)
{
    sqlite3 *db;

    assert_int_equal(sqlite3_open(scratch_path(scratch, DATABASE), &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

TEST(a_missing_database_is_not_created)
{
    const char *folder = scratch_path(*state, "db");
    struct store *store;
    struct fault fault;

    assert_int_equal(store_open(folder, &store, &fault), STATUS_SYSTEM);
    assert_int_equal(mkdir(folder, 0700), 0);
    assert_int_equal(store_open(folder, &store, &fault), STATUS_SYSTEM);
    assert_contains(fault.text, "no such database. Check players_path");
    assert_int_equal(rmdir(folder), 0);
}

TEST(a_newer_database_is_refused_untouched)
{
    store_close(create_in(*state));
    meddle(*state, "PRAGMA user_version = 99");
    assert_refused(*state, true, "a newer ZCHESS wrote it (format 99;");
}

TEST(a_foreign_database_is_refused_untouched)
{
    scratch_write(*state, DATABASE, "");
    meddle(*state, "CREATE TABLE recipes(name)");
    assert_refused(*state, true, "not a ZCHESS database");
    meddle(*state, "PRAGMA user_version = 1");
    assert_refused(*state, true, "not a ZCHESS database");
}

TEST(an_empty_file_is_only_for_setup)
{
    scratch_write(*state, DATABASE, "");
    assert_refused(*state, false, "it is empty");
    store_close(create_in(*state));
    store_close(open_in(*state));
}

TEST(a_damaged_database_is_refused_untouched)
{
    struct buf good;

    store_close(create_in(*state));
    good = bytes_of(*state);
    scratch_write_bytes(*state, DATABASE, good.data, good.len / 2);
    assert_refused(*state, true, "malformed");
    memset(good.data + 100, 0xFF, 3000);
    scratch_write_bytes(*state, DATABASE, good.data, good.len);
    assert_refused(*state, true, "malformed");
    scratch_write(*state, DATABASE, "Number = 0\nName = Ada\n");
    assert_refused(*state, true, "not a database");
    buf_free(&good);
}

TEST(a_copy_with_a_rollback_journal_can_be_written)
{
    struct store *store;

    store_close(create_in(*state));
    meddle(*state, "PRAGMA journal_mode = DELETE");
    store = open_in(*state);
    assert_true(write_sql(store, "INSERT INTO t(n) VALUES(1)"));
    assert_true(file_exists(scratch_path(*state, DATABASE "-wal")));
    store_close(store);
}

TEST(several_processes_may_create_it_at_once)
{
    enum {
        CREATORS = 6
    };

    for (int i = 0; i < CREATORS; i++) {
        struct store *store;
        struct fault fault;

        if (fork() == 0)
            _exit((int)store_create(scratch_path(*state, "db"), &store, &fault));
    }
    for (int i = 0; i < CREATORS; i++)
        assert_int_equal(reap(), 0);
    store_close(open_in(*state));
}

TEST(the_group_may_write_whatever_the_umask)
{
    static const char *const files[] = {DATABASE, DATABASE "-wal", DATABASE "-shm",
                                        "db/writer.lock", "db/presence.lock"};
    mode_t mask = umask(077);
    struct store *store = create_in(*state);
    struct stat info;

    umask(mask);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_int_equal(stat(scratch_path(*state, files[i]), &info), 0);
        assert_int_equal(info.st_mode & 07777, 0660);
    }
    assert_int_equal(stat(scratch_path(*state, "db"), &info), 0);
    assert_int_equal(info.st_mode & 07777, 02770);
    store_close(store);
}

TEST(an_open_store_keeps_recovery_out)
{
    struct store *store = create_in(*state);
    int fd = open(scratch_path(*state, "db/presence.lock"), O_RDONLY);

    assert_int_not_equal(flock(fd, LOCK_EX | LOCK_NB), 0);
    store_close(store);
    assert_int_equal(flock(fd, LOCK_EX | LOCK_NB), 0);
    close(fd);
}

TEST(its_files_are_known_under_any_name)
{
    struct fixture *fixture = *state;
    const char *alias = scratch_path(fixture->scratch, "alias");

    assert_false(store_owns_file(fixture->store, alias));
    assert_int_equal(symlink(DATABASE "-shm", alias), 0);
    assert_true(store_owns_file(fixture->store, alias));
    assert_false(store_owns_file(fixture->store, scratch_write(fixture->scratch, "db/a", "")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_missing_database_is_not_created),
        scratch_test(a_newer_database_is_refused_untouched),
        scratch_test(a_foreign_database_is_refused_untouched),
        scratch_test(an_empty_file_is_only_for_setup),
        scratch_test(a_damaged_database_is_refused_untouched),
        scratch_test(a_copy_with_a_rollback_journal_can_be_written),
        scratch_test(several_processes_may_create_it_at_once),
        scratch_test(the_group_may_write_whatever_the_umask),
        scratch_test(an_open_store_keeps_recovery_out),
        store_test(its_files_are_known_under_any_name),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
