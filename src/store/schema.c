/* The schema, as the migrations that build it. Version N is the first N of them. A released
 * migration never changes: add another. Every start parses the whole schema, NOTIFY's too. */
#include "sql.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <string.h>

enum {
    APPLICATION_ID = 0x5A434853, /* "ZCHS" */
};

static const char *const migrations[] = {
    "CREATE TABLE homes(id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, path TEXT NOT NULL,"
    " drop_format TEXT);"

    /* origin is '' for this board. name_key is the name folded by text_add_folded. */
    "CREATE TABLE players(id INTEGER PRIMARY KEY AUTOINCREMENT, origin TEXT NOT NULL DEFAULT '',"
    " name TEXT NOT NULL, name_key TEXT, password_hash TEXT, host_user TEXT, security INT,"
    " banned INT, display INT, compact_board INT, mouse INT, skip_opening INT, created_at INT,"
    " last_on INT, failed_logins INT, retry_at INT, vouched INT,"
    " UNIQUE(origin, name_key));"

    "CREATE TABLE time_used(home INT REFERENCES homes, player INT REFERENCES players, day INT,"
    " seconds INT, PRIMARY KEY(home, player)) WITHOUT ROWID;"

    /* home is 0 for the list that all homes share. */
    "CREATE TABLE rating_lists(id INTEGER PRIMARY KEY, home INT NOT NULL, name TEXT NOT NULL,"
    " UNIQUE(home, name));"

    "CREATE TABLE standings(list INT REFERENCES rating_lists, player INT REFERENCES players,"
    " rating INT, wins INT, losses INT, draws INT, PRIMARY KEY(list, player)) WITHOUT ROWID;"

    /* wins, losses and draws are what the entry adds to the standing. */
    "CREATE TABLE ledger(id INTEGER PRIMARY KEY, list INT NOT NULL REFERENCES rating_lists,"
    " player INT NOT NULL REFERENCES players, kind INT, game INT REFERENCES games,"
    " rating_before INT, rating_after INT, wins INT, losses INT, draws INT, at INT);"
    "CREATE INDEX ledger_game ON ledger(game, player);"

    "CREATE TABLE games(id INTEGER PRIMARY KEY AUTOINCREMENT, home INT NOT NULL REFERENCES homes,"
    " section TEXT NOT NULL, list INT REFERENCES rating_lists, white INT REFERENCES players,"
    " black INT REFERENCES players, creator INT, colours_by_lot INT, status INT, result INT,"
    " reason INT, start_fen TEXT, fen TEXT, ply INT, takebacks INT, awaited INT, draw_offer INT,"
    " takeback_request INT, created_at INT, started_at INT, turn_at INT, extra_seconds INT,"
    " ended_at INT);"
    "CREATE INDEX games_white ON games(white, status);"
    "CREATE INDEX games_black ON games(black, status);"
    "CREATE INDEX games_status ON games(status, ended_at);"

    /* ply counts from 1. */
    "CREATE TABLE moves(game INT REFERENCES games, ply INT, uci TEXT NOT NULL, at INT,"
    " PRIMARY KEY(game, ply)) WITHOUT ROWID;"

    "CREATE TABLE remarks(id INTEGER PRIMARY KEY, game INT NOT NULL REFERENCES games, kind INT,"
    " ply INT, author INT REFERENCES players, text TEXT NOT NULL, at INT, seen INT);"
    "CREATE INDEX remarks_game ON remarks(game, kind, seen);"

    "CREATE TABLE telegrams(id INTEGER PRIMARY KEY, home INT NOT NULL REFERENCES homes,"
    " player INT NOT NULL REFERENCES players, game INT REFERENCES games, text TEXT NOT NULL,"
    " at INT, seen INT);"
    "CREATE INDEX telegrams_player ON telegrams(player, home, seen);",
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
