#include "zchess/store/homes.h"

#include "sql.h"
#include "zchess/base/text.h"

int64_t store_find_home(struct store *store, const char *uid)
{
    return sql_number(store, "SELECT id FROM homes WHERE uid = ?1", VALUES(TEXT(uid)));
}

bool store_home_at(struct store *store, const char *path, char uid[HOME_ID_CHARS + 1])
{
    return rows_only_text(sql_query(store, "SELECT uid FROM homes WHERE path = ?1 ORDER BY id DESC",
                                    VALUES(TEXT(path))),
                          uid, HOME_ID_CHARS + 1);
}

void store_put_home(struct store *store, const char *uid, const char *path)
{
    sql_change(
        store,
        "INSERT INTO homes(uid, path) VALUES(?1, ?2) ON CONFLICT(uid) DO UPDATE SET path = ?2"
        " WHERE path <> ?2",
        VALUES(TEXT(uid), TEXT(path)));
}

bool store_adopt_home(struct store *store, const char *uid, const char *path)
{
    return sql_change(store,
                      "UPDATE homes SET uid = ?1 WHERE id = (SELECT max(id) FROM homes"
                      " WHERE path = ?2 OR (SELECT count(*) FROM homes) = 1)",
                      VALUES(TEXT(uid), TEXT(path))) > 0;
}

void store_swap_drop_format(struct store *store, int64_t home, const char *format, char *before,
                            size_t size)
{
    rows_only_text(
        sql_query(store, "SELECT drop_format FROM homes WHERE id = ?1", VALUES(NUMBER(home))),
        before, size);
    sql_change(store, "UPDATE homes SET drop_format = ?2 WHERE id = ?1 AND drop_format IS NOT ?2",
               VALUES(NUMBER(home), TEXT(format)));
}
