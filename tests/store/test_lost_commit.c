/* SQLite 3.7.0 to 3.51.2 can lose commits. A checkpoint reads the log's header, another process
 * restarts the log, and the checkpoint then records the old log's length as copied, so commits up
 * to that length are never copied. SQLite calls xUnfetch just after reading a changed header, which
 * lets these tests hold a checkpoint inside that window while a second process commits. */
#include "fixture.h"
#include "zchess/base/text.h"

#include <stdio.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    OLD_LOG_PAGES = 20,
    COMMITS = 40, /* of a page each, so they run past the old end of the log */
};

enum word {
    BEGIN = 1,
    LOG_IS_COPIED,
    WINDOW_IS_OPEN,
    COMMITTED,
    LOCK_IS_HELD,
    GO_ON,
};

static struct {
    struct tap tap;
    int peer;
    enum word answer; /* what the writer did in the window; 0 until it has opened */
} window;

static bool say(int peer, enum word word)
{
    return send(peer, &word, sizeof word, MSG_NOSIGNAL) == sizeof word;
}

/* 0 if the other process has gone. */
static enum word hear(int peer)
{
    enum word word;

    return recv(peer, &word, sizeof word, MSG_WAITALL) == sizeof word ? word : 0;
}

static bool mark_rows(struct store *store, const char *mark, int first, int last)
{
    char sql[96];

    return write_sql(store, text_format(sql, sizeof sql,
                                        "UPDATE t SET mark = '%s' WHERE n BETWEEN %d AND %d", mark,
                                        first, last));
}

/* When the commit is about to block it says so first, so that the checkpoint can go on. */
static bool commit_in_window(struct store *store, int peer)
{
    if (flock(store->writer_lock, LOCK_EX | LOCK_NB) != 0)
        return say(peer, LOCK_IS_HELD) && mark_rows(store, "new", 1, 1);
    writer_unlock(store);
    return mark_rows(store, "new", 1, 1) && say(peer, COMMITTED);
}

/* True if every one of its commits was acknowledged. */
static bool be_the_writer(const char *folder, int peer)
{
    struct store *store;
    struct fault fault;
    bool good = hear(peer) == BEGIN && store_open(folder, &store, &fault) == STATUS_OK &&
                mark_rows(store, "old", 1, OLD_LOG_PAGES);

    if (!good)
        return false;
    store_checkpoint(store);
    good = say(peer, LOG_IS_COPIED) && hear(peer) == WINDOW_IS_OPEN &&
           commit_in_window(store, peer) && hear(peer) == GO_ON;
    for (int n = 2; good && n <= COMMITS; n++)
        good = mark_rows(store, "new", n, n);
    store_checkpoint(store);
    store_close(store);
    return good;
}

static int open_window(sqlite3_file *file, sqlite3_int64 offset, void *page)
{
    if (!window.answer && say(window.peer, WINDOW_IS_OPEN))
        window.answer = hear(window.peer);
    return window.tap.real->xUnfetch(file, offset, page);
}

/* The fork comes before any connection, since one must never cross it. */
static void start_writer(const char *folder)
{
    int ends[2];

    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    if (fork() == 0) {
        close(ends[0]);
        _exit(!be_the_writer(folder, ends[1]));
    }
    close(ends[1]);
    window.peer = ends[0];
    window.answer = 0;
}

static int64_t count_lost(struct scratch *scratch, void (*checkpoint)(struct store *))
{
    struct store *store;
    int64_t kept;

    start_writer(scratch_path(scratch, "db"));
    store = create_in(scratch);
    for (int n = 1; n <= COMMITS; n++)
        assert_true(write_sql(store, "INSERT INTO t(mark, pad) VALUES('---', zeroblob(3000))"));
    store_checkpoint(store);
    assert_true(say(window.peer, BEGIN));
    assert_int_equal(hear(window.peer), LOG_IS_COPIED);

    tap_file(&window.tap, store, SQLITE_FCNTL_FILE_POINTER);
    window.tap.methods.xUnfetch = open_window;
    checkpoint(store);
    say(window.peer, GO_ON);
    assert_int_equal(reap(), 0);
    close(window.peer);
    store_close(store);

    store = open_in(scratch);
    kept = sql_number(store, "SELECT count(*) FROM t WHERE mark = 'new'", NULL);
    assert_sound(store);
    store_close(store);
    return COMMITS - kept;
}

static void checkpoint_with_no_lock(struct store *store)
{
    sqlite3_wal_checkpoint_v2(store->db, "main", SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
}

TEST(a_commit_during_a_checkpoint_is_kept)
{
    assert_int_equal(count_lost(*state, store_checkpoint), 0);
    assert_int_equal(window.answer, LOCK_IS_HELD);
}

/* The control. A mended SQLite loses nothing, so the count is only reported. */
TEST(with_no_lock_the_commit_lands_inside_the_window)
{
    int64_t lost = count_lost(*state, checkpoint_with_no_lock);

    assert_int_equal(window.answer, COMMITTED);
    printf("# with no lock of ours, SQLite %s lost %lld of %d acknowledged commits\n",
           sqlite3_libversion(), (long long)lost, COMMITS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_commit_during_a_checkpoint_is_kept),
        scratch_test(with_no_lock_the_commit_lands_inside_the_window),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
