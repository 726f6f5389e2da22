/* Telling damage from every other reason for which a database cannot be used. */
#include "record.h"

#include "zchess/base/text.h"
#include "zchess/store/copies.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

void id_marks_raise(struct id_marks *marks, struct id_marks other)
{
    marks->player = other.player > marks->player ? other.player : marks->player;
    marks->game = other.game > marks->game ? other.game : marks->game;
}

/* SQLite lists among the flaws a page that the system failed to read, with the code for that. */
static bool is_failure_to_read(const char *flaw)
{
    return strstr(flaw, "unable to get the page") && !strstr(flaw, "error code=11");
}

void store_check_pages(struct store *store)
{
    int64_t usual_cache = sql_number(store, "PRAGMA cache_size", NULL);
    struct buf flaw = {0};
    char script[64];
    struct rows rows;

    /* Each row is looked up in each index, so this goes all over the file. */
    sql_script(store, "PRAGMA cache_size = -8192");
    rows = sql_query(store, "PRAGMA integrity_check(1)", NULL);
    if (rows_next(&rows)) {
        const char *found = rows_text(&rows);
        const char *heading_end = strchr(found, '\n');

        if (strcmp(found, "ok") != 0)
            buf_printf(&flaw, "it fails SQLite's check (%s)",
                       heading_end ? heading_end + 1 : found);
    }
    rows_end(&rows);
    sql_script(store, text_format(script, sizeof script, "PRAGMA cache_size = %lld",
                                  (long long)usual_cache));
    if (is_failure_to_read(buf_text(&flaw)))
        sql_fail(store, "%s", flaw.data);
    else if (flaw.len > 0)
        sql_fail_damaged(store, flaw.data);
    buf_free(&flaw);
}

static int64_t highest_id(struct store *store, const char *table)
{
    return sql_number(store, "SELECT seq FROM sqlite_sequence WHERE name = ?1",
                      VALUES(TEXT(table)));
}

static enum file_condition read_file(struct store *store, int flags, bool thorough,
                                     struct examination *out)
{
    enum schema_kind kind;
    int64_t version;

    if (!store_is_there(store) || !store_connect(store, flags))
        return store->damaged ? CONDITION_DAMAGED : CONDITION_UNUSABLE;
    kind = schema_identify(store, &version);
    if (kind == SCHEMA_NEWER)
        return CONDITION_NEWER;
    if (kind == SCHEMA_FOREIGN && !store->code)
        return CONDITION_FOREIGN;
    if (kind == SCHEMA_EMPTY)
        sql_fail_damaged(store, EMPTY_WORDS);
    if (sql_number(store, "SELECT 1 FROM sqlite_master WHERE name = 'journal'", NULL))
        out->place = store_place(store);
    out->ids = (struct id_marks){highest_id(store, "players"), highest_id(store, "games")};
    if (thorough)
        store_check_pages(store);
    if (!store->failed)
        return CONDITION_SOUND;
    /* The queries above are right for every schema that this program ever wrote. */
    return store->damaged || store->code == SQLITE_ERROR ? CONDITION_DAMAGED : CONDITION_UNUSABLE;
}

static void examine(struct store *store, int flags, bool thorough, struct examination *out)
{
    *out = (struct examination){.condition = CONDITION_UNUSABLE};
    if (!store->failed && access(store->path, F_OK) != 0 && errno == ENOENT) {
        out->condition = CONDITION_MISSING;
        sql_fail(store, "it is missing");
    }
    if (!store->failed)
        out->condition = read_file(store, flags, thorough, out);
    store_check(store, &out->why);
    store_close(store);
}

void store_examine(const char *path, bool thorough, struct examination *out)
{
    examine(store_new("", path), SQLITE_OPEN_READONLY, thorough, out);
}

void store_examine_live(const char *folder, struct examination *out)
{
    /* Read first, since writers may go on. It can be one ahead: a record comes before its commit.
     */
    struct journal_place last = journal_last(folder);
    struct store *store = store_new(folder, NULL);

    store_may_use(store);
    /* A reader could not roll back what a process that was killed left half done. */
    examine(store, SQLITE_OPEN_READWRITE, true, out);
    if (out->condition == CONDITION_SOUND && last.database == out->place.database &&
        last.number > out->place.number + 1) {
        out->condition = CONDITION_DAMAGED;
        fault_set(&out->why, STATUS_SYSTEM, "%s/" STORE_FILE ": it lacks its last %lld changes",
                  folder, (long long)(last.number - out->place.number));
    }
}
