#include "zchess/store/archive.h"

#include "ids.h"
#include "zchess/base/memory.h"

struct ids store_played_games(struct store *store, int64_t home,
                              const struct section_names *sections)
{
    struct buf set = sql_section_set(sections);
    struct ids ids = sql_ids(
        store,
        "SELECT id FROM games WHERE home = ?1 AND +status IN (?3, ?4) AND " IN_SECTION_SET(
            "?2") " ORDER BY id",
        VALUES(NUMBER(home), TEXT(buf_text(&set)), NUMBER(GAME_ACTIVE), NUMBER(GAME_FINISHED)));

    buf_free(&set);
    return ids;
}

bool store_played_result(struct store *store, int64_t home, const struct section_names *sections,
                         int64_t game, enum game_result *result)
{
    struct rows rows = sql_query(
        store,
        "SELECT section, result FROM games WHERE id = ?2 AND home = ?1 AND status IN (?3, ?4)",
        VALUES(NUMBER(home), NUMBER(game), NUMBER(GAME_ACTIVE), NUMBER(GAME_FINISHED)));
    bool played = rows_next(&rows) && section_is_listed(sections, rows_text(&rows));

    if (played)
        *result = (enum game_result)rows_enum(&rows, RESULT_DRAW);
    rows_end(&rows);
    return played;
}

struct rating_history store_rating_history(struct store *store, int64_t list, int64_t player)
{
    struct rows rows = sql_query(
        store, "SELECT at, rating_after FROM ledger WHERE list = ?1 AND player = ?2 ORDER BY id",
        VALUES(NUMBER(list), NUMBER(player)));
    struct rating_history history = {0};

    while (rows_next(&rows)) {
        history.rows = memory_grow(history.rows, history.count, sizeof *history.rows);
        history.rows[history.count].at = rows_number(&rows);
        history.rows[history.count++].rating = rows_int(&rows);
    }
    return history;
}

struct rivals store_rivals(struct store *store, int64_t home, const struct section_names *sections,
                           int64_t player)
{
    struct buf set = sql_section_set(sections);
    struct rows rows = sql_query(
        store,
        "SELECT rival, name, sum(result = win), sum(result NOT IN (win, ?7)), sum(result = ?7) FROM"
        " (SELECT black rival, ?5 win, result, home, section FROM games WHERE white = ?3 AND "
        "status = ?4"
        " UNION ALL SELECT white, ?6, result, home, section FROM games WHERE black = ?3 AND status "
        "= ?4)"
        " JOIN players ON id = rival WHERE home = ?1 AND " IN_SECTION_SET(
            "?2") " GROUP BY rival ORDER BY count(*) DESC, name_key",
        VALUES(NUMBER(home), TEXT(buf_text(&set)), NUMBER(player), NUMBER(GAME_FINISHED),
               NUMBER(RESULT_WHITE_WINS), NUMBER(RESULT_BLACK_WINS), NUMBER(RESULT_DRAW)));
    struct rivals rivals = {0};

    while (rows_next(&rows)) {
        struct rival *rival;

        rivals.rows = memory_grow(rivals.rows, rivals.count, sizeof *rivals.rows);
        rival = &rivals.rows[rivals.count++];
        rival->player = rows_number(&rows);
        text_copy(rival->name, sizeof rival->name, rows_text(&rows));
        rival->score.wins = rows_int(&rows);
        rival->score.losses = rows_int(&rows);
        rival->score.draws = rows_int(&rows);
    }
    buf_free(&set);
    return rivals;
}
