/* Writing down each row as SQLite is about to change it. This knows no table, so a new one is
 * covered as it is. */
#include "record.h"

#include "zchess/base/memory.h"

#include <stdlib.h>
#include <string.h>

struct column {
    char *name;
    bool key;
    bool has_default;
};

struct table {
    char *name;
    struct column *columns;
    int count;
    bool has_key;
    struct table *next;
};

/* A table that a migration has widened is looked up afresh. */
static const struct table *find_table(struct store *store, const char *name, int count)
{
    struct table *table = store->tables;
    struct buf sql = {0};
    struct rows rows;

    while (table && (table->count != count || strcmp(table->name, name) != 0))
        table = table->next;
    if (table)
        return table;
    table = memory_new(1, sizeof *table);
    table->name = memory_copy_text(name);
    table->next = store->tables;
    store->tables = table;
    buf_printf(&sql, "PRAGMA table_info([%s])", name);
    for (rows = sql_query(store, sql.data, NULL); rows_next(&rows); table->count++) {
        table->columns = memory_grow(table->columns, (size_t)table->count, sizeof *table->columns);
        table->columns[table->count] = (struct column){
            .name = memory_copy_text((const char *)sqlite3_column_text(rows.statement, 1)),
            .has_default = sqlite3_column_type(rows.statement, 4) != SQLITE_NULL,
            .key = sqlite3_column_int(rows.statement, 5) > 0,
        };
        table->has_key |= table->columns[table->count].key;
    }
    buf_free(&sql);
    if (table->count != count)
        sql_fail(store, "the journal cannot follow the columns of %s", name);
    return table;
}

/* Several times as quick as printf, which would be most of a record's cost. */
static void add_integer(struct buf *out, int64_t number)
{
    char digits[24];
    char *start = digits + sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;

    do
        *--start = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    if (number < 0)
        *--start = '-';
    buf_add(out, start, (size_t)(digits + sizeof digits - start));
}

static void add_bytes(struct buf *out, sqlite3_value *value, bool is_text)
{
    const unsigned char *bytes = is_text ? sqlite3_value_text(value) : sqlite3_value_blob(value);
    size_t len = (size_t)sqlite3_value_bytes(value);

    buf_add_char(out, is_text ? '\'' : 'b');
    for (size_t i = 0; i < len; i++) {
        if (bytes[i] < ' ' || bytes[i] == '%' || bytes[i] == 0x7F || (!is_text && bytes[i] > 0x7F))
            buf_printf(out, "%%%02X", bytes[i]);
        else
            buf_add_char(out, (char)bytes[i]);
    }
}

static void add_name(struct buf *out, const char *name, char relation)
{
    buf_add_char(out, '\t');
    buf_add_text(out, name);
    buf_add_char(out, relation);
}

static void add_field(struct buf *out, const char *name, char relation, sqlite3_value *value)
{
    int type = sqlite3_value_type(value);

    add_name(out, name, relation);
    if (type == SQLITE_INTEGER)
        add_integer(out, sqlite3_value_int64(value));
    else if (type == SQLITE_FLOAT)
        buf_printf(out, "r%.17g", sqlite3_value_double(value));
    else if (type != SQLITE_NULL)
        add_bytes(out, value, type == SQLITE_TEXT);
}

static bool same_value(sqlite3_value *a, sqlite3_value *b)
{
    int type = sqlite3_value_type(a);
    int len;

    if (type != sqlite3_value_type(b))
        return false;
    if (type == SQLITE_INTEGER)
        return sqlite3_value_int64(a) == sqlite3_value_int64(b);
    if (type == SQLITE_FLOAT)
        return sqlite3_value_double(a) == sqlite3_value_double(b);
    len = sqlite3_value_bytes(a);
    return len == sqlite3_value_bytes(b) &&
           (len == 0 || memcmp(sqlite3_value_blob(a), sqlite3_value_blob(b), (size_t)len) == 0);
}

/* `before` is NULL for a new row, and `after` for one that is deleted. True if the column gets a
 * new value. */
static bool add_column(struct buf *out, const struct column *column, sqlite3_value *before,
                       sqlite3_value *after)
{
    /* SQLite gives NULL, not the default, for a column that is younger than the row. */
    bool was_unknown = before && column->has_default && sqlite3_value_type(before) == SQLITE_NULL;

    if (before && column->key)
        add_field(out, column->name, VALUE_KEY, before);
    if (!after || (before && !was_unknown && same_value(before, after)) ||
        (!before && !column->has_default && sqlite3_value_type(after) == SQLITE_NULL))
        return false;
    if (before && !was_unknown)
        add_field(out, column->name, VALUE_WAS, before);
    add_field(out, column->name, VALUE_IS, after);
    return true;
}

static char row_mark(int change)
{
    if (change == SQLITE_INSERT)
        return ROW_ADDED;
    if (change == SQLITE_UPDATE)
        return ROW_CHANGED;
    return ROW_DELETED;
}

static void note_row(void *context, sqlite3 *db, int change, const char *database, const char *name,
                     sqlite3_int64 old_id, sqlite3_int64 new_id)
{
    struct store *store = context;
    struct buf *out = &store->changes;
    const struct table *table;
    size_t start = out->len;
    bool differs = change != SQLITE_UPDATE;

    if (!store->recording || strcmp(database, "main") != 0)
        return;
    table = find_table(store, name, sqlite3_preupdate_count(db));
    buf_add_char(out, '\t');
    buf_add_char(out, row_mark(change));
    buf_add_text(out, name);
    if (!table->has_key) {
        add_name(out, "rowid", change == SQLITE_INSERT ? VALUE_IS : VALUE_KEY);
        add_integer(out, change == SQLITE_INSERT ? new_id : old_id);
    }
    for (int i = 0; i < table->count; i++) {
        sqlite3_value *before = NULL;
        sqlite3_value *after = NULL;

        if ((change != SQLITE_INSERT && sqlite3_preupdate_old(db, i, &before) != SQLITE_OK) ||
            (change != SQLITE_DELETE && sqlite3_preupdate_new(db, i, &after) != SQLITE_OK))
            sql_fail(store, "the journal cannot read a row of %s", name);
        differs |= add_column(out, &table->columns[i], before, after);
    }
    if (!differs)
        buf_cut(out, start);
}

void journal_watch(struct store *store)
{
    sqlite3_preupdate_hook(store->db, note_row, store);
}

void journal_unwatch(struct store *store)
{
    while (store->tables) {
        struct table *table = store->tables;

        store->tables = table->next;
        for (int i = 0; i < table->count; i++)
            free(table->columns[i].name);
        free(table->columns);
        free(table->name);
        free(table);
    }
}
