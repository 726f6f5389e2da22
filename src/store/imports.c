#include "zchess/store/imports.h"

#include "sql.h"
#include "zchess/base/text.h"
#include "zchess/store/players.h"

int64_t store_find_imported_name(struct store *store, const char *name)
{
    return sql_number(store, "SELECT id FROM players WHERE origin = 'pgn' AND name_key = ?1",
                      VALUES(TEXT(name)));
}

int64_t store_need_imported_name(struct store *store, const char *name)
{
    int64_t id = store_find_imported_name(store, name);

    if (id)
        return id;
    /* The key is the name itself, so that each game keeps the spelling that it came with. */
    sql_change(store,
               "INSERT INTO players(origin, name, name_key, display) VALUES('pgn', ?1, ?1, ?2)",
               VALUES(TEXT(name), NUMBER(DISPLAY_DETECT)));
    return sqlite3_last_insert_rowid(store->db);
}

int64_t store_find_import(struct store *store, const char *digest)
{
    return sql_number(store, "SELECT game FROM imports WHERE digest = ?1", VALUES(TEXT(digest)));
}

int64_t store_get_import(struct store *store, int64_t game, struct buf *pgn)
{
    struct rows rows = sql_query(store, "SELECT annotator, pgn FROM imports WHERE game = ?1",
                                 VALUES(NUMBER(game)));
    int64_t annotator = 0;

    if (rows_next(&rows)) {
        annotator = rows_number(&rows);
        buf_add_text(pgn, rows_text(&rows));
    }
    rows_end(&rows);
    return annotator;
}

void store_put_import(struct store *store, int64_t game, const char *digest, int64_t annotator,
                      const char *pgn)
{
    const struct sql_value *values =
        VALUES(NUMBER(game), TEXT(digest), NUMBER(annotator), TEXT(pgn));

    sql_change(store,
               "DELETE FROM remarks WHERE game = ?1"
               " AND author = (SELECT annotator FROM imports WHERE game = ?1)",
               values);
    sql_change(store,
               "INSERT INTO imports VALUES(?1, ?2, ?3, ?4)"
               " ON CONFLICT(game) DO UPDATE SET annotator = ?3, pgn = ?4",
               values);
}
