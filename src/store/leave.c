#include "zchess/store/leave.h"

#include "sql.h"
#include "zchess/base/clock.h"

#define OWN " WHERE (home, player) = (?1, ?2)"

int64_t store_leave_until(struct store *store, int64_t home, int64_t player, int64_t now)
{
    return sql_number(store, "SELECT max(until) FROM leaves" OWN " AND until > ?3",
                      VALUES(NUMBER(home), NUMBER(player), NUMBER(now)));
}

int store_leave_days(struct store *store, int64_t home, int64_t player, int year)
{
    return (int)sql_number(
        store, "SELECT sum((until - since + ?4 - 1) / ?4) FROM leaves" OWN " AND year = ?3",
        VALUES(NUMBER(home), NUMBER(player), NUMBER(year), NUMBER(DAY_SECONDS)));
}

void store_add_leave(struct store *store, int64_t home, int64_t player, int year, int64_t since,
                     int64_t until)
{
    sql_change(store, "INSERT INTO leaves VALUES(?1, ?2, ?3, ?4, ?5)",
               VALUES(NUMBER(home), NUMBER(player), NUMBER(since), NUMBER(until), NUMBER(year)));
}

void store_cut_leave(struct store *store, int64_t home, int64_t player, int64_t now)
{
    const struct sql_value *values = VALUES(NUMBER(home), NUMBER(player), NUMBER(now));

    sql_change(store, "DELETE FROM leaves" OWN " AND since >= ?3", values);
    sql_change(store, "UPDATE leaves SET until = ?3" OWN " AND until > ?3", values);
}

void store_forget_leave(struct store *store, int64_t player)
{
    sql_change(store, "DELETE FROM leaves WHERE player = ?1", VALUES(NUMBER(player)));
}
