/* The writer lock, and all that happens under it.
 *
 * SQLite 3.7.0 to 3.51.2 can lose a commit that lands while another process is starting a
 * checkpoint. So every commit and every checkpoint takes one flock of our own. The flush comes
 * after the unlock, so that nobody queues behind the disk. */
#include "record.h"

#include "zchess/base/clock.h"

#include <assert.h>
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/time.h>

enum {
    CHECKPOINT_PAGES = 1000,
    CHECKPOINT_RETRY_PAGES = 250, /* more, after a reader has blocked one */
    CHECKPOINT_WAITS_AT_PAGES = 2000,
    READER_WAIT_MS = 8,
    ALARM_MICROSECONDS = 100000,
};

static void interrupt(int signal_number)
{
    (void)signal_number;
}

/* flock has no time limit, so a repeating alarm interrupts it. */
static int wait_for_lock(int fd, int operation, int wait_ms)
{
    const struct itimerval ticking = {{0, ALARM_MICROSECONDS}, {0, ALARM_MICROSECONDS}};
    const struct sigaction action = {.sa_handler = interrupt};
    const int64_t give_up_ms = clock_steady_ms() + wait_ms;
    struct sigaction old_action;
    struct itimerval old_timer;
    sigset_t alarm_only;
    sigset_t old_mask;
    int error;

    sigemptyset(&alarm_only);
    sigaddset(&alarm_only, SIGALRM);
    sigaction(SIGALRM, &action, &old_action);
    sigprocmask(SIG_UNBLOCK, &alarm_only, &old_mask);
    setitimer(ITIMER_REAL, &ticking, &old_timer);
    do
        error = flock(fd, operation) == 0 ? 0 : errno;
    while (error == EINTR && clock_steady_ms() < give_up_ms);
    setitimer(ITIMER_REAL, &old_timer, NULL);
    sigprocmask(SIG_SETMASK, &old_mask, NULL);
    sigaction(SIGALRM, &old_action, NULL);
    return error;
}

bool lock_file(struct store *store, int fd, int operation)
{
    int error =
        flock(fd, operation | LOCK_NB) == 0 ? 0 : wait_for_lock(fd, operation, store->lock_wait_ms);

    if (error == EINTR)
        sql_fail(store, "another process kept it locked for %d seconds",
                 store->lock_wait_ms / 1000);
    else if (error != 0)
        sql_fail(store, "cannot lock: %s", strerror(error));
    return error == 0;
}

bool writer_lock(struct store *store)
{
    return !store->failed && lock_file(store, store->writer_lock, LOCK_EX);
}

void writer_unlock(struct store *store)
{
    flock(store->writer_lock, LOCK_UN);
}

static int note_wal_size(void *context, sqlite3 *db, const char *name, int pages)
{
    struct store *store = context;

    (void)db;
    (void)name;
    store->wal_pages = pages;
    return SQLITE_OK;
}

void writer_take_over_checkpoints(struct store *store)
{
    sqlite3_wal_hook(store->db, note_wal_size, store);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}

/* Needs the writer lock. One that fails loses nothing: the log keeps the pages. Once the log is
 * long it waits a moment for readers, since a busy board may never be without one. */
static void checkpoint(struct store *store)
{
    int mode = store->wal_pages < CHECKPOINT_WAITS_AT_PAGES ? SQLITE_CHECKPOINT_PASSIVE
                                                            : SQLITE_CHECKPOINT_RESTART;

    sqlite3_busy_timeout(store->db, READER_WAIT_MS);
    sqlite3_wal_checkpoint_v2(store->db, "main", mode, NULL, NULL);
    sqlite3_busy_timeout(store->db, BUSY_WAIT_MS);
}

/* It falls to the commit that takes the log past a mark. So all processes back off together, and
 * not each by itself after a try of its own. */
static bool checkpoint_is_due(struct store *store)
{
    int added = 0;
    int most;

    sqlite3_db_status(store->db, SQLITE_DBSTATUS_CACHE_WRITE, &added, &most, true);
    return store->wal_pages >= CHECKPOINT_PAGES &&
           store->wal_pages % CHECKPOINT_RETRY_PAGES < added;
}

void store_checkpoint(struct store *store)
{
    assert(!store->writing);
    if (writer_lock(store)) {
        checkpoint(store);
        writer_unlock(store);
    }
}

/* Through SQLite's own handle, so that no descriptor of ours is opened on its files. */
static bool flush_log(struct store *store)
{
    sqlite3_file *log = NULL;

    if (sqlite3_file_control(store->db, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log) == SQLITE_OK &&
        log && log->pMethods && log->pMethods->xSync(log, SQLITE_SYNC_NORMAL) == SQLITE_OK)
        return true;
    sql_fail(store, "the disk did not confirm the last change, which may or may not be kept");
    store->broken = true;
    return false;
}

bool store_write(struct store *store, bool (*body)(void *context), void *context)
{
    bool committed;

    assert(!store->writing && store->read_depth == 0);
    if (!writer_lock(store))
        return false;
    store->writing = true;
    store->recording = !store->unrecorded;
    committed = sql_run(store, "BEGIN IMMEDIATE") && body(context);
    store->recording = false;
    committed = committed && journal_commit(store);
    buf_free(&store->changes);
    sql_roll_back(store);
    store->writing = false;
    store->wrote |= committed;
    if (committed && checkpoint_is_due(store))
        checkpoint(store);
    writer_unlock(store);
    return committed && flush_log(store);
}
