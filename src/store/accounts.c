#include "zchess/store/accounts.h"

#include "sql.h"

#include <string.h>

void store_ssh_keys(struct store *store, int64_t player, struct ssh_keys *out)
{
    struct rows rows = sql_query(
        store,
        "SELECT fingerprint, type, comment FROM ssh_keys WHERE player = ?1 ORDER BY rowid LIMIT ?2",
        VALUES(NUMBER(player), NUMBER(SSH_KEYS_MOST)));

    for (out->count = 0; rows_next(&rows); out->count++) {
        struct ssh_key *key = &out->row[out->count];

        text_copy(key->fingerprint, sizeof key->fingerprint, rows_text(&rows));
        text_copy(key->type, sizeof key->type, rows_text(&rows));
        text_copy(key->comment, sizeof key->comment, rows_text(&rows));
    }
}

void store_add_ssh_key(struct store *store, int64_t player, const struct ssh_key *key)
{
    sql_change(store, "INSERT INTO ssh_keys VALUES(?1, ?2, ?3, ?4)",
               VALUES(NUMBER(player), TEXT(key->fingerprint), TEXT(key->type), TEXT(key->comment)));
}

int64_t store_remove_ssh_keys(struct store *store, int64_t player, const char *fingerprint)
{
    return sql_change(
        store, "DELETE FROM ssh_keys WHERE player = ?1 AND (?2 OR fingerprint = ?3)",
        VALUES(NUMBER(player), NUMBER(!fingerprint), TEXT(fingerprint ? fingerprint : "")));
}

struct address_tries store_address_tries(struct store *store, const char *address)
{
    struct rows rows =
        sql_query(store, "SELECT failed, at, retry_at FROM address_tries WHERE address = ?1",
                  VALUES(TEXT(address)));
    struct address_tries tries = {0};

    while (rows_next(&rows)) {
        tries.failed = rows_int(&rows);
        tries.at = rows_number(&rows);
        tries.retry_at = rows_number(&rows);
    }
    return tries;
}

void store_put_address_tries(struct store *store, const char *address, struct address_tries tries)
{
    sql_change(store, "DELETE FROM address_tries WHERE address = ?1", VALUES(TEXT(address)));
    if (tries.failed > 0)
        sql_change(
            store, "INSERT INTO address_tries VALUES(?1, ?2, ?3, ?4)",
            VALUES(TEXT(address), NUMBER(tries.failed), NUMBER(tries.at), NUMBER(tries.retry_at)));
}

void store_forget_address_tries(struct store *store, int64_t before)
{
    sql_change(store, "DELETE FROM address_tries WHERE at < ?1", VALUES(NUMBER(before)));
}

bool store_find_visitor(struct store *store, const char *name, struct player *out)
{
    struct buf key = {0};
    int64_t id;

    text_add_folded(&key, name);
    id = sql_number(store, "SELECT id FROM players WHERE origin = 'rlogin' AND name_key = ?1",
                    VALUES(TEXT(buf_text(&key))));
    buf_free(&key);
    return id && store_get_player(store, id, out);
}

bool store_knows_board_of(struct store *store, const char *name)
{
    struct buf key = {0};
    bool known;

    text_add_folded(&key, name);
    known = sql_number(store,
                       "SELECT 1 FROM players WHERE origin = upper(?2) OR (origin = 'rlogin'"
                       " AND instr(?1, substr(name_key, 1, instr(name_key, ']'))) = 1) LIMIT 1",
                       VALUES(TEXT(buf_text(&key)), TEXT(strrchr(buf_text(&key), '@'))));
    buf_free(&key);
    return known;
}

int64_t store_add_visitor(struct store *store)
{
    sql_change(store,
               "INSERT INTO players(origin, name, tag) VALUES('rlogin', '', abs(random() / 1024))",
               NULL);
    return sqlite3_last_insert_rowid(store->db);
}
