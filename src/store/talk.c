#include "zchess/store/talk.h"

#include "sql.h"
#include "zchess/base/memory.h"

#include <stdlib.h>

static struct remarks fetch_remarks(struct rows rows)
{
    struct remarks all = {0};

    while (rows_next(&rows)) {
        struct remark *row;

        all.rows = memory_grow(all.rows, all.count, sizeof *all.rows);
        row = &all.rows[all.count++];
        row->id = rows_number(&rows);
        row->game = rows_number(&rows);
        row->ply = rows_int(&rows);
        row->author = rows_number(&rows);
        row->author_name = memory_copy_text(rows_text(&rows));
        row->text = memory_copy_text(rows_text(&rows));
        row->at = rows_number(&rows);
        row->seen = rows_int(&rows);
    }
    return all;
}

void remarks_free(struct remarks *remarks)
{
    for (size_t i = 0; i < remarks->count; i++) {
        free(remarks->rows[i].author_name);
        free(remarks->rows[i].text);
    }
    free(remarks->rows);
    *remarks = (struct remarks){0};
}

void store_add_remark(struct store *store, enum remark_kind kind, int64_t game, int ply,
                      int64_t author, const char *text, int64_t at)
{
    sql_change(
        store,
        "INSERT INTO remarks(game, kind, ply, author, text, at, seen)"
        " VALUES(?1, ?2, ?3, ?4, ?5, ?6, 0)",
        VALUES(NUMBER(game), NUMBER(kind), NUMBER(ply), NUMBER(author), TEXT(text), NUMBER(at)));
}

struct remarks store_remarks(struct store *store, enum remark_kind kind, int64_t game)
{
    return fetch_remarks(sql_query(store,
                                   "SELECT r.id, game, ply, author, name, text, at, seen"
                                   " FROM remarks r JOIN players p ON p.id = author"
                                   " WHERE game = ?1 AND kind = ?2 ORDER BY r.id",
                                   VALUES(NUMBER(game), NUMBER(kind))));
}

int64_t store_count_remarks(struct store *store, enum remark_kind kind, int64_t game,
                            int64_t author)
{
    return sql_number(store,
                      "SELECT count(*) FROM remarks WHERE (game, kind, author) = (?1, ?2, ?3)",
                      VALUES(NUMBER(game), NUMBER(kind), NUMBER(author)));
}

void store_mark_messages(struct store *store, int64_t game, int64_t reader, int64_t last_id)
{
    sql_change(store,
               "UPDATE remarks SET seen = 1"
               " WHERE (game, kind, seen) = (?1, ?2, 0) AND author <> ?3 AND id <= ?4",
               VALUES(NUMBER(game), NUMBER(REMARK_MESSAGE), NUMBER(reader), NUMBER(last_id)));
}

bool store_has_unread(struct store *store, int64_t game, int64_t reader)
{
    return sql_number(
        store, "SELECT 1 FROM remarks WHERE (game, kind, seen) = (?1, ?2, 0) AND author <> ?3",
        VALUES(NUMBER(game), NUMBER(REMARK_MESSAGE), NUMBER(reader)));
}

void store_add_telegram(struct store *store, int64_t home, int64_t player, int64_t game,
                        const char *text, int64_t at)
{
    sql_change(
        store,
        "INSERT INTO telegrams(home, player, game, text, at, seen) SELECT ?1, ?2, ?3, ?4, ?5, 0"
        " WHERE NOT EXISTS(SELECT 1 FROM players WHERE id = ?2 AND origin GLOB '@*')",
        VALUES(NUMBER(home), NUMBER(player), ROW_ID(game), TEXT(text), NUMBER(at)));
}

struct remarks store_telegrams(struct store *store, int64_t home, int64_t player,
                               int64_t seen_limit)
{
    return fetch_remarks(
        sql_query(store,
                  "SELECT id, game, 0, 0, '', text, at, seen FROM telegrams"
                  " WHERE player = ?2 AND home = ?1 AND (seen = 0 OR id IN"
                  " (SELECT id FROM telegrams WHERE (player, home, seen) = (?2, ?1, 1)"
                  " ORDER BY id DESC LIMIT ?3)) ORDER BY id",
                  VALUES(NUMBER(home), NUMBER(player), NUMBER(seen_limit))));
}

void store_mark_telegrams(struct store *store, int64_t home, int64_t player, int64_t last_id)
{
    sql_change(
        store,
        "UPDATE telegrams SET seen = 1 WHERE (player, home, seen) = (?2, ?1, 0) AND id <= ?3",
        VALUES(NUMBER(home), NUMBER(player), NUMBER(last_id)));
}
