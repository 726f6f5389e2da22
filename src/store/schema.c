/* The schema, as the migrations that build it. Version N is the first N of them. A released
 * migration never changes: add another. Every start parses the whole schema, NOTIFY's too. */
#include "schema.h"

#include "sql.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <string.h>

enum {
    APPLICATION_ID = 0x5A434853, /* "ZCHS" */
};

static const char *const migrations[] = {
    schema_core,   schema_nightly, schema_journal, schema_roster,
    schema_clocks, schema_lobby,   schema_tourney, schema_archive,
};

#define LATEST ((int64_t)COUNT_OF(migrations))

/* The version, if this program can use or migrate the database. Else it fails the store. */
static int64_t read_version(struct store *store)
{
    int64_t version;
    bool ours;

    store_read_begin(store);
    version = sql_number(store, "PRAGMA user_version", NULL);
    ours = version > 0 ? sql_number(store, "PRAGMA application_id", NULL) == APPLICATION_ID
                       : version == 0 && !sql_number(store, "SELECT 1 FROM sqlite_master", NULL);
    store_read_end(store);
    if (!ours)
        sql_fail(store, "this is not a ZCHESS database");
    else if (version > LATEST)
        sql_fail(store, "a newer ZCHESS wrote it (format %lld; this one reads up to %lld)",
                 (long long)version, (long long)LATEST);
    return version;
}

static bool migrate(void *context)
{
    struct store *store = context;
    char stamp[96];

    /* Read again: another process may have migrated while this one waited for the lock. */
    for (int64_t version = read_version(store); !store->failed && version < LATEST; version++)
        sql_script(store, migrations[version]);
    return sql_script(store, text_format(stamp, sizeof stamp,
                                         "PRAGMA application_id = %d; PRAGMA user_version = %lld",
                                         APPLICATION_ID, (long long)LATEST));
}

static bool journal_is_wal(struct store *store, const char *pragma)
{
    struct rows rows = sql_query(store, pragma, NULL);
    bool wal = rows_next(&rows) && strcmp(rows_text(&rows), "wal") == 0;

    rows_end(&rows);
    return wal;
}

/* Not only a new database needs this: a copy made by VACUUM INTO has a rollback journal too. */
static void need_wal(struct store *store)
{
    if (journal_is_wal(store, "PRAGMA journal_mode") || !writer_lock(store))
        return;
    if (!journal_is_wal(store, "PRAGMA journal_mode = WAL"))
        sql_fail(store, "its file system cannot hold a write-ahead log");
    writer_unlock(store);
}

void schema_prepare(struct store *store, bool create)
{
    int64_t version = read_version(store);

    if (version == 0 && !create)
        sql_fail(store, "it is empty. For a new door run `zchess setup --defaults`");
    need_wal(store);
    if (version < LATEST)
        store_write(store, migrate, store);
}
