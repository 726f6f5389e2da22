#include "zchess/store/digest.h"

#include "ids.h"
#include "zchess/base/memory.h"

#define PLAYED_HERE " g.home = ?1 AND NOT imported AND " IN_SECTION_SET("?2")

enum {
    FIGHT_PLIES = 20
};

struct ids store_latest_games(struct store *store, int64_t home,
                              const struct section_names *sections, enum game_status status,
                              int64_t limit)
{
    struct buf set = sql_section_set(sections);
    struct ids ids =
        sql_ids(store,
                "SELECT id FROM games g WHERE" PLAYED_HERE
                " AND status = ?3 ORDER BY ended_at DESC, turn_at DESC, id DESC LIMIT ?4",
                VALUES(NUMBER(home), TEXT(buf_text(&set)), NUMBER(status), NUMBER(limit)));

    buf_free(&set);
    return ids;
}

int64_t store_best_game(struct store *store, int64_t home, const struct section_names *sections,
                        int64_t since)
{
    struct buf set = sql_section_set(sections);
    int64_t id = sql_number(
        store,
        "SELECT id FROM games g WHERE" PLAYED_HERE " AND status = ?3 AND ended_at >= ?4 AND ply > 0"
        " ORDER BY reason NOT IN (?5, ?6) DESC, ply >= ?7 DESC, result = ?8,"
        " (SELECT sum(rating_before) FROM (SELECT rating_before FROM ledger WHERE game = g.id"
        " ORDER BY id LIMIT 2)) DESC, id DESC LIMIT 1",
        VALUES(NUMBER(home), TEXT(buf_text(&set)), NUMBER(GAME_FINISHED), NUMBER(since),
               NUMBER(REASON_TIME), NUMBER(REASON_FORFEIT), NUMBER(FIGHT_PLIES),
               NUMBER(RESULT_DRAW)));

    buf_free(&set);
    return id;
}

struct climbers store_climbers(struct store *store, int64_t home,
                               const struct section_names *sections, int64_t since, int64_t limit)
{
    struct buf set = sql_section_set(sections);
    struct rows rows = sql_query(
        store,
        "SELECT p.name, r.name, gain, games, rating FROM"
        " (SELECT l.list, player, sum(rating_after - rating_before) gain,"
        " sum(wins + losses + draws) games FROM ledger l CROSS JOIN games g ON g.id = game"
        " WHERE at >= ?3 AND" PLAYED_HERE " GROUP BY 1, 2 HAVING gain > 0)"
        " JOIN standings USING(list, player) JOIN players p ON p.id = player"
        " JOIN rating_lists r ON r.id = list"
        " WHERE NOT deleted AND origin NOT GLOB '@*'"
        " ORDER BY gain DESC, rating DESC, name_key LIMIT ?4",
        VALUES(NUMBER(home), TEXT(buf_text(&set)), NUMBER(since), NUMBER(limit)));
    struct climbers all = {0};

    while (rows_next(&rows)) {
        struct climber *row;

        all.rows = memory_grow(all.rows, all.count, sizeof *all.rows);
        row = &all.rows[all.count++];
        text_copy(row->name, sizeof row->name, rows_text(&rows));
        text_copy(row->list, sizeof row->list, rows_text(&rows));
        row->gain = rows_int(&rows);
        row->games = rows_int(&rows);
        row->rating = rows_int(&rows);
    }
    buf_free(&set);
    return all;
}
