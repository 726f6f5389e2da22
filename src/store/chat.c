#include "zchess/store/chat.h"

#include "sql.h"
#include "zchess/base/memory.h"
#include "zchess/store/talk.h"

#include <stdlib.h>

#define IN_ROOM "(home, kind, room) = (?1, ?2, ?3)"

void chat_free(struct chat *chat)
{
    for (size_t i = 0; i < chat->count; i++) {
        free(chat->rows[i].author_name);
        free(chat->rows[i].text);
    }
    free(chat->rows);
    *chat = (struct chat){0};
}

void store_add_chat(struct store *store, int64_t home, struct chat_room room, int64_t author,
                    const char *text, int64_t at, int kept)
{
    sql_change(
        store,
        "INSERT INTO chat(home, kind, room, author, text, at) VALUES(?1, ?2, ?3, ?4, ?5, ?6)",
        VALUES(NUMBER(home), NUMBER(room.kind), NUMBER(room.number), NUMBER(author), TEXT(text),
               NUMBER(at)));
    sql_change(store,
               "DELETE FROM chat WHERE " IN_ROOM " AND id <="
               " (SELECT id FROM chat WHERE " IN_ROOM " ORDER BY id DESC LIMIT 1 OFFSET ?4)",
               VALUES(NUMBER(home), NUMBER(room.kind), NUMBER(room.number), NUMBER(kept)));
}

static void read_lines(struct rows rows, enum chat_kind kind, struct chat *all)
{
    while (rows_next(&rows)) {
        struct chat_line *line;

        all->rows = memory_grow(all->rows, all->count, sizeof *all->rows);
        line = &all->rows[all->count++];
        line->id = rows_number(&rows);
        line->kind = kind;
        line->author = rows_number(&rows);
        line->author_name = memory_copy_text(rows_text(&rows));
        line->text = memory_copy_text(rows_text(&rows));
        line->at = rows_number(&rows);
    }
}

static int by_id(const void *a, const void *b)
{
    return ((const struct chat_line *)a)->id < ((const struct chat_line *)b)->id ? -1 : 1;
}

struct chat store_chat(struct store *store, int64_t home, const struct chat_room *rooms,
                       size_t room_count, int64_t reader, int64_t after, int most)
{
    struct chat all = {0};

    store_read_begin(store);
    for (size_t i = 0; i < room_count; i++)
        read_lines(
            sql_query(store,
                      "SELECT id, author, (SELECT name FROM players WHERE id = author), text,"
                      " at FROM chat WHERE " IN_ROOM " AND id > ?4 AND NOT EXISTS"
                      " (SELECT 1 FROM ignores WHERE (player, ignored) = (?5, author))"
                      " ORDER BY id DESC LIMIT ?6",
                      VALUES(NUMBER(home), NUMBER(rooms[i].kind), NUMBER(rooms[i].number),
                             NUMBER(after), NUMBER(reader), NUMBER(most))),
            rooms[i].kind, &all);
    store_read_end(store);
    if (all.count > 1)
        qsort(all.rows, all.count, sizeof *all.rows, by_id);
    return all;
}

int64_t store_last_chat(struct store *store)
{
    return sql_number(store, "SELECT max(id) FROM chat", NULL);
}

int64_t store_count_chat(struct store *store, int64_t author, int64_t game, int64_t from,
                         int64_t to)
{
    return sql_number(
        store,
        "SELECT (SELECT count(*) FROM chat WHERE author = ?1 AND at BETWEEN ?2 AND ?3) +"
        " (SELECT count(*) FROM remarks"
        " WHERE (game, kind, author) = (?4, ?5, ?1) AND at BETWEEN ?2 AND ?3)",
        VALUES(NUMBER(author), NUMBER(from), NUMBER(to), NUMBER(game), NUMBER(REMARK_MESSAGE)));
}

void store_set_ignored(struct store *store, int64_t player, int64_t other, bool ignored)
{
    sql_change(store,
               ignored ? "INSERT OR IGNORE INTO ignores VALUES(?1, ?2)"
                       : "DELETE FROM ignores WHERE (player, ignored) = (?1, ?2)",
               VALUES(NUMBER(player), NUMBER(other)));
}

bool store_ignores(struct store *store, int64_t player, int64_t other)
{
    return sql_number(store, "SELECT 1 FROM ignores WHERE (player, ignored) = (?1, ?2)",
                      VALUES(NUMBER(player), NUMBER(other)));
}

struct player_names store_ignored(struct store *store, int64_t player)
{
    struct rows rows = sql_query(store,
                                 "SELECT id, name FROM ignores JOIN players ON id = ignored"
                                 " WHERE player = ?1 ORDER BY name_key",
                                 VALUES(NUMBER(player)));
    struct player_names all = {0};

    for (; rows_next(&rows); all.count++) {
        all.rows = memory_grow(all.rows, all.count, sizeof *all.rows);
        all.rows[all.count].id = rows_number(&rows);
        all.rows[all.count].name = memory_copy_text(rows_text(&rows));
    }
    return all;
}
