/* Opening and closing the database. */
#include "record.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

/* The write-ahead log's index is shared memory, which does not cross machines. */
static bool is_on_a_network(const char *folder)
{
    static const uint32_t kinds[] = {
        NFS_SUPER_MAGIC, SMB_SUPER_MAGIC,  CIFS_SUPER_MAGIC, SMB2_SUPER_MAGIC, AFS_SUPER_MAGIC,
        AFS_FS_MAGIC,    CEPH_SUPER_MAGIC, CODA_SUPER_MAGIC, NCP_SUPER_MAGIC,
    };
    struct statfs system;

    if (statfs(folder, &system) != 0)
        return false;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if ((uint32_t)system.f_type == kinds[i])
            return true;
    }
    return false;
}

struct store *store_new(const char *folder, const char *path)
{
    struct store *store = memory_new(1, sizeof *store);

    store->folder = memory_copy_text(folder);
    store->path = path ? memory_copy_text(path) : path_join(folder, STORE_FILE);
    store->writer_lock = -1;
    store->presence_lock = -1;
    store->lock_wait_ms = STORE_LOCK_WAIT_MS;
    return store;
}

int open_lock(struct store *store, const char *name)
{
    char *path = path_join(store->folder, name);
    int fd = open(path, O_RDONLY | O_CLOEXEC);

    if (fd < 0 && errno == ENOENT)
        fd = create_like_database(store, path, O_RDONLY);
    if (fd < 0 && errno == EEXIST)
        fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        sql_fail(store, "cannot open its lock file %s: %s", name, strerror(errno));
    free(path);
    return fd;
}

bool store_may_use(struct store *store)
{
    if (is_on_a_network(store->folder))
        sql_fail(store, "it is on a network file system, where SQLite cannot keep it whole");
    else if ((faccessat(AT_FDCWD, store->folder, W_OK, AT_EACCESS) != 0 ||
              faccessat(AT_FDCWD, store->path, R_OK | W_OK, AT_EACCESS) != 0) &&
             errno != ENOENT)
        sql_fail(store, "this user cannot write it and its folder: %s", strerror(errno));
    return !store->failed;
}

/* SQLite would take a file of a byte or none for a new database, and delete the log beside it. */
bool store_is_there(struct store *store)
{
    struct stat info;

    if (stat(store->path, &info) != 0)
        sql_fail(store, "%s",
                 errno != ENOENT
                     ? strerror(errno)
                     : "no such database. Check players_path. If it was lost, " STORE_REPAIR_HINT
                       "; for a new door run `zchess setup --defaults`");
    else if (!S_ISREG(info.st_mode))
        sql_fail(store, "it is not a regular file");
    else if (info.st_size <= 1)
        sql_fail_damaged(store, EMPTY_WORDS);
    return !store->failed;
}

bool store_connect(struct store *store, int flags)
{
    /* A name that starts with "file:" would be read as a URI. */
    char *path = path_join(".", store->path);

    /* Else each temporary table of a query starts by touching 20 pages. Only the first call counts.
     */
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
    if (!store->failed &&
        sql_succeeded(store,
                      sqlite3_open_v2(path, &store->db, flags | SQLITE_OPEN_NOMUTEX, NULL))) {
        writer_take_over_checkpoints(store);
        journal_watch(store);
        sqlite3_busy_timeout(store->db, BUSY_WAIT_MS);
    }
    free(path);
    return !store->failed;
}

void store_disconnect(struct store *store)
{
    sql_forget(store);
    journal_unwatch(store);
    sqlite3_close(store->db);
    store->db = NULL;
    store->wrote = false;
}

void store_prepare(struct store *store, bool create)
{
    sql_script(store, "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
                      "PRAGMA cache_size = -256; PRAGMA journal_size_limit = 8388608");
    schema_prepare(store, create);
}

static enum status open_store(const char *folder, bool create, struct store **out,
                              struct fault *fault)
{
    struct store *store = store_new(folder, NULL);
    enum status status;

    store->live = true;
    if (store_may_use(store) && (create || store_is_there(store))) {
        int fd = create ? file_create_shared(store->path, O_RDONLY) : -1;

        if (fd >= 0) {
            close(fd);
            store_mark_for_repair(folder, false);
        }
        store->presence_lock = open_lock(store, PRESENCE_LOCK);
        store->writer_lock = open_lock(store, WRITER_LOCK);
        if (!store->failed && lock_file(store, store->presence_lock, LOCK_SH) &&
            store_connect(store, SQLITE_OPEN_READWRITE))
            store_prepare(store, create);
    }
    status = store_check(store, fault);
    *out = status == STATUS_OK ? store : NULL;
    if (status != STATUS_OK)
        store_close(store);
    return status;
}

enum status store_open(const char *folder, struct store **out, struct fault *fault)
{
    return open_store(folder, false, out, fault);
}

enum status store_create(const char *folder, struct store **out, struct fault *fault)
{
    enum status status = folder_make(folder, 02770, fault);

    *out = NULL;
    return status == STATUS_OK ? open_store(folder, true, out, fault) : status;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    /* The last writer to leave empties the log, or every later start would have to read it through.
     * That is a checkpoint, so it needs the lock; whoever holds the lock will leave later. */
    if (store->wrote && !store->broken && flock(store->writer_lock, LOCK_EX | LOCK_NB) == 0)
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    store_disconnect(store);
    if (store->draft)
        delete_database(store->path);
    if (store->writer_lock >= 0)
        close(store->writer_lock);
    if (store->presence_lock >= 0)
        close(store->presence_lock);
    free(store->path);
    free(store->folder);
    free(store);
}

void store_read_begin(struct store *store)
{
    if (store->read_depth++ == 0 && !store->writing)
        sql_run(store, "BEGIN");
}

void store_read_end(struct store *store)
{
    if (--store->read_depth == 0 && !store->writing)
        sql_roll_back(store);
}

bool store_changed(struct store *store)
{
    int64_t before = store->data_version;

    store->data_version = sql_number(store, "PRAGMA data_version", NULL);
    return store->data_version != before;
}
