/* The games and players that a shared section's events have made. */
#include "zchess/store/league.h"

#include "sql.h"
#include "zchess/base/memory.h"
#include "zchess/rules/rating.h"

#include <string.h>

#define IS_REMOTE "origin GLOB '@*'"

bool store_get_tie(struct store *store, int64_t game, struct league_tie *out)
{
    struct rows rows = sql_query(
        store, "SELECT offer, pairing, white_rating, black_rating FROM net_games WHERE game = ?1",
        VALUES(NUMBER(game)));

    if (!rows_next(&rows))
        return false;
    out->game = game;
    text_copy(out->offer, sizeof out->offer, rows_text(&rows));
    text_copy(out->pairing, sizeof out->pairing, rows_text(&rows));
    out->rating[WHITE] = rows_int(&rows);
    out->rating[BLACK] = rows_int(&rows);
    rows_end(&rows);
    return true;
}

void store_put_tie(struct store *store, int64_t league, const struct league_tie *tie)
{
    sql_change(
        store,
        "INSERT INTO net_games VALUES(?1, ?2, ?3, ?4, nullif(?5, 0), nullif(?6, 0))"
        " ON CONFLICT(game) DO UPDATE SET pairing = ?4, white_rating = ?5, black_rating = ?6",
        VALUES(NUMBER(tie->game), NUMBER(league), TEXT(tie->offer), TEXT(tie->pairing),
               NUMBER(tie->rating[WHITE]), NUMBER(tie->rating[BLACK])));
}

#define FIND_TIED "SELECT game FROM net_games WHERE (league, offer) = (?1, ?2)"

int64_t store_find_tied(struct store *store, int64_t league, const char *offer, const char *pairing)
{
    return sql_number(store, pairing ? FIND_TIED " AND pairing = ?3" : FIND_TIED,
                      VALUES(NUMBER(league), TEXT(offer), TEXT(pairing)));
}

int64_t store_recovered_at(struct store *store, int64_t list, int64_t player)
{
    return sql_number(store,
                      "SELECT max(at) FROM ledger INDEXED BY ledger_game WHERE game IS NULL"
                      " AND (list, player, kind) = (?1, ?2, ?3)",
                      VALUES(NUMBER(list), NUMBER(player), NUMBER(LEDGER_RECOVERED)));
}

int64_t store_find_remote_player(struct store *store, const char *shown)
{
    struct buf key = {0};
    int64_t id;

    text_add_folded(&key, shown);
    id = sql_number(store, "SELECT id FROM players WHERE origin = upper(?1) AND name_key = ?2",
                    VALUES(TEXT(strrchr(shown, '@')), TEXT(buf_text(&key))));
    buf_free(&key);
    return id;
}

int64_t store_need_remote_player(struct store *store, const char *board, const char *name)
{
    char shown[NAME_BYTES];
    struct buf key = {0};

    text_format(shown, sizeof shown, "%s@%s", TEXT_START(name, NAME_BYTES - 1 - BOARD_ID_BYTES),
                board);
    text_add_folded(&key, shown);
    /* Their own board has judged their security level. */
    sql_change(store,
               "INSERT INTO players(origin, name, name_key, display, security, banned)"
               " VALUES('@' || ?1, ?2, ?3, ?4, ?5, 0)"
               " ON CONFLICT(origin, name_key) DO UPDATE SET name = ?2",
               VALUES(TEXT(board), TEXT(shown), TEXT(buf_text(&key)), NUMBER(DISPLAY_DETECT),
                      NUMBER(INT32_MAX)));
    buf_free(&key);
    return store_find_remote_player(store, shown);
}

bool store_remote_board(struct store *store, int64_t player, char out[BOARD_ID_BYTES])
{
    struct rows rows =
        sql_query(store, "SELECT substr(origin, 2) FROM players WHERE id = ?1 AND " IS_REMOTE,
                  VALUES(NUMBER(player)));

    text_copy(out, BOARD_ID_BYTES, rows_next(&rows) ? rows_text(&rows) : "");
    rows_end(&rows);
    return *out;
}

void store_put_person(struct store *store, int64_t league, const struct league_event *event,
                      int64_t player)
{
    sql_change(store,
               "INSERT INTO net_people VALUES(?1, ?2, ?3, ?4, ?5, ?6, ?7)"
               " ON CONFLICT(league, board, name) DO UPDATE SET rating = ?4, serial = ?5,"
               " event = ?6 WHERE (?5, ?6) > (serial, event)",
               VALUES(NUMBER(league), TEXT(event->board), TEXT(event->name), NUMBER(event->rating),
                      NUMBER(event->count), TEXT(event->id), ROW_ID(player)));
}

struct player_names store_remote_names(struct store *store, int64_t league)
{
    struct rows rows = sql_query(store,
                                 "SELECT id, name FROM players WHERE id IN (SELECT player FROM"
                                 " net_people WHERE league = ?1 AND rating) ORDER BY name_key",
                                 VALUES(NUMBER(league)));
    struct player_names names = {0};

    while (rows_next(&rows)) {
        struct player_name row = {.id = rows_number(&rows)};

        row.name = memory_copy_text(rows_text(&rows));
        names.rows = memory_grow(names.rows, names.count, sizeof row);
        names.rows[names.count++] = row;
    }
    return names;
}

struct people store_unannounced(struct store *store, int64_t league, const char *board,
                                int64_t list, int min_security)
{
    struct rows rows = sql_query(
        store,
        "SELECT name, max(now), max(serial) FROM ("
        "SELECT name, coalesce(rating, ?5) now, 0 was, 0 serial FROM players"
        " LEFT JOIN standings ON (list, player) = (?3, id) WHERE " PLAYS_HERE
        " AND NOT banned AND security >= ?4"
        " UNION ALL SELECT name, 0, rating, serial FROM net_people WHERE (league, board) = (?1, "
        "?2))"
        " GROUP BY name HAVING max(now) <> max(was)",
        VALUES(NUMBER(league), TEXT(board), NUMBER(list), NUMBER(min_security),
               NUMBER(RATING_START)));
    struct people people = {0};

    while (rows_next(&rows)) {
        struct person *row;

        people.rows = memory_grow(people.rows, people.count, sizeof *people.rows);
        row = &people.rows[people.count++];
        text_copy(row->name, sizeof row->name, rows_text(&rows));
        row->rating = rows_int(&rows);
        row->serial = rows_number(&rows);
    }
    return people;
}

#define SEAT_BOARD(side)                                                                 \
    "coalesce((SELECT substr(origin, 2) FROM players WHERE id = " side " AND " IS_REMOTE \
    "), (SELECT name FROM net_boards WHERE id = ?1))"
#define SEATS(side, other, win)                                                                    \
    "SELECT game, list, " side                                                                     \
    " AS who, " SEAT_BOARD(side) " AS side_board, result = " win                                   \
                                 " AS won, result = ?5 AS drew FROM net_games JOIN games ON id = " \
                                 "game WHERE league = ?1"                                          \
                                 " AND status = ?2 AND side_board <> " SEAT_BOARD(other)

struct league_scores store_league_scores(struct store *store, int64_t league, bool by_player)
{
    struct rows rows = sql_query(
        store,
        "SELECT side_board, (SELECT iif(" IS_REMOTE ", substr(name, 1, length(name) -"
        " length(origin)), name) FROM players WHERE id = who AND ?6), sum(won),"
        " sum(NOT won AND NOT drew), sum(drew), sum((SELECT sum(rating_after - rating_before)"
        " FROM ledger WHERE game = s.game AND player = who)), coalesce((SELECT max(rating) FROM"
        " net_people WHERE league = ?1 AND player = who AND rating),"
        " (SELECT rating FROM standings WHERE list = s.list AND player = who))"
        " FROM (" SEATS("white", "black", "?3") " UNION ALL " SEATS(
            "black", "white", "?4") ") s"
                                    " GROUP BY side_board, who * ?6 ORDER BY sum(2 * won + drew) "
                                    "DESC, count(*), 1, 2",
        VALUES(NUMBER(league), NUMBER(GAME_FINISHED), NUMBER(RESULT_WHITE_WINS),
               NUMBER(RESULT_BLACK_WINS), NUMBER(RESULT_DRAW), NUMBER(by_player)));
    struct league_scores scores = {0};

    while (rows_next(&rows)) {
        struct league_score *row;

        scores.rows = memory_grow(scores.rows, scores.count, sizeof *scores.rows);
        row = &scores.rows[scores.count++];
        text_copy(row->board, sizeof row->board, rows_text(&rows));
        text_copy(row->name, sizeof row->name, rows_text(&rows));
        row->score.wins = rows_int(&rows);
        row->score.losses = rows_int(&rows);
        row->score.draws = rows_int(&rows);
        row->gain = rows_int(&rows);
        row->rating = rows_int(&rows);
    }
    return scores;
}
