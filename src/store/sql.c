#include "sql.h"

#include "zchess/base/buf.h"
#include "zchess/base/text.h"

#include <assert.h>
#include <string.h>

void sql_fail(struct store *store, const char *format, ...)
{
    struct buf cause = {0};
    va_list args;

    if (store->failed)
        return;
    va_start(args, format);
    buf_vprintf(&cause, format, args);
    va_end(args);
    fault_set(&store->fault, STATUS_SYSTEM, "%s: %s", store->path, buf_text(&cause));
    store->failed = true;
    store->code = 0;
    buf_free(&cause);
}

void sql_fail_damaged(struct store *store, const char *how)
{
    if (store->failed)
        return;
    sql_fail(store, "%s%s", how, store->live ? ". " STORE_REPAIR_HINT : "");
    store->damaged = true;
    store->broken = true;
}

bool sql_succeeded(struct store *store, int code)
{
    if (code == SQLITE_OK || store->failed)
        return code == SQLITE_OK;
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        sql_fail_damaged(store, sqlite3_errmsg(store->db));
    else if ((code == SQLITE_CANTOPEN || code == SQLITE_IOERR) && sqlite3_system_errno(store->db))
        sql_fail(store, "%s: %s", sqlite3_errmsg(store->db),
                 strerror(sqlite3_system_errno(store->db)));
    else
        sql_fail(store, "%s", sqlite3_errmsg(store->db));
    store->code = code;
    return false;
}

enum status store_check(struct store *store, struct fault *fault)
{
    if (!store->failed)
        return STATUS_OK;
    *fault = store->fault;
    store->failed = store->broken || store->writing;
    return STATUS_SYSTEM;
}

bool store_is_broken(const struct store *store)
{
    return store->broken;
}

bool store_is_damaged(const struct store *store)
{
    return store->damaged;
}

static int bind_value(sqlite3_stmt *statement, int place, const struct sql_value *value)
{
    if (value->kind == SQL_NUMBER)
        return sqlite3_bind_int64(statement, place, value->number);
    if (value->kind == SQL_TEXT)
        return sqlite3_bind_text(statement, place, value->text, -1, SQLITE_STATIC);
    return SQLITE_OK;
}

/* Preparing a statement costs several times as much as running it. */
static sqlite3_stmt *take_statement(struct store *store, const char *sql)
{
    sqlite3_stmt *statement = NULL;

    for (size_t i = 0; i < SQL_KEPT_STATEMENTS; i++) {
        if (store->kept[i] && strcmp(sqlite3_sql(store->kept[i]), sql) == 0) {
            statement = store->kept[i];
            store->kept[i] = NULL;
            return statement;
        }
    }
    sql_succeeded(store, sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL));
    return statement;
}

static void keep_statement(struct store *store, sqlite3_stmt *statement)
{
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    for (size_t i = 0; statement && i < SQL_KEPT_STATEMENTS; i++) {
        sqlite3_stmt *older = store->kept[i];

        store->kept[i] = statement;
        statement = older;
    }
    sqlite3_finalize(statement);
}

void sql_forget(struct store *store)
{
    for (size_t i = 0; i < SQL_KEPT_STATEMENTS; i++) {
        sqlite3_finalize(store->kept[i]);
        store->kept[i] = NULL;
    }
}

struct rows sql_prepare(struct store *store, const char *sql)
{
    return (struct rows){store, store->failed ? NULL : take_statement(store, sql), 0};
}

struct rows sql_query(struct store *store, const char *sql, const struct sql_value *values)
{
    struct rows rows = sql_prepare(store, sql);
    int places;

    if (!rows.statement)
        return rows;
    places = sqlite3_bind_parameter_count(rows.statement);
    for (int i = 0; i < places; i++) {
        assert(values && values[i].kind != SQL_END);
        sql_succeeded(store, bind_value(rows.statement, i + 1, &values[i]));
    }
    return rows;
}

bool rows_next(struct rows *rows)
{
    int code =
        rows->statement && !rows->store->failed ? sqlite3_step(rows->statement) : SQLITE_DONE;

    rows->column = 0;
    if (code == SQLITE_ROW)
        return true;
    if (code != SQLITE_DONE)
        sql_succeeded(rows->store, code);
    rows_end(rows);
    return false;
}

void rows_end(struct rows *rows)
{
    if (rows->statement)
        keep_statement(rows->store, rows->statement);
    rows->statement = NULL;
}

int64_t rows_number(struct rows *rows)
{
    return sqlite3_column_int64(rows->statement, rows->column++);
}

int rows_int(struct rows *rows)
{
    return sqlite3_column_int(rows->statement, rows->column++);
}

int rows_enum(struct rows *rows, int most)
{
    int64_t number = rows_number(rows);

    if (number >= 0 && number <= most)
        return (int)number;
    sql_fail(rows->store, "damaged: a %s of %lld",
             sqlite3_column_name(rows->statement, rows->column - 1), (long long)number);
    return 0;
}

const char *rows_text(struct rows *rows)
{
    const unsigned char *text = sqlite3_column_text(rows->statement, rows->column++);

    return text ? (const char *)text : "";
}

bool rows_only_text(struct rows rows, char *out, size_t size)
{
    bool found = rows_next(&rows);

    text_copy(out, size, found ? rows_text(&rows) : "");
    rows_end(&rows);
    return found;
}

int64_t sql_number(struct store *store, const char *sql, const struct sql_value *values)
{
    struct rows rows = sql_query(store, sql, values);
    int64_t number = rows_next(&rows) ? rows_number(&rows) : 0;

    rows_end(&rows);
    return number;
}

int64_t sql_change(struct store *store, const char *sql, const struct sql_value *values)
{
    assert(store->writing);
    sql_number(store, sql, values);
    return store->failed ? 0 : sqlite3_changes(store->db);
}

bool sql_run(struct store *store, const char *sql)
{
    sql_number(store, sql, NULL);
    return !store->failed;
}

void sql_roll_back(struct store *store)
{
    if (!sqlite3_get_autocommit(store->db) && !sql_run(store, "ROLLBACK"))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
}

bool sql_script(struct store *store, const char *sql)
{
    return !store->failed && sql_succeeded(store, sqlite3_exec(store->db, sql, NULL, NULL, NULL));
}
