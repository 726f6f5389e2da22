/* The files in the database's folder, by name: none of these opens the database. */
#include "sql.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/store/copies.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define REPAIR_MARK "repair.lock"

enum {
    ALONE_WAIT_MS = 1000 /* time enough for a NOTIFY or a command to leave */
};

/* The database itself comes first. */
static const char *const endings[] = {"", "-wal", "-shm", "-journal"};

static char *with_ending(const char *path, const char *ending)
{
    struct buf name = {0};

    buf_printf(&name, "%s%s", path, ending);
    return buf_take(&name);
}

bool is_same_file(const struct stat *info, const char *path)
{
    struct stat other;

    return stat(path, &other) == 0 && other.st_dev == info->st_dev && other.st_ino == info->st_ino;
}

bool store_owns_file(const struct store *store, const char *path)
{
    struct stat named;
    bool owned = false;

    if (stat(path, &named) != 0)
        return false;
    for (size_t i = 0; i < COUNT_OF(endings) && !owned; i++) {
        char *own = with_ending(store->path, endings[i]);

        owned = is_same_file(&named, own);
        free(own);
    }
    return owned;
}

bool store_is_live_file(const char *path)
{
    static const char *const names[] = {
        STORE_FILE,
        STORE_FILE "-wal",
        STORE_FILE "-shm",
        STORE_FILE "-journal",
        STORE_FILE DRAFT_ENDING,
        JOURNAL_FILE,
        WRITER_LOCK,
        PRESENCE_LOCK,
        REPAIR_MARK,
    };
    char *real = realpath(path, NULL);
    const char *whole = real ? real : path;
    const char *name = path_name(whole);
    struct buf lock = {0};
    bool live = false;

    buf_printf(&lock, "%.*s" PRESENCE_LOCK, (int)(name - whole), whole);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        live |= strcmp(name, names[i]) == 0;
    live = live && file_exists(lock.data);
    buf_free(&lock);
    free(real);
    return live;
}

void delete_side_files(const char *path)
{
    for (size_t i = 1; i < COUNT_OF(endings); i++) {
        char *name = with_ending(path, endings[i]);

        unlink(name);
        free(name);
    }
}

void delete_database(const char *path)
{
    unlink(path);
    delete_side_files(path);
}

/* The database goes first, since without its log it could pass for a sound one that is older. */
enum status rename_database(const char *from, const char *to, struct fault *fault)
{
    enum status status = STATUS_OK;

    for (size_t i = 0; status == STATUS_OK && i < COUNT_OF(endings); i++) {
        char *old_name = with_ending(from, endings[i]);
        char *new_name = with_ending(to, endings[i]);

        if (rename(old_name, new_name) != 0 && errno != ENOENT)
            status = fault_errno(fault, "rename", old_name);
        free(new_name);
        free(old_name);
    }
    return status;
}

/* The lock files were made with the first database, and outlast it. Only root can give a file away,
 * but any member can keep it in its group. */
void store_share(const struct store *store, const char *path)
{
    struct stat model;

    if ((stat(store->path, &model) != 0 || store->draft) &&
        fstat(store->writer_lock, &model) != 0 && stat(store->folder, &model) != 0)
        return;
    if (chown(path, model.st_uid, model.st_gid) != 0)
        (void)!chown(path, (uid_t)-1, model.st_gid);
}

int create_like_database(const struct store *store, const char *path, int flags)
{
    int fd = file_create_shared(path, flags);

    if (fd >= 0)
        store_share(store, path);
    return fd;
}

enum status store_hold(const char *folder, bool alone, int *fd, struct fault *fault)
{
    struct store *store = store_new(folder, NULL);
    enum status status;

    store->lock_wait_ms = alone ? ALONE_WAIT_MS : STORE_LOCK_WAIT_MS;
    store->presence_lock = store_may_use(store) ? open_lock(store, PRESENCE_LOCK) : -1;
    status = store_check(store, fault);
    if (status == STATUS_OK && !lock_file(store, store->presence_lock, alone ? LOCK_EX : LOCK_SH))
        status = alone ? fault_set(fault, STATUS_REFUSED,
                                   "a caller or another zchess still has the database open")
                       : store_check(store, fault);
    *fd = -1;
    if (status == STATUS_OK) {
        *fd = store->presence_lock;
        store->presence_lock = -1;
    }
    store_close(store);
    return status;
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
