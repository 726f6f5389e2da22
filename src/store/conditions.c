#include "zchess/store/conditions.h"

#include "sql.h"

#include <string.h>

static void read_lines(struct store *store, const struct game *game, const char *text,
                       struct conditions *out)
{
    struct position from = game_position(game);
    struct fault fault;

    while (*text && out->count < CONDITIONS_MOST) {
        struct condition *line = &out->lines[out->count];
        size_t len = strcspn(text, "\n");

        /* The fault is not passed on, since it names a secret move. */
        if (condition_read(&from, text, len, line, &fault) != STATUS_OK || line->plies == 0) {
            sql_fail(store, "damaged: the conditional moves of game %lld", (long long)game->id);
            return;
        }
        out->count++;
        text += len + (text[len] == '\n');
    }
}

void store_get_conditions(struct store *store, const struct game *game, enum side side,
                          struct conditions *out)
{
    struct rows rows = sql_query(
        store, "SELECT lines FROM conditions WHERE (game, side, ply, takebacks) = (?1, ?2, ?3, ?4)",
        VALUES(NUMBER(game->id), NUMBER(side), NUMBER(game->ply), NUMBER(game->takebacks)));

    memset(out, 0, sizeof *out);
    if (rows_next(&rows))
        read_lines(store, game, rows_text(&rows), out);
    rows_end(&rows);
}

static void add_line(struct buf *out, struct position pos, const struct condition *line)
{
    char uci[UCI_BYTES];

    for (int i = 0; i < line->plies; i++) {
        buf_add_text(out, uci_write(&pos, line->moves[i], uci));
        buf_add_char(out, i + 1 < line->plies ? ' ' : '\n');
        position_play(&pos, line->moves[i]);
    }
}

void store_put_conditions(struct store *store, const struct game *game, enum side side,
                          const struct conditions *set)
{
    struct position from = game_position(game);
    struct buf text = {0};

    store_drop_conditions(store, game->id, side);
    for (size_t i = 0; i < set->count; i++)
        add_line(&text, from, &set->lines[i]);
    if (set->count > 0)
        sql_change(store, "INSERT INTO conditions VALUES(?1, ?2, ?3, ?4, ?5)",
                   VALUES(NUMBER(game->id), NUMBER(side), NUMBER(game->ply),
                          NUMBER(game->takebacks), TEXT(text.data)));
    buf_free(&text);
}

bool store_drop_conditions(struct store *store, int64_t game, enum side side)
{
    return sql_change(store, "DELETE FROM conditions WHERE (game, side) = (?1, ?2)",
                      VALUES(NUMBER(game), NUMBER(side))) > 0;
}
