#include "zchess/store/preferences.h"

#include "sql.h"
#include "zchess/base/text.h"

void store_get_preferences(struct store *store, int64_t player, struct preferences *out)
{
    struct rows rows = sql_query(store, "SELECT kind, value FROM preferences WHERE player = ?1",
                                 VALUES(NUMBER(player)));

    *out = (struct preferences){0};
    while (rows_next(&rows)) {
        int kind = rows_enum(&rows, PREFERENCES - 1);

        text_copy(out->value[kind], PREFERENCE_BYTES, rows_text(&rows));
    }
}

void store_set_preference(struct store *store, int64_t player, enum preference kind,
                          const char *value)
{
    sql_change(store,
               "INSERT INTO preferences VALUES(?1, ?2, ?3)"
               " ON CONFLICT(player, kind) DO UPDATE SET value = ?3",
               VALUES(NUMBER(player), NUMBER(kind), TEXT(value)));
}

void store_drop_preferences(struct store *store, int64_t player)
{
    sql_change(store, "DELETE FROM preferences WHERE player = ?1", VALUES(NUMBER(player)));
}
