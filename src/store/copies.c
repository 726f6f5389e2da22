/* Backups, and the draft that replaces the live database. Both are copied by SQLite, page by page.
 */
#include "zchess/store/copies.h"

#include "record.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

/* Makes the file, empty. It needs no safety until it is whole. */
static void begin_draft(struct store *draft, const struct store *model)
{
    struct fault fault;
    int fd;

    draft->draft = true;
    delete_database(draft->path);
    fd = create_like_database(model, draft->path, O_RDONLY);
    if (fd < 0) {
        fault_errno(&fault, "write", "it");
        sql_fail(draft, "%s", fault.text);
        return;
    }
    close(fd);
    store_connect(draft, SQLITE_OPEN_READWRITE);
    sql_script(draft, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
}

static struct store *new_draft(const char *folder, const char *final_path)
{
    struct buf path = {0};
    struct store *draft;

    buf_printf(&path, "%s" DRAFT_ENDING, final_path);
    draft = store_new(folder, path.data);
    buf_free(&path);
    return draft;
}

/* In one step, which sees one state of `from` and keeps no writer waiting. */
static void copy_pages(struct store *from, struct store *draft)
{
    sqlite3_backup *copy =
        draft->failed ? NULL : sqlite3_backup_init(draft->db, "main", from->db, "main");
    int code = copy ? sqlite3_backup_step(copy, -1) : SQLITE_ERROR;

    sqlite3_backup_finish(copy);
    if (code != SQLITE_DONE)
        sql_fail(draft, "cannot copy %s: %s", from->path, sqlite3_errstr(code));
    /* The copy has taken on the mode of a live database, and a backup is to be one file. */
    sql_script(draft, "SELECT 1 FROM sqlite_master; PRAGMA journal_mode = DELETE;"
                      "PRAGMA journal_mode = MEMORY");
}

static bool flush(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool flushed = fd >= 0 && fsync(fd) == 0;

    if (fd >= 0)
        close(fd);
    return flushed;
}

/* Closes the draft and checks what is on the disk. Only then does the file at `path` make way: it
 * is renamed `kept`, or replaced if that is NULL. */
static enum status finish_draft(struct store *draft, const char *path, const char *kept,
                                struct fault *fault)
{
    enum status status = store_check(draft, fault);
    struct examination copy;
    char *folder = memory_copy_text(path);

    store_disconnect(draft);
    if (status == STATUS_OK) {
        store_examine(draft->path, true, &copy);
        if (copy.condition != CONDITION_SOUND)
            status = fault_set(fault, STATUS_SYSTEM, "the copy is no good: %s", copy.why.text);
    }
    if (status == STATUS_OK && !flush(draft->path))
        status = fault_errno(fault, "write", draft->path);
    if (status == STATUS_OK && kept)
        status = rename_database(path, kept, fault);
    else if (status == STATUS_OK)
        delete_side_files(path);
    if (status == STATUS_OK && rename(draft->path, path) != 0)
        status = fault_errno(fault, "write", path);
    /* Some file systems cannot flush a folder, and the file is whole either way. */
    flush(dirname(folder));
    free(folder);
    store_close(draft);
    return status;
}

enum status store_backup(struct store *store, const char *path, struct fault *fault)
{
    struct store *draft = new_draft(store->folder, path);

    begin_draft(draft, store);
    copy_pages(store, draft);
    return finish_draft(draft, path, NULL, fault);
}

enum status store_draft(const char *folder, const char *backup, struct store **out,
                        struct fault *fault)
{
    char *live = path_join(folder, STORE_FILE);
    struct store *draft = new_draft(folder, live);
    struct store *source = backup ? store_new(folder, backup) : NULL;
    enum status status = STATUS_OK;

    draft->writer_lock = open_lock(draft, WRITER_LOCK);
    begin_draft(draft, draft);
    if (source && store_connect(source, SQLITE_OPEN_READONLY))
        copy_pages(source, draft);
    if (source)
        status = store_check(source, fault);
    if (status == STATUS_OK)
        status = store_check(draft, fault);
    *out = status == STATUS_OK ? draft : NULL;
    if (status != STATUS_OK)
        store_close(draft);
    store_close(source);
    free(live);
    return status;
}

static void reserve_ids(struct store *store, const char *table, int64_t highest)
{
    const struct sql_value *values = VALUES(TEXT(table), NUMBER(highest));

    sql_number(store, "UPDATE sqlite_sequence SET seq = max(seq, ?2) WHERE name = ?1", values);
    if (sqlite3_changes(store->db) == 0)
        sql_number(store, "INSERT INTO sqlite_sequence VALUES(?1, ?2)", values);
}

void store_settle(struct store *draft, struct journal_place place, bool recorded)
{
    draft->unrecorded = !recorded;
    store_prepare(draft, true);
    if (!place.database)
        place = store_place(draft);
    place.number += !recorded;
    journal_set_place(draft, place);
}

void store_reserve_ids(struct store *draft, struct id_marks ids)
{
    reserve_ids(draft, "players", ids.player);
    reserve_ids(draft, "games", ids.game);
}

enum status store_install(struct store *draft, const char *kept, struct fault *fault)
{
    char *live = path_join(draft->folder, STORE_FILE);
    enum status status;

    /* This empties the log into the file, which alone is renamed. */
    sql_forget(draft);
    sql_script(draft, "PRAGMA journal_mode = DELETE");
    status = finish_draft(draft, live, kept, fault);
    free(live);
    return status;
}
