#include "ids.h"

#include "zchess/base/memory.h"

struct ids sql_ids(struct store *store, const char *sql, const struct sql_value *values)
{
    struct rows rows = sql_query(store, sql, values);
    struct ids ids = {0};

    while (rows_next(&rows)) {
        ids.id = memory_grow(ids.id, ids.count, sizeof *ids.id);
        ids.id[ids.count++] = rows_number(&rows);
    }
    return ids;
}

struct buf sql_section_set(const struct section_names *sections)
{
    struct buf set = {0};

    for (size_t i = 0; i < sections->count; i++)
        buf_printf(&set, " %s ", sections->name[i]);
    return set;
}
