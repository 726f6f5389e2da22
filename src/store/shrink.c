#include "zchess/store/shrink.h"

#include "sql.h"

void store_shrink(struct store *store)
{
    sql_forget(store);
    sqlite3_db_release_memory(store->db);
}
