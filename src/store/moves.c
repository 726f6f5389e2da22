#include "zchess/store/games.h"

#include "sql.h"
#include "zchess/chess/typed.h"

#include <string.h>

static bool replay(struct store *store, const struct game *game, struct history *history)
{
    struct rows rows =
        sql_query(store, "SELECT uci FROM moves WHERE game = ?1 AND ply > ?2 ORDER BY ply",
                  VALUES(NUMBER(game->id), NUMBER(history->plies)));
    char fen[FEN_BYTES];

    while (rows_next(&rows)) {
        const char *uci = rows_text(&rows);
        struct typed_move typed;

        if (typed_read(history_now(history), uci, strlen(uci), &typed) != TYPED_OK) {
            rows_end(&rows);
            return false;
        }
        history_push(history, typed.move);
    }
    return history->plies == game->ply &&
           strcmp(fen_write(history_now(history), fen), game->fen) == 0;
}

void store_get_later_moves(struct store *store, const struct game *game, struct history *history)
{
    if (!replay(store, game, history))
        sql_fail(store, "damaged: game %lld does not replay after ply %d", (long long)game->id,
                 history->plies);
}

void store_get_history(struct store *store, const struct game *game, struct history *out)
{
    struct position start = position_start();
    struct fault fault;

    if (game->start_fen[0] && fen_read(game->start_fen, strlen(game->start_fen), game->chess960,
                                       &start, &fault) != STATUS_OK)
        sql_fail(store, "damaged: the start of game %lld: %s", (long long)game->id, fault.text);
    history_init(out, &start);
    store_get_later_moves(store, game, out);
}

void store_add_move(struct store *store, int64_t game, const struct history *history, int64_t at)
{
    int index = history->plies - 1;
    char uci[UCI_BYTES];

    uci_write(history_position(history, index), history_move(history, index), uci);
    sql_change(store, "INSERT INTO moves VALUES(?1, ?2, ?3, ?4)",
               VALUES(NUMBER(game), NUMBER(history->plies), TEXT(uci), NUMBER(at)));
}

void store_cut_moves(struct store *store, int64_t game, int plies)
{
    const struct sql_value *values = VALUES(NUMBER(game), NUMBER(plies));

    sql_change(store, "DELETE FROM moves WHERE game = ?1 AND ply > ?2", values);
    sql_change(store, "UPDATE remarks SET ply = ?2 WHERE game = ?1 AND ply > ?2", values);
}
