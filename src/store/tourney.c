#include "zchess/store/tourney.h"

#include "sql.h"
#include "zchess/base/memory.h"

#define COLUMNS                                                                                \
    "system, rounds, cycles, advance, automatic, half_bye, requests, tiebreaks, stage, round," \
    " finished, revision"
#define LISTED "NOT (deleted AND c.stage_group = 0)"

bool store_get_tourney(struct store *store, int64_t home, const char *section, struct tourney *out)
{
    struct rows rows =
        sql_query(store, "SELECT id, " COLUMNS " FROM tourneys WHERE home = ?1 AND section = ?2",
                  VALUES(NUMBER(home), TEXT(section)));
    struct tourney_rules *rules = &out->rules;

    if (!rows_next(&rows))
        return false;
    out->id = rows_number(&rows);
    rules->system = rows_enum(&rows, SYSTEM_SWISS);
    rules->rounds = rows_int(&rows);
    rules->cycles = rows_enum(&rows, 2);
    rules->advance = rows_int(&rows);
    rules->automatic = rows_enum(&rows, 1);
    rules->half_bye = rows_enum(&rows, 1);
    rules->requests = rows_int(&rows);
    text_copy(rules->tiebreaks, sizeof rules->tiebreaks, rows_text(&rows));
    out->stage = rows_int(&rows);
    out->round = rows_int(&rows);
    out->finished = rows_int(&rows);
    out->revision = rows_number(&rows);
    rows_end(&rows);
    return true;
}

void store_put_tourney(struct store *store, int64_t home, const char *section,
                       struct tourney *tourney)
{
    const struct tourney_rules *rules = &tourney->rules;

    sql_change(store,
               "REPLACE INTO tourneys(id, home, section, " COLUMNS ")"
               " VALUES(?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)",
               VALUES(ROW_ID(tourney->id), NUMBER(home), TEXT(section), NUMBER(rules->system),
                      NUMBER(rules->rounds), NUMBER(rules->cycles), NUMBER(rules->advance),
                      NUMBER(rules->automatic), NUMBER(rules->half_bye), NUMBER(rules->requests),
                      TEXT(rules->tiebreaks), NUMBER(tourney->stage), NUMBER(tourney->round),
                      NUMBER(tourney->finished), NUMBER(tourney->revision)));
    if (!tourney->id)
        tourney->id = sqlite3_last_insert_rowid(store->db);
}

void store_revise_tourney(struct store *store, int64_t tourney)
{
    sql_change(store, "UPDATE tourneys SET revision = revision + 1 WHERE id = ?1",
               VALUES(NUMBER(tourney)));
}

bool store_tourney_section(struct store *store, int64_t home, int64_t tourney,
                           char out[SECTION_BYTES])
{
    struct rows rows = sql_query(store, "SELECT section FROM tourneys WHERE home = ?1 AND id = ?2",
                                 VALUES(NUMBER(home), NUMBER(tourney)));
    bool found = rows_next(&rows);

    if (found)
        text_copy(out, SECTION_BYTES, rows_text(&rows));
    rows_end(&rows);
    return found;
}

struct competitors store_competitors(struct store *store, int64_t tourney, int stage)
{
    struct rows rows = sql_query(
        store,
        "SELECT player, stage_group, number, rating, withdrawn, name, deleted, banned"
        " FROM competitors c JOIN players ON id = player WHERE tourney = ?1 AND stage = ?2"
        " AND " LISTED " ORDER BY stage_group, number",
        VALUES(NUMBER(tourney), NUMBER(stage)));
    struct competitors all = {0};

    while (rows_next(&rows)) {
        struct competitor *row;

        all.rows = memory_grow(all.rows, all.count, sizeof *all.rows);
        row = &all.rows[all.count++];
        row->player = rows_number(&rows);
        row->group = rows_int(&rows);
        row->number = rows_int(&rows);
        row->rating = rows_int(&rows);
        row->withdrawn = rows_int(&rows);
        text_copy(row->name, sizeof row->name, rows_text(&rows));
        row->deleted = rows_int(&rows);
        row->banned = rows_int(&rows);
    }
    return all;
}

void store_put_competitor(struct store *store, int64_t tourney, int stage,
                          const struct competitor *competitor)
{
    sql_change(store, "REPLACE INTO competitors VALUES(?1, ?2, ?3, ?4, ?5, ?6, ?7)",
               VALUES(NUMBER(tourney), NUMBER(stage), NUMBER(competitor->player),
                      NUMBER(competitor->group), NUMBER(competitor->number),
                      NUMBER(competitor->rating), NUMBER(competitor->withdrawn)));
}

void store_drop_competitor(struct store *store, int64_t tourney, int stage, int64_t player)
{
    sql_change(store, "DELETE FROM competitors WHERE (tourney, stage, player) = (?1, ?2, ?3)",
               VALUES(NUMBER(tourney), NUMBER(stage), NUMBER(player)));
}

struct meetings store_meetings(struct store *store, int64_t tourney, int stage)
{
    struct rows rows =
        sql_query(store,
                  "SELECT m.round, m.white, m.black, game, bye, status = ?3, result, reason, ply"
                  " FROM meetings m LEFT JOIN games g ON g.id = game"
                  " JOIN competitors c ON (c.tourney, c.stage, player) = (?1, ?2, m.white)"
                  " JOIN players p ON p.id = player WHERE m.tourney = ?1 AND m.stage = ?2"
                  " AND " LISTED " ORDER BY m.round, game = 0, game",
                  VALUES(NUMBER(tourney), NUMBER(stage), NUMBER(GAME_ACTIVE)));
    struct meetings all = {0};

    while (rows_next(&rows)) {
        struct meeting *row;

        all.rows = memory_grow(all.rows, all.count, sizeof *all.rows);
        row = &all.rows[all.count++];
        row->round = rows_int(&rows);
        row->player[WHITE] = rows_number(&rows);
        row->player[BLACK] = rows_number(&rows);
        row->game = rows_number(&rows);
        row->bye = (enum outing_kind)rows_enum(&rows, OUTING_ABSENT);
        row->unfinished = rows_int(&rows);
        row->ending.result = (enum game_result)rows_enum(&rows, RESULT_DRAW);
        row->ending.reason = (enum game_reason)rows_enum(&rows, REASON_MOVE_RULE);
        row->ply = rows_int(&rows);
    }
    return all;
}

void store_put_meeting(struct store *store, int64_t tourney, int stage,
                       const struct meeting *meeting)
{
    sql_change(store, "REPLACE INTO meetings VALUES(?1, ?2, ?3, ?4, ?5, ?6, ?7)",
               VALUES(NUMBER(tourney), NUMBER(stage), NUMBER(meeting->round),
                      NUMBER(meeting->player[WHITE]), NUMBER(meeting->player[BLACK]),
                      NUMBER(meeting->game), NUMBER(meeting->bye)));
}

void store_drop_meeting(struct store *store, int64_t tourney, int stage,
                        const struct meeting *meeting)
{
    sql_change(store,
               "DELETE FROM meetings WHERE (tourney, stage, round, white) = (?1, ?2, ?3, ?4)",
               VALUES(NUMBER(tourney), NUMBER(stage), NUMBER(meeting->round),
                      NUMBER(meeting->player[WHITE])));
}

struct marks store_marks(struct store *store, int64_t tourney)
{
    struct rows rows =
        sql_query(store,
                  "SELECT player, other, p.name, o.name FROM tourney_marks"
                  " JOIN players p ON p.id = player LEFT JOIN players o ON o.id = other"
                  " WHERE tourney = ?1 AND NOT p.deleted AND NOT ifnull(o.deleted, 0)"
                  " ORDER BY p.name_key, o.name_key",
                  VALUES(NUMBER(tourney)));
    struct marks all = {0};

    while (rows_next(&rows)) {
        struct mark *row;

        all.rows = memory_grow(all.rows, all.count, sizeof *all.rows);
        row = &all.rows[all.count++];
        row->player = rows_number(&rows);
        row->other = rows_number(&rows);
        text_copy(row->name, sizeof row->name, rows_text(&rows));
        text_copy(row->other_name, sizeof row->other_name, rows_text(&rows));
    }
    return all;
}

bool store_set_mark(struct store *store, int64_t tourney, int64_t player, int64_t other, bool set)
{
    bool swap = other && other < player;

    return sql_change(
               store,
               set ? "INSERT OR IGNORE INTO tourney_marks VALUES(?1, ?2, ?3)"
                   : "DELETE FROM tourney_marks WHERE (tourney, player, other) = (?1, ?2, ?3)",
               VALUES(NUMBER(tourney), NUMBER(swap ? other : player),
                      NUMBER(swap ? player : other))) > 0;
}
