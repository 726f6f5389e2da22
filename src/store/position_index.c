#include "zchess/store/position_index.h"

#include "ids.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/chess/key.h"
#include "zchess/store/games.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    FORMAT = 1,
    /* Games are indexed in blocks of ids, each written in order of key. So building takes time in
     * step with the games, and a search takes one seek a block. */
    BLOCK_GAMES = 2048,
    BLOCK_MOST_POSITIONS = 512 * 1024, /* held in memory at once */
    SLOW_COMMIT_SECONDS = 60,          /* a game is stored within this long of its end */
    READER_WAIT_MS = 2000,
    WRITER_WAIT_MS = 60000,
};

static const char tables[] =
    "CREATE TABLE IF NOT EXISTS positions(block INT, key INT, game INT, next INT,"
    " PRIMARY KEY(block, key, game)) WITHOUT ROWID;"
    /* The stamp tells a game from another that a restored database has given the same id. */
    "CREATE TABLE IF NOT EXISTS games(id INTEGER PRIMARY KEY, stamp INT);"
    /* Every game up to last_game that had ended by then is in the index. */
    "CREATE TABLE IF NOT EXISTS state(id INTEGER PRIMARY KEY, at INT, last_game INT);"
    "PRAGMA user_version = 1";

static void open_index(struct store *index, const char *path, int wait_ms)
{
    *index = (struct store){.path = memory_copy_text(path), .writing = true};
    if (sql_succeeded(index, sqlite3_open_v2(path, &index->db, SQLITE_OPEN_READWRITE, NULL)))
        sqlite3_busy_timeout(index->db, wait_ms);
    if (sql_number(index, "PRAGMA user_version", NULL) > FORMAT)
        sql_fail_damaged(index, "a newer ZCHESS wrote it");
}

static void close_index(struct store *index)
{
    sql_forget(index);
    sqlite3_close(index->db);
    free(index->path);
}

struct entry {
    int64_t key;
    int64_t game;
    int ply;
    struct move next;
};

struct builder {
    struct store *store;
    struct store index;
    int64_t home;
    struct entry *entries; /* of one block, in an open transaction */
    size_t count;
    int64_t added;
};

static int compare_entries(const void *a, const void *b)
{
    const struct entry *left = a;
    const struct entry *right = b;

    if (left->key != right->key)
        return left->key < right->key ? -1 : 1;
    if (left->game != right->game)
        return left->game < right->game ? -1 : 1;
    return left->ply - right->ply;
}

static void write_entries(struct builder *builder)
{
    if (builder->count > 0)
        qsort(builder->entries, builder->count, sizeof *builder->entries, compare_entries);
    for (size_t i = 0; i < builder->count; i++) {
        const struct entry *entry = &builder->entries[i];

        sql_number(&builder->index, "INSERT OR IGNORE INTO positions VALUES(?1, ?2, ?3, ?4)",
                   VALUES(NUMBER(entry->game / BLOCK_GAMES), NUMBER(entry->key),
                          NUMBER(entry->game), NUMBER(entry->next.bits)));
    }
    free(builder->entries);
    builder->entries = NULL;
    builder->count = 0;
}

static void take_game(struct builder *builder, int64_t id, int64_t stamp)
{
    const struct sql_value *values = VALUES(NUMBER(id), NUMBER(stamp), NUMBER(id / BLOCK_GAMES));
    int64_t indexed = sql_number(&builder->index, "SELECT stamp FROM games WHERE id = ?1", values);
    struct history history;
    struct game game;

    if (indexed == stamp || !store_get_game(builder->store, builder->home, id, &game))
        return;
    if (indexed)
        sql_change(&builder->index, "DELETE FROM positions WHERE block = ?3 AND game = ?1", values);
    sql_change(&builder->index, "REPLACE INTO games VALUES(?1, ?2)", values);
    store_get_history(builder->store, &game, &history);
    for (int ply = 0; ply <= history.plies; ply++) {
        builder->entries = memory_grow(builder->entries, builder->count, sizeof *builder->entries);
        builder->entries[builder->count++] =
            (struct entry){position_key(history_position(&history, ply)), id, ply,
                           ply < history.plies ? history_move(&history, ply) : (struct move){0}};
    }
    history_free(&history);
    builder->added++;
    if (builder->count >= BLOCK_MOST_POSITIONS)
        write_entries(builder);
}

static void update_block(struct builder *builder, int64_t first)
{
    struct rows rows;

    sql_script(&builder->index, "BEGIN IMMEDIATE");
    rows = sql_query(builder->store,
                     "SELECT id, created_at + ended_at + ply + 1 FROM games"
                     " WHERE id >= ?1 AND id < ?2 AND home = ?3 AND ended_at > 0",
                     VALUES(NUMBER(first), NUMBER(first + BLOCK_GAMES), NUMBER(builder->home)));
    while (rows_next(&rows)) {
        int64_t id = rows_number(&rows);

        take_game(builder, id, rows_number(&rows));
    }
    write_entries(builder);
    if (!builder->store->failed)
        sql_script(&builder->index, "COMMIT");
}

static void update(struct builder *builder, const char *path, int64_t now)
{
    int64_t last = sql_number(builder->store, "SELECT max(id) FROM games", NULL);
    struct store *index = &builder->index;
    int fd = file_create_shared(path, O_RDONLY);

    if (fd >= 0)
        close(fd);
    open_index(index, path, WRITER_WAIT_MS);
    /* Readers are kept out only while a block is committed, not while it is made. */
    sql_script(index, "PRAGMA cache_spill = OFF");
    sql_script(index, tables);
    if (!sql_number(index, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", NULL))
        sql_fail_damaged(index, "it fails its check");
    for (int64_t id = 0; id <= last && !index->failed && !builder->store->failed; id += BLOCK_GAMES)
        update_block(builder, id);
    if (!builder->store->failed)
        sql_change(index, "REPLACE INTO state VALUES(1, ?1, ?2)",
                   VALUES(NUMBER(now), NUMBER(last)));
    close_index(index);
}

enum status position_index_update(struct store *store, int64_t home, const char *path, int64_t now,
                                  int64_t *added, struct fault *fault)
{
    struct builder builder = {store, .home = home};

    update(&builder, path, now);
    if (builder.index.damaged && unlink(path) == 0)
        update(&builder, path, now);
    *added = builder.added;
    *fault = builder.index.fault;
    return builder.index.failed ? STATUS_SYSTEM : STATUS_OK;
}

void position_index_search(struct store *store, int64_t home, const char *path, int64_t key,
                           struct sightings *out, struct ids *unindexed)
{
    struct store index;
    int64_t last;
    int64_t at;

    open_index(&index, path, READER_WAIT_MS);
    sql_script(&index, "BEGIN");
    at = sql_number(&index, "SELECT at FROM state", NULL);
    last = sql_number(&index, "SELECT last_game FROM state", NULL);
    for (int64_t block = 0; block <= last / BLOCK_GAMES; block++) {
        struct rows rows =
            sql_query(&index, "SELECT game, next FROM positions WHERE block = ?1 AND key = ?2",
                      VALUES(NUMBER(block), NUMBER(key)));

        while (rows_next(&rows)) {
            out->rows = memory_grow(out->rows, out->count, sizeof *out->rows);
            out->rows[out->count].game = rows_number(&rows);
            out->rows[out->count++].next.bits = (uint16_t)rows_int(&rows);
        }
    }
    *unindexed = sql_ids(
        store,
        "SELECT id FROM games WHERE id > ?2 AND home = ?1"
        " UNION SELECT id FROM games WHERE status = ?4 AND home = ?1"
        " UNION SELECT id FROM games WHERE status = ?5 AND ended_at >= ?3 AND home = ?1 ORDER BY 1",
        VALUES(NUMBER(home), NUMBER(index.failed ? 0 : last), NUMBER(at - SLOW_COMMIT_SECONDS),
               NUMBER(GAME_ACTIVE), NUMBER(GAME_FINISHED)));
    close_index(&index);
}
