/* The boards of a shared section, and what has passed over each link. */
#include "zchess/store/league.h"

#include "sql.h"
#include "zchess/base/memory.h"

#define COLUMNS                                                                               \
    "name, key, kind, watches, watched, since, heard_at, sent_at, sent, acked, serial, owed," \
    " unanswered, told, stamp, files, errors, error_at, error"
#define PLACES \
    "?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, ?22"

static void read_board(struct rows *rows, struct league_board *out)
{
    out->id = rows_number(rows);
    text_copy(out->name, sizeof out->name, rows_text(rows));
    text_copy(out->key, sizeof out->key, rows_text(rows));
    out->kind = (enum league_board_kind)rows_enum(rows, BOARD_INTRODUCED);
    out->watches = rows_int(rows);
    out->watched = rows_int(rows);
    out->since = rows_number(rows);
    out->heard_at = rows_number(rows);
    out->sent_at = rows_number(rows);
    out->sent = rows_number(rows);
    out->acked = rows_number(rows);
    out->serial = rows_number(rows);
    out->owed = rows_int(rows);
    out->unanswered = rows_int(rows);
    out->told = rows_int(rows);
    out->stamp = rows_number(rows);
    text_copy(out->files, sizeof out->files, rows_text(rows));
    out->errors = rows_number(rows);
    out->error_at = rows_number(rows);
    text_copy(out->error, sizeof out->error, rows_text(rows));
}

struct league_boards store_league_boards(struct store *store, int64_t home, const char *section)
{
    struct rows rows = sql_query(store,
                                 "SELECT id, " COLUMNS
                                 " FROM net_boards WHERE home = ?1 AND section = ?2 ORDER BY id",
                                 VALUES(NUMBER(home), TEXT(section)));
    struct league_boards boards = {0};

    while (rows_next(&rows)) {
        boards.rows = memory_grow(boards.rows, boards.count, sizeof *boards.rows);
        read_board(&rows, &boards.rows[boards.count++]);
    }
    return boards;
}

void store_put_league_board(struct store *store, int64_t home, const char *section,
                            struct league_board *board)
{
    sql_change(store,
               board->id ? "UPDATE net_boards SET (" COLUMNS ") = (" PLACES ") WHERE id = ?1"
                         : "INSERT INTO net_boards(home, section, " COLUMNS
                           ") VALUES(?2, ?3, " PLACES ")",
               VALUES(NUMBER(board->id), NUMBER(home), TEXT(section), TEXT(board->name),
                      TEXT(board->key), NUMBER(board->kind), NUMBER(board->watches),
                      NUMBER(board->watched), NUMBER(board->since), NUMBER(board->heard_at),
                      NUMBER(board->sent_at), NUMBER(board->sent), NUMBER(board->acked),
                      NUMBER(board->serial), NUMBER(board->owed), NUMBER(board->unanswered),
                      NUMBER(board->told), NUMBER(board->stamp), TEXT(board->files),
                      NUMBER(board->errors), NUMBER(board->error_at), TEXT(board->error)));
    if (!board->id)
        board->id = sqlite3_last_insert_rowid(store->db);
}

bool store_has_league(struct store *store, int64_t home)
{
    return sql_number(store, "SELECT 1 FROM net_boards WHERE home = ?1", VALUES(NUMBER(home)));
}

void store_unsettle_links(struct store *store)
{
    sql_change(store, "UPDATE net_boards SET stamp = 0, unanswered = 1", NULL);
}

bool store_holds_mark(struct store *store, int64_t link, const char *mark)
{
    return sql_number(store, "SELECT 1 FROM net_marks WHERE (link, mark) = (?1, ?2)",
                      VALUES(NUMBER(link), TEXT(mark)));
}

void store_hold_mark(struct store *store, int64_t link, const char *mark)
{
    int64_t turn = 1 + sql_number(store, "SELECT max(turn) FROM net_marks WHERE link = ?1",
                                  VALUES(NUMBER(link)));

    sql_change(store,
               "INSERT INTO net_marks VALUES(?1, ?2, ?3) ON CONFLICT(link, mark)"
               " DO UPDATE SET turn = ?3",
               VALUES(NUMBER(link), TEXT(mark), NUMBER(turn)));
    sql_change(store,
               "DELETE FROM net_marks WHERE link = ?1 AND turn <= (SELECT turn FROM net_marks"
               " WHERE link = ?1 ORDER BY turn DESC LIMIT 1 OFFSET ?2)",
               VALUES(NUMBER(link), NUMBER(LEAGUE_MARKS_KEPT)));
}

void store_drop_marks(struct store *store, int64_t link)
{
    sql_change(store, "DELETE FROM net_marks WHERE link = ?1", VALUES(NUMBER(link)));
}

void store_list_marks(struct store *store, int64_t link, struct buf *out)
{
    struct rows rows = sql_query(
        store, "SELECT mark, CAST(mark AS INT) FROM net_marks WHERE link = ?1 ORDER BY turn DESC",
        VALUES(NUMBER(link)));
    char furthest[LEAGUE_MARK_BYTES] = "";
    int64_t longest = 0;

    for (unsigned age = 0; rows_next(&rows); age++) {
        const char *mark = rows_text(&rows);
        int64_t length = rows_number(&rows);
        bool listed = (age & (age - 1)) == 0;

        if (listed)
            buf_printf(out, " %s", mark);
        if (length > longest) {
            longest = length;
            text_copy(furthest, sizeof furthest, listed ? "" : mark);
        }
    }
    if (*furthest)
        buf_printf(out, " %s", furthest);
}

bool store_has_seen(struct store *store, int64_t home, const char *digest)
{
    return sql_number(store, "SELECT 1 FROM net_seen WHERE (home, digest) = (?1, ?2)",
                      VALUES(NUMBER(home), TEXT(digest)));
}

void store_note_seen(struct store *store, int64_t home, const char *digest, int64_t at,
                     int64_t forget_before)
{
    sql_change(store, "DELETE FROM net_seen WHERE home = ?1 AND at < ?2",
               VALUES(NUMBER(home), NUMBER(forget_before)));
    sql_change(store, "INSERT OR IGNORE INTO net_seen VALUES(?1, ?2, ?3)",
               VALUES(NUMBER(home), TEXT(digest), NUMBER(at)));
}
