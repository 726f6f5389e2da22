#include "zchess/store/notebook.h"

#include "sql.h"
#include "zchess/base/memory.h"
#include "zchess/chess/typed.h"

#include <stdlib.h>
#include <string.h>

void notebook_free(struct notebook *notebook)
{
    for (size_t i = 0; i < notebook->count; i++) {
        history_free(&notebook->rows[i].line);
        free(notebook->rows[i].text);
    }
    free(notebook->rows);
    *notebook = (struct notebook){0};
}

static bool replay_line(const char *moves, struct history *line)
{
    while (*moves) {
        size_t len = strcspn(moves, " ");
        struct typed_move typed;

        if (typed_read(history_now(line), moves, len, &typed) != TYPED_OK)
            return false;
        history_push(line, typed.move);
        moves += len + strspn(moves + len, " ");
    }
    return true;
}

struct notebook store_notebook(struct store *store, int64_t player, int64_t game,
                               const struct position *start)
{
    struct rows rows = sql_query(
        store, "SELECT moves, text FROM notebook WHERE (player, game) = (?1, ?2) ORDER BY moves",
        VALUES(NUMBER(player), NUMBER(game)));
    struct notebook all = {0};
    bool sound = true;

    while (rows_next(&rows)) {
        struct notebook_entry *entry;

        all.rows = memory_grow(all.rows, all.count, sizeof *all.rows);
        entry = &all.rows[all.count++];
        history_init(&entry->line, start);
        sound &= replay_line(rows_text(&rows), &entry->line);
        entry->text = memory_copy_text(rows_text(&rows));
    }
    if (!sound)
        sql_fail(store, "damaged: a notebook of game %lld does not replay", (long long)game);
    return all;
}

int64_t store_count_entries(struct store *store, int64_t player, int64_t game)
{
    return sql_number(store, "SELECT count(*) FROM notebook WHERE (player, game) = (?1, ?2)",
                      VALUES(NUMBER(player), NUMBER(game)));
}

void store_put_entry(struct store *store, int64_t player, int64_t game, const struct history *line,
                     int plies, const char *text)
{
    struct buf moves = {0};
    char uci[UCI_BYTES];

    for (int i = 0; i < plies; i++)
        buf_printf(&moves, "%s%s", i > 0 ? " " : "",
                   uci_write(history_position(line, i), history_move(line, i), uci));
    sql_change(store,
               text ? "INSERT INTO notebook VALUES(?1, ?2, ?3, ?4)"
                      " ON CONFLICT(player, game, moves) DO UPDATE SET text = ?4"
                    : "DELETE FROM notebook WHERE (player, game, moves) = (?1, ?2, ?3)",
               VALUES(NUMBER(player), NUMBER(game), TEXT(buf_text(&moves)), TEXT(text)));
    buf_free(&moves);
}

void store_drop_notebooks(struct store *store, int64_t player)
{
    sql_change(store, "DELETE FROM notebook WHERE player = ?1", VALUES(NUMBER(player)));
}
