#include "zchess/store/games.h"

#include "due.h"
#include "ids.h"
#include "zchess/base/memory.h"
#include "zchess/store/teams.h"

/* Setting a column rewrites its indexes and checks its references, even if it keeps its value. So
 * those that have either come last, and play leaves them out. */
#define PLAIN_COLUMNS                                                                            \
    "section, creator, colours_by_lot, result, reason, start_fen, fen, ply, takebacks, awaited," \
    " draw_offer, takeback_request, created_at, started_at, turn_at, extra_seconds, unrated,"    \
    " imported, chess960, stage, stage_group, round, clock_seconds, increment, delay,"           \
    " clock_state, white_ms, black_ms, since_boot, since_ms, present, rematch,"                  \
    " bank_days, bank_moves, bank_increment, white_bank, black_bank, leave_barred, white_leave," \
    " black_leave"
#define PLAIN_PLACES                                                                             \
    "?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, "   \
    "?22, ?23, ?24, ?25, ?26, ?27, ?28, ?29, ?30, ?31, ?32, ?33, ?34, ?35, ?36, ?37, ?38, ?39, " \
    "?40, ?41, ?42"
#define COLUMNS PLAIN_COLUMNS ", list, white, black, status, ended_at"
#define PLACES PLAIN_PLACES ", ?43, ?44, ?45, ?46, ?47"
#define UPDATE(columns, places) \
    "UPDATE games SET (" columns ") = (" places ") WHERE home = ?1 AND id = ?2"

#define SEAT_NAME(side) ", (SELECT name FROM players WHERE id = g." side ")"
/* A game's rating is its first entry; any later ones are corrections. */
#define SEAT_ENTRIES(side, value) \
    "(SELECT " value " FROM ledger WHERE game = g.id AND player = g." side
#define SEAT_BEFORE(side) SEAT_ENTRIES(side, "rating_before") " ORDER BY id)"
#define SEAT_CHANGE(side) SEAT_ENTRIES(side, "sum(rating_after - rating_before)") ")"
#define SEAT_NOW(side) "(SELECT rating FROM standings WHERE list = g.list AND player = g." side ")"
#define SEAT_AGREED(side) "(SELECT " side "_rating FROM net_games WHERE game = g.id)"
#define SEAT_RATINGS(side) \
    ", " SEAT_BEFORE(side) ", " SEAT_CHANGE(side) ", " SEAT_NOW(side) ", " SEAT_AGREED(side)

#define GAME_COLUMNS "id, " COLUMNS SEAT_NAME("white") SEAT_NAME("black")
#define RATING_COLUMNS SEAT_RATINGS("white") SEAT_RATINGS("black")

#define CLOCK_VALUES(clocks)                                                      \
    NUMBER((clocks).control.seconds), NUMBER((clocks).control.increment_seconds), \
        NUMBER((clocks).control.delay_seconds), NUMBER((clocks).state),           \
        NUMBER((clocks).left_ms[WHITE]), NUMBER((clocks).left_ms[BLACK]),         \
        NUMBER((clocks).since.boot), NUMBER((clocks).since.ms), NUMBER((clocks).present)

#define POSTAL_VALUES(game)                                                                     \
    NUMBER((game)->bank.days), NUMBER((game)->bank.moves), NUMBER((game)->bank.increment_days), \
        NUMBER((game)->bank.left_seconds[WHITE]), NUMBER((game)->bank.left_seconds[BLACK]),     \
        NUMBER((game)->leave_barred), NUMBER((game)->leave_until[WHITE]),                       \
        NUMBER((game)->leave_until[BLACK])

static void read_postal(struct rows *rows, struct game *out)
{
    out->bank.days = rows_int(rows);
    out->bank.moves = rows_int(rows);
    out->bank.increment_days = rows_int(rows);
    out->bank.left_seconds[WHITE] = rows_number(rows);
    out->bank.left_seconds[BLACK] = rows_number(rows);
    out->leave_barred = rows_int(rows);
    out->leave_until[WHITE] = rows_number(rows);
    out->leave_until[BLACK] = rows_number(rows);
}

static void read_clocks(struct rows *rows, struct clocks *out)
{
    out->control.seconds = rows_int(rows);
    out->control.increment_seconds = rows_int(rows);
    out->control.delay_seconds = rows_int(rows);
    out->state = (enum clocks_state)rows_enum(rows, CLOCKS_ADJOURNED);
    out->left_ms[WHITE] = rows_number(rows);
    out->left_ms[BLACK] = rows_number(rows);
    out->since.boot = rows_number(rows);
    out->since.ms = rows_number(rows);
    out->present = rows_number(rows);
}

static void read_game(struct rows *rows, bool with_ratings, struct game *out)
{
    *out = (struct game){.id = rows_number(rows)};
    text_copy(out->section, sizeof out->section, rows_text(rows));
    out->creator = rows_number(rows);
    out->colours_by_lot = rows_int(rows);
    out->ending.result = (enum game_result)rows_enum(rows, RESULT_DRAW);
    out->ending.reason = (enum game_reason)rows_enum(rows, REASON_MOVE_RULE);
    text_copy(out->start_fen, sizeof out->start_fen, rows_text(rows));
    text_copy(out->fen, sizeof out->fen, rows_text(rows));
    out->ply = rows_int(rows);
    out->takebacks = rows_int(rows);
    out->awaited = rows_number(rows);
    out->draw_offer = rows_number(rows);
    out->takeback_request = rows_number(rows);
    out->created_at = rows_number(rows);
    out->started_at = rows_number(rows);
    out->turn_at = rows_number(rows);
    out->extra_seconds = rows_number(rows);
    out->unrated = rows_int(rows);
    out->imported = rows_int(rows);
    out->chess960 = rows_int(rows);
    out->place.stage = rows_int(rows);
    out->place.group = rows_int(rows);
    out->place.round = rows_int(rows);
    read_clocks(rows, &out->clocks);
    out->rematch = rows_number(rows);
    read_postal(rows, out);
    out->rating_list = rows_number(rows);
    out->seat[WHITE].player = rows_number(rows);
    out->seat[BLACK].player = rows_number(rows);
    out->status = (enum game_status)rows_enum(rows, GAME_CANCELLED);
    out->ended_at = rows_number(rows);
    for (int side = 0; side < SIDE_COUNT; side++)
        text_copy(out->seat[side].name, NAME_BYTES, rows_text(rows));
    for (int side = 0; with_ratings && side < SIDE_COUNT; side++) {
        int before = rows_int(rows);
        int change = rows_int(rows);
        int present = rows_int(rows);
        int agreed = rows_int(rows);

        out->seat[side].rating = agreed ? agreed : before ? before : present;
        out->seat[side].rating_after = before ? out->seat[side].rating + change : 0;
    }
    store_read_teams(rows->store, out);
}

bool store_get_game(struct store *store, int64_t home, int64_t id, struct game *out)
{
    struct rows rows = sql_query(
        store, "SELECT " GAME_COLUMNS RATING_COLUMNS " FROM games g WHERE home = ?1 AND id = ?2",
        VALUES(NUMBER(home), NUMBER(id)));

    if (!rows_next(&rows))
        return false;
    read_game(&rows, true, out);
    rows_end(&rows);
    return true;
}

static void write_game(struct store *store, const char *sql, int64_t home, const struct game *game)
{
    sql_change(store, sql,
               VALUES(NUMBER(home), NUMBER(game->id), TEXT(game->section), NUMBER(game->creator),
                      NUMBER(game->colours_by_lot), NUMBER(game->ending.result),
                      NUMBER(game->ending.reason), TEXT(game->start_fen), TEXT(game->fen),
                      NUMBER(game->ply), NUMBER(game->takebacks), NUMBER(game->awaited),
                      NUMBER(game->draw_offer), NUMBER(game->takeback_request),
                      NUMBER(game->created_at), NUMBER(game->started_at), NUMBER(game->turn_at),
                      NUMBER(game->extra_seconds), NUMBER(game->unrated), NUMBER(game->imported),
                      NUMBER(game->chess960), NUMBER(game->place.stage), NUMBER(game->place.group),
                      NUMBER(game->place.round), CLOCK_VALUES(game->clocks), NUMBER(game->rematch),
                      POSTAL_VALUES(game), ROW_ID(game->rating_list),
                      ROW_ID(game->seat[WHITE].player), ROW_ID(game->seat[BLACK].player),
                      NUMBER(game->status), NUMBER(game->ended_at)));
}

void store_put_game(struct store *store, int64_t home, struct game *game)
{
    write_game(store,
               game->id ? UPDATE(COLUMNS, PLACES)
                        : "INSERT INTO games(home, " COLUMNS ") VALUES(?1, " PLACES ")",
               home, game);
    if (!game->id)
        game->id = sqlite3_last_insert_rowid(store->db);
}

void store_update_game(struct store *store, int64_t home, const struct game *game,
                       const struct game *before)
{
    bool plain = game->rating_list == before->rating_list &&
                 game->seat[WHITE].player == before->seat[WHITE].player &&
                 game->seat[BLACK].player == before->seat[BLACK].player &&
                 game->status == before->status && game->ended_at == before->ended_at;

    write_game(store, plain ? UPDATE(PLAIN_COLUMNS, PLAIN_PLACES) : UPDATE(COLUMNS, PLACES), home,
               game);
}

/* Adds nothing when `statuses` is 0. */
static void add_statuses(struct buf *sql, unsigned statuses)
{
    const char *comma = "";

    if (!statuses)
        return;
    buf_add_text(sql, " AND status IN (");
    for (int status = GAME_OPEN; status <= GAME_CANCELLED; status++) {
        if (statuses & GAME_STATUS_BIT(status)) {
            buf_printf(sql, "%s%d", comma, status);
            comma = ", ";
        }
    }
    buf_add_char(sql, ')');
}

/* Only the conditions in use are written out, so that SQLite can choose an index for them. */
static void add_conditions(struct buf *sql, const struct game_filter *filter)
{
    buf_add_text(sql, " FROM games g WHERE home = ?1 AND " IN_SECTION_SET("?2"));
    if (filter->section)
        buf_add_text(sql, " AND section = ?3");
    /* Given an OR of the two colours, SQLite would go by status, through everyone's games. */
    if (filter->player) {
        buf_add_text(sql, " AND id IN (SELECT id FROM games WHERE white = ?4");
        add_statuses(sql, filter->statuses);
        buf_add_text(sql, " UNION ALL SELECT id FROM games WHERE black = ?4");
        add_statuses(sql, filter->statuses);
        buf_printf(sql,
                   " UNION ALL SELECT id FROM teammates CROSS JOIN games ON id = game"
                   " WHERE player = ?4 AND (role = %d OR (role = %d AND ended_at = 0))",
                   ROLE_MEMBER, ROLE_INVITED);
        add_statuses(sql, filter->statuses);
        buf_add_char(sql, ')');
    } else {
        add_statuses(sql, filter->statuses);
    }
    if (filter->ended_since)
        buf_add_text(sql, " AND (ended_at = 0 OR ended_at >= ?5)");
    if (filter->joinable_by)
        buf_printf(sql,
                   " AND status = %d AND creator <> ?6 AND awaited IN (0, ?6)"
                   " AND NOT (SELECT banned FROM players WHERE id = creator)"
                   " AND NOT EXISTS(SELECT 1 FROM teammates"
                   " WHERE (game, player) = (g.id, ?6) AND role <> %d)",
                   GAME_OPEN, ROLE_LEFT);
    if (filter->played_here)
        buf_add_text(sql, " AND NOT imported");
    if (filter->timed)
        buf_add_text(sql, " AND clock_seconds > 0");
    if (filter->after_id)
        buf_add_text(sql, " AND id > ?7");
}

/* `visible` holds text that is bound, so it must outlive the rows. */
static struct rows query_games(struct store *store, const char *sql, int64_t home,
                               const struct section_names *sections,
                               const struct game_filter *filter, struct buf *visible)
{
    *visible = sql_section_set(sections);
    return sql_query(store, sql,
                     VALUES(NUMBER(home), TEXT(buf_text(visible)), TEXT(filter->section),
                            NUMBER(filter->player), NUMBER(filter->ended_since),
                            NUMBER(filter->joinable_by), NUMBER(filter->after_id),
                            NUMBER(filter->limit ? filter->limit : -1), NUMBER(filter->offset),
                            NUMBER(filter->max_days)));
}

struct games store_games(struct store *store, int64_t home, const struct section_names *sections,
                         const struct game_filter *filter)
{
    static const char *const orders[] = {
        [ORDER_BY_ID] = "id",
        [ORDER_LONGEST_WAIT] = ("clock_seconds = 0, " GAME_DUE("?10") ", id"),
        [ORDER_LATEST] = "ended_at > 0, max(turn_at, ended_at) DESC, id DESC",
    };
    struct games games = {0};
    struct buf sql = {0};
    struct buf visible = {0};
    struct rows rows;

    buf_printf(&sql, "SELECT " GAME_COLUMNS "%s", filter->with_ratings ? RATING_COLUMNS : "");
    add_conditions(&sql, filter);
    buf_printf(&sql, " ORDER BY %s LIMIT ?8 OFFSET ?9", orders[filter->order]);
    rows = query_games(store, sql.data, home, sections, filter, &visible);
    while (rows_next(&rows)) {
        games.rows = memory_grow(games.rows, games.count, sizeof *games.rows);
        read_game(&rows, filter->with_ratings, &games.rows[games.count++]);
    }
    buf_free(&visible);
    buf_free(&sql);
    return games;
}

int64_t store_count_games(struct store *store, int64_t home, const struct section_names *sections,
                          const struct game_filter *filter)
{
    struct buf sql = {0};
    struct buf visible = {0};
    struct rows rows;
    int64_t count;

    buf_add_text(&sql, "SELECT count(*)");
    add_conditions(&sql, filter);
    rows = query_games(store, sql.data, home, sections, filter, &visible);
    count = rows_next(&rows) ? rows_number(&rows) : 0;
    rows_end(&rows);
    buf_free(&visible);
    buf_free(&sql);
    return count;
}
