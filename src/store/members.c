#include "zchess/store/members.h"

#include "ids.h"
#include "zchess/base/memory.h"
#include "zchess/rules/game.h"

#include <stdlib.h>

/* A player from before there were tags has the id for one. */
#define SELECT_MEMBER                                                                       \
    "SELECT id, coalesce(tag, id), p.revision, s.revision, rating, wins, losses, draws,"    \
    " security, last_on, display, skip_opening, banned, deleted, name_cut, name, host_user" \
    " FROM players p LEFT JOIN standings s ON list = ?1 AND player = id WHERE +origin = '' "

struct member *members_add(struct members *members)
{
    members->rows = memory_grow(members->rows, members->count, sizeof *members->rows);
    return &members->rows[members->count++];
}

void members_free(struct members *members)
{
    for (size_t i = 0; i < members->count; i++) {
        free(members->rows[i].name);
        free(members->rows[i].host_user);
    }
    free(members->rows);
    *members = (struct members){0};
}

static void read_figures(struct rows *rows, struct member *out)
{
    *out = (struct member){.id = rows_number(rows)};
    out->tag = rows_number(rows);
    out->revision = rows_number(rows);
    out->standing_revision = rows_number(rows);
    out->rating = rows_int(rows);
    out->score.wins = rows_int(rows);
    out->score.losses = rows_int(rows);
    out->score.draws = rows_int(rows);
    out->security = rows_number(rows);
    out->last_on = rows_number(rows);
    out->display = (enum display)rows_enum(rows, DISPLAY_READER);
    out->skip_opening = rows_int(rows);
    out->banned = rows_int(rows);
    out->deleted = rows_int(rows);
    out->name_cut = rows_int(rows);
}

static void add_members(struct rows rows, struct members *out)
{
    while (rows_next(&rows)) {
        struct member *member = members_add(out);

        read_figures(&rows, member);
        member->name = memory_copy_text(rows_text(&rows));
        member->host_user = memory_copy_text(rows_text(&rows));
    }
}

struct members store_members(struct store *store, int64_t list, bool everyone)
{
    struct members all = {0};

    add_members(sql_query(store,
                          everyone ? SELECT_MEMBER "ORDER BY id"
                                   : SELECT_MEMBER "AND list = ?1 ORDER BY player",
                          VALUES(NUMBER(list))),
                &all);
    return all;
}

void store_add_member(struct store *store, int64_t list, int64_t player, struct members *out)
{
    add_members(sql_query(store, SELECT_MEMBER "AND id = ?2", VALUES(NUMBER(list), NUMBER(player))),
                out);
}

void store_add_game_members(struct store *store, int64_t game, char *list_name, size_t size,
                            struct members *out)
{
    struct rows rows = sql_query(store, "SELECT list, white, black FROM games WHERE id = ?1",
                                 VALUES(NUMBER(game)));
    int64_t list;

    if (!rows_next(&rows))
        return;
    list = rows_number(&rows);
    store_list_name(store, list, list_name, size);
    for (int side = 0; side < SIDE_COUNT; side++)
        store_add_member(store, list, rows_number(&rows), out);
    rows_end(&rows);
}

static bool fetch_figures(struct rows rows, struct member *out)
{
    if (!rows_next(&rows))
        return false;
    read_figures(&rows, out);
    rows_end(&rows);
    return true;
}

bool store_find_member(struct store *store, int64_t list, const struct member *like,
                       struct member *out)
{
    const struct sql_value *values = VALUES(NUMBER(list), NUMBER(like->tag), NUMBER(like->id));

    return fetch_figures(
               sql_query(store, SELECT_MEMBER "AND id = ?3 AND coalesce(tag, id) = ?2", values),
               out) ||
           fetch_figures(sql_query(store, SELECT_MEMBER "AND tag = ?2", values), out);
}

int64_t store_revive_member(struct store *store, const struct member *like, int64_t ids_in_use)
{
    sql_change(store,
               "INSERT INTO players(id, tag, name) VALUES(CASE WHEN ?1 IN (SELECT id FROM players)"
               " THEN max(?3, (SELECT max(id) FROM players)) + 1 ELSE ?1 END, ?2, '')",
               VALUES(NUMBER(like->id), NUMBER(like->tag), NUMBER(ids_in_use)));
    return sqlite3_last_insert_rowid(store->db);
}

void store_release_name(struct store *store, int64_t player)
{
    sql_change(store, "UPDATE players SET name_key = NULL WHERE id = ?1", VALUES(NUMBER(player)));
}

void store_set_revisions(struct store *store, int64_t list, const struct member *member)
{
    const struct sql_value *values = VALUES(NUMBER(member->id), NUMBER(member->revision),
                                            NUMBER(member->standing_revision), NUMBER(list));

    sql_change(store, "UPDATE players SET revision = ?2 WHERE id = ?1", values);
    sql_change(store, "UPDATE standings SET revision = ?3 WHERE list = ?4 AND player = ?1", values);
}

bool store_list_name(struct store *store, int64_t list, char *name, size_t size)
{
    return rows_only_text(
        sql_query(store, "SELECT name FROM rating_lists WHERE id = ?1", VALUES(NUMBER(list))), name,
        size);
}

struct ids store_lists_of(struct store *store, int64_t home, int64_t player)
{
    return sql_ids(store,
                   "SELECT id FROM rating_lists CROSS JOIN standings ON list = id"
                   " WHERE home = ?1 AND player = ?2",
                   VALUES(NUMBER(home), NUMBER(player)));
}

struct ids store_unfinished_games_of(struct store *store, int64_t player)
{
    return sql_ids(store,
                   "SELECT id FROM games WHERE white = ?1 AND status IN (?2, ?3) UNION"
                   " SELECT id FROM games WHERE black = ?1 AND status IN (?2, ?3)",
                   VALUES(NUMBER(player), NUMBER(GAME_OPEN), NUMBER(GAME_ACTIVE)));
}

int64_t store_home_of_game(struct store *store, int64_t game)
{
    return sql_number(store, "SELECT home FROM games WHERE id = ?1", VALUES(NUMBER(game)));
}

struct ids store_home_ids(struct store *store)
{
    return sql_ids(store, "SELECT id FROM homes ORDER BY id", NULL);
}

char *store_home_path(struct store *store, int64_t home)
{
    struct rows rows =
        sql_query(store, "SELECT path FROM homes WHERE id = ?1", VALUES(NUMBER(home)));
    char *path = memory_copy_text(rows_next(&rows) ? rows_text(&rows) : "");

    rows_end(&rows);
    return path;
}

/* A game between boards comes back from the others, and has its own way to count once. */
#define AND_IS_LOCAL " AND id NOT IN (SELECT game FROM net_games)"

bool store_spare_game(struct store *store, int64_t list, int64_t player, const struct member *line)
{
    return sql_change(
               store,
               "UPDATE games SET unrated = 1 WHERE id = ?1 AND list = ?2 AND NOT unrated"
               " AND ?3 IN (white, black) AND created_at <= ?4"
               " AND NOT EXISTS (SELECT 1 FROM ledger WHERE game = ?1)" AND_IS_LOCAL,
               VALUES(NUMBER(line->game), NUMBER(list), NUMBER(player), NUMBER(line->game_at))) > 0;
}

struct ids store_games_in_doubt(struct store *store, int64_t home, int64_t since)
{
    return sql_ids(
        store,
        "WITH back AS (SELECT list, player FROM ledger WHERE kind = ?3 AND at >= ?4)"
        " SELECT id FROM games WHERE status = ?1 AND home = ?2 AND NOT unrated" AND_IS_LOCAL
        " AND (list, white) IN back AND (list, black) IN back ORDER BY section, id",
        VALUES(NUMBER(GAME_ACTIVE), NUMBER(home), NUMBER(LEDGER_RECOVERED), NUMBER(since)));
}

bool store_take_edit(struct store *store, int64_t list, uint32_t stamp, int64_t number, int field,
                     const char *value)
{
    return sql_change(
               store,
               "INSERT INTO taken_edits VALUES(?1, ?2, ?3, ?4, ?5)"
               " ON CONFLICT DO UPDATE SET value = ?5 WHERE value <> ?5",
               VALUES(NUMBER(list), NUMBER(stamp), NUMBER(number), NUMBER(field), TEXT(value))) > 0;
}
