#include "zchess/store/players.h"

#include "sql.h"
#include "zchess/base/memory.h"

#include <stdlib.h>

#define COLUMNS                                                                        \
    "name, password_hash, host_user, security, banned, display, compact_board, mouse," \
    " skip_opening, created_at, last_on, failed_logins, retry_at, vouched, deleted, name_cut"
#define PLACES "?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18"
#define SELECT_PLAYER "SELECT id, " COLUMNS " FROM players WHERE "

static bool fetch_player(struct rows rows, struct player *out)
{
    if (!rows_next(&rows))
        return false;
    out->id = rows_number(&rows);
    text_copy(out->name, sizeof out->name, rows_text(&rows));
    text_copy(out->password_hash, sizeof out->password_hash, rows_text(&rows));
    text_copy(out->host_user, sizeof out->host_user, rows_text(&rows));
    out->security = rows_number(&rows);
    out->banned = rows_int(&rows);
    out->options.display = (enum display)rows_enum(&rows, DISPLAY_READER);
    out->options.compact_board = rows_int(&rows);
    out->options.mouse = rows_int(&rows);
    out->options.skip_opening = rows_int(&rows);
    out->created_at = rows_number(&rows);
    out->last_on = rows_number(&rows);
    out->failed_logins = rows_int(&rows);
    out->retry_at = rows_number(&rows);
    out->vouched = rows_int(&rows);
    out->deleted = rows_int(&rows);
    out->name_cut = rows_int(&rows);
    rows_end(&rows);
    return true;
}

bool store_get_player(struct store *store, int64_t id, struct player *out)
{
    return fetch_player(sql_query(store, SELECT_PLAYER "id = ?1", VALUES(NUMBER(id))), out);
}

/* ?1 is the folded name. */
static bool find_by_name(struct store *store, const char *sql, const char *name, struct player *out)
{
    struct buf key = {0};
    bool found;

    text_add_folded(&key, name);
    found = fetch_player(sql_query(store, sql, VALUES(TEXT(buf_text(&key)))), out);
    buf_free(&key);
    return found;
}

bool store_find_player(struct store *store, const char *name, struct player *out)
{
    return find_by_name(store, SELECT_PLAYER "origin = '' AND name_key = ?1", name, out);
}

bool store_find_longer_name(struct store *store, const char *start, struct player *out)
{
    return find_by_name(store,
                        SELECT_PLAYER "origin = '' AND name_key > ?1 AND name_key < ?1 ||"
                                      " char(1114111) AND NOT deleted ORDER BY +id",
                        start, out);
}

bool store_find_deleted(struct store *store, const char *name, struct player *out)
{
    return find_by_name(store,
                        SELECT_PLAYER "origin = '' AND name_key > ?1 || char(10)"
                                      " AND name_key < ?1 || char(11)",
                        name, out);
}

bool store_find_host_user(struct store *store, const char *host_user, struct player *out)
{
    return fetch_player(sql_query(store,
                                  SELECT_PLAYER "host_user = ?1 AND NOT deleted ORDER BY id DESC",
                                  VALUES(TEXT(host_user))),
                        out);
}

void store_put_player(struct store *store, struct player *player)
{
    const struct options *options = &player->options;
    struct buf key = {0};

    text_add_folded(&key, player->name);
    /* No name holds a line end, so this frees the name and can still be found. */
    if (player->deleted)
        buf_printf(&key, "\n%lld", (long long)player->id);
    sql_change(
        store,
        player->id ? "UPDATE players SET (revision, name_key, " COLUMNS
                     ") = (revision + 1, ?2, " PLACES ") WHERE id = ?1"
                   : "INSERT INTO players(tag, revision, name_key, " COLUMNS
                     ") VALUES(abs(random() / 1024), 1, ?2, " PLACES ")",
        VALUES(NUMBER(player->id), TEXT(buf_text(&key)), TEXT(player->name),
               TEXT(player->password_hash), TEXT(player->host_user), NUMBER(player->security),
               NUMBER(player->banned), NUMBER(options->display), NUMBER(options->compact_board),
               NUMBER(options->mouse), NUMBER(options->skip_opening), NUMBER(player->created_at),
               NUMBER(player->last_on), NUMBER(player->failed_logins), NUMBER(player->retry_at),
               NUMBER(player->vouched), NUMBER(player->deleted), NUMBER(player->name_cut)));
    if (!player->id)
        player->id = sqlite3_last_insert_rowid(store->db);
    buf_free(&key);
}

int64_t store_unbind_players(struct store *store)
{
    sql_change(store, "UPDATE players SET vouched = 0 WHERE vouched", NULL);
    return sql_change(
        store, "UPDATE players SET host_user = '', revision = revision + 1 WHERE host_user <> ''",
        NULL);
}

struct player_names store_player_names(struct store *store)
{
    struct rows rows = sql_query(
        store, "SELECT id, name, banned FROM players WHERE " PLAYS_HERE " ORDER BY name_key", NULL);
    struct player_names names = {0};

    while (rows_next(&rows)) {
        struct player_name *row;

        names.rows = memory_grow(names.rows, names.count, sizeof *names.rows);
        row = &names.rows[names.count++];
        row->id = rows_number(&rows);
        row->name = memory_copy_text(rows_text(&rows));
        row->banned = rows_int(&rows);
    }
    return names;
}

void player_names_free(struct player_names *names)
{
    for (size_t i = 0; i < names->count; i++)
        free(names->rows[i].name);
    free(names->rows);
    *names = (struct player_names){0};
}

int64_t store_seconds_used(struct store *store, int64_t home, int64_t player, int64_t day)
{
    return sql_number(store,
                      "SELECT seconds FROM time_used WHERE (home, player, day) = (?1, ?2, ?3)",
                      VALUES(NUMBER(home), NUMBER(player), NUMBER(day)));
}

void store_add_seconds_used(struct store *store, int64_t home, int64_t player, int64_t day,
                            int64_t seconds)
{
    int64_t total = store_seconds_used(store, home, player, day) + seconds;

    sql_change(store, "REPLACE INTO time_used VALUES(?1, ?2, ?3, ?4)",
               VALUES(NUMBER(home), NUMBER(player), NUMBER(day), NUMBER(total)));
}
