/* Opening and closing the database. */
#include "sql.h"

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

#define REPAIR_MARK "repair.lock"

/* Readers can still meet SQLITE_BUSY while another process recovers the log or closes last. */
enum {
    BUSY_WAIT_MS = 10000
};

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

static int open_lock(struct store *store, const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    int fd = file_create_shared(path, O_RDONLY);

    if (fd < 0 && errno == EEXIST)
        fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        sql_fail(store, "cannot open its lock file %s: %s", name, strerror(errno));
    free(path);
    return fd;
}

static bool may_use(struct store *store, const char *folder, bool create)
{
    if (is_on_a_network(folder)) {
        sql_fail(store, "it is on a network file system, where SQLite cannot keep it whole");
        return false;
    }
    if (create) {
        int fd = file_create_shared(store->path, O_RDONLY);

        if (fd >= 0)
            close(fd);
    }
    if (faccessat(AT_FDCWD, folder, W_OK, AT_EACCESS) == 0 &&
        faccessat(AT_FDCWD, store->path, R_OK | W_OK, AT_EACCESS) == 0)
        return true;
    if (errno == ENOENT)
        sql_fail(store, "no such database. Check players_path, or for a new door run `zchess setup "
                        "--defaults`");
    else
        sql_fail(store, "this user cannot write it and its folder: %s", strerror(errno));
    return false;
}

static void connect_database(struct store *store, const char *folder, bool create)
{
    store->presence_lock = open_lock(store, folder, "presence.lock");
    store->writer_lock = open_lock(store, folder, "writer.lock");
    if (store->failed || !lock_file(store, store->presence_lock, LOCK_SH) ||
        !sql_succeeded(store, sqlite3_open_v2(store->path, &store->db,
                                              SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL)))
        return;
    writer_take_over_checkpoints(store);
    sqlite3_busy_timeout(store->db, BUSY_WAIT_MS);
    sql_script(store, "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
                      "PRAGMA cache_size = -256; PRAGMA journal_size_limit = 8388608");
    schema_prepare(store, create);
}

static enum status open_store(const char *folder, bool create, struct store **out,
                              struct fault *fault)
{
    struct store *store = memory_new(1, sizeof *store);
    enum status status;

    store->path = path_join(folder, STORE_FILE);
    store->writer_lock = -1;
    store->presence_lock = -1;
    store->lock_wait_ms = STORE_LOCK_WAIT_MS;
    if (may_use(store, folder, create))
        connect_database(store, folder, create);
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
    sql_forget(store);
    sqlite3_close(store->db);
    if (store->writer_lock >= 0)
        close(store->writer_lock);
    if (store->presence_lock >= 0)
        close(store->presence_lock);
    free(store->path);
    free(store);
}

void store_mark_for_repair(const char *folder, bool marked)
{
    char *path = path_join(folder, REPAIR_MARK);
    int fd = marked ? file_create_shared(path, O_RDONLY) : -1;

    if (fd >= 0)
        close(fd);
    if (!marked)
        unlink(path);
    free(path);
}

bool store_awaits_repair(const char *folder)
{
    char *path = path_join(folder, REPAIR_MARK);
    bool marked = file_exists(path);

    free(path);
    return marked;
}

void store_read_begin(struct store *store)
{
    if (store->read_depth++ == 0 && !store->writing)
        sql_script(store, "BEGIN");
}

void store_read_end(struct store *store)
{
    if (--store->read_depth == 0 && !store->writing && !sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
}

bool store_changed(struct store *store)
{
    int64_t before = store->data_version;

    store->data_version = sql_number(store, "PRAGMA data_version", NULL);
    return store->data_version != before;
}

bool store_owns_file(const struct store *store, const char *path)
{
    static const char *const endings[] = {"", "-wal", "-shm"};
    struct stat named;
    bool owned = false;

    if (stat(path, &named) != 0)
        return false;
    for (size_t i = 0; i < COUNT_OF(endings) && !owned; i++) {
        struct buf own_path = {0};
        struct stat own;

        buf_printf(&own_path, "%s%s", store->path, endings[i]);
        owned = stat(own_path.data, &own) == 0 && own.st_dev == named.st_dev &&
                own.st_ino == named.st_ino;
        buf_free(&own_path);
    }
    return owned;
}
