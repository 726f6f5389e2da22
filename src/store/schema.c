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
    schema_core,     schema_nightly, schema_journal, schema_roster, schema_clocks,
    schema_lobby,    schema_tourney, schema_archive, schema_postal, schema_preferences,
    schema_accounts, schema_league,  schema_teams,
};

#define LATEST ((int64_t)COUNT_OF(migrations))

int64_t schema_latest(void)
{
    return LATEST;
}

enum schema_kind schema_identify(struct store *store, int64_t *version)
{
    bool ours;

    store_read_begin(store);
    *version = sql_number(store, "PRAGMA user_version", NULL);
    ours = *version > 0 ? sql_number(store, "PRAGMA application_id", NULL) == APPLICATION_ID
                        : *version == 0 && !sql_number(store, "SELECT 1 FROM sqlite_master", NULL);
    store_read_end(store);
    if (!ours) {
        sql_fail(store, "this is not a ZCHESS database");
        return SCHEMA_FOREIGN;
    }
    if (*version > LATEST) {
        sql_fail(store, "a newer ZCHESS wrote it (format %lld; this one reads up to %lld)",
                 (long long)*version, (long long)LATEST);
        return SCHEMA_NEWER;
    }
    return *version > 0 ? SCHEMA_USABLE : SCHEMA_EMPTY;
}

void schema_migrate(struct store *store, int64_t target)
{
    char stamp[96];
    int64_t version;

    for (schema_identify(store, &version); !store->failed && version < target; version++)
        sql_script(store, migrations[version]);
    sql_script(store, text_format(stamp, sizeof stamp,
                                  "PRAGMA application_id = %d; PRAGMA user_version = %lld",
                                  APPLICATION_ID, (long long)version));
}

/* Reads the version again: another process may have migrated while this one waited for the lock. */
static bool migrate(void *context)
{
    struct store *store = context;

    store->recording = false;
    schema_migrate(store, LATEST);
    return !store->failed;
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
    int64_t version;

    if (schema_identify(store, &version) == SCHEMA_EMPTY && !create)
        sql_fail_damaged(store, EMPTY_WORDS);
    need_wal(store);
    if (version < LATEST)
        store_write(store, migrate, store);
}
