#include "zchess/store/ratings.h"

#include "sql.h"
#include "zchess/base/memory.h"
#include "zchess/base/section.h"

#include <string.h>

#define SELECT_STANDING                                               \
    "SELECT player, name, rating, wins, losses, draws FROM standings" \
    " JOIN players ON id = player WHERE list = ?1 "

#define LISTED "AND +" PLAYS_HERE " "

static int64_t owner_of(int64_t home, const char *name)
{
    return strcmp(name, SECTION_DEFAULT) == 0 ? 0 : home;
}

int64_t store_find_list(struct store *store, int64_t home, const char *name)
{
    return sql_number(store, "SELECT id FROM rating_lists WHERE home = ?1 AND name = ?2",
                      VALUES(NUMBER(owner_of(home, name)), TEXT(name)));
}

int64_t store_need_list(struct store *store, int64_t home, const char *name)
{
    sql_change(store, "INSERT OR IGNORE INTO rating_lists(home, name) VALUES(?1, ?2)",
               VALUES(NUMBER(owner_of(home, name)), TEXT(name)));
    return store_find_list(store, home, name);
}

void store_post_entry(struct store *store, const struct ledger_entry *entry)
{
    const struct sql_value *values =
        VALUES(NUMBER(entry->list), NUMBER(entry->player), NUMBER(entry->after),
               NUMBER(entry->added.wins), NUMBER(entry->added.losses), NUMBER(entry->added.draws),
               NUMBER(entry->before), NUMBER(entry->kind), ROW_ID(entry->game), NUMBER(entry->at));

    sql_change(store,
               "INSERT INTO ledger(list, player, rating_after, wins, losses, draws, rating_before,"
               " kind, game, at) VALUES(?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
               values);
    sql_change(store, "UPDATE players SET revision = revision + 1 WHERE id = ?2", values);
    sql_change(store,
               "INSERT INTO standings(list, player, rating, wins, losses, draws, revision)"
               " VALUES(?1, ?2, ?3, ?4, ?5, ?6, (SELECT revision FROM players WHERE id = ?2))"
               " ON CONFLICT(list, player) DO UPDATE SET rating = ?3, wins = wins + ?4,"
               " losses = losses + ?5, draws = draws + ?6, revision = excluded.revision",
               values);
}

struct score store_game_score(struct store *store, int64_t game, int64_t player)
{
    struct rows rows = sql_query(
        store,
        "SELECT sum(wins), sum(losses), sum(draws) FROM ledger WHERE game = ?1 AND player = ?2",
        VALUES(NUMBER(game), NUMBER(player)));
    struct score score = {0};

    if (rows_next(&rows)) {
        score.wins = rows_int(&rows);
        score.losses = rows_int(&rows);
        score.draws = rows_int(&rows);
    }
    rows_end(&rows);
    return score;
}

static void read_standing(struct rows *rows, struct standing *out)
{
    out->player = rows_number(rows);
    text_copy(out->name, sizeof out->name, rows_text(rows));
    out->rating = rows_int(rows);
    out->score.wins = rows_int(rows);
    out->score.losses = rows_int(rows);
    out->score.draws = rows_int(rows);
    out->rank = 0;
}

bool store_get_standing(struct store *store, int64_t list, int64_t player, struct standing *out)
{
    struct rows rows =
        sql_query(store, SELECT_STANDING "AND player = ?2", VALUES(NUMBER(list), NUMBER(player)));

    if (!rows_next(&rows))
        return false;
    read_standing(&rows, out);
    rows_end(&rows);
    return true;
}

int store_rank(struct store *store, int64_t list, int rating)
{
    return (int)sql_number(store,
                           "SELECT count(*) + 1 FROM standings JOIN players ON id = player"
                           " WHERE list = ?1 AND rating > ?2 " LISTED,
                           VALUES(NUMBER(list), NUMBER(rating)));
}

struct standings store_standings(struct store *store, int64_t list)
{
    struct rows rows =
        sql_query(store, SELECT_STANDING LISTED "ORDER BY rating DESC, wins DESC, name_key",
                  VALUES(NUMBER(list)));
    struct standings all = {0};

    while (rows_next(&rows)) {
        struct standing *row;

        all.rows = memory_grow(all.rows, all.count, sizeof *all.rows);
        row = &all.rows[all.count++];
        read_standing(&rows, row);
        row->rank = all.count > 1 && row[-1].rating == row->rating ? row[-1].rank : (int)all.count;
    }
    return all;
}
