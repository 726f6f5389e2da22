/* A store with a table of the tests' own, and a way to watch SQLite's calls on its files. */
#ifndef ZCHESS_TESTS_STORE_FIXTURE_H
#define ZCHESS_TESTS_STORE_FIXTURE_H

#include "../../src/store/sql.h"
#include "../support/scratch.h"
#include "../support/unit.h"
#include "zchess/base/memory.h"

#include <sys/wait.h>

struct fixture {
    struct scratch *scratch;
    struct store *store;
};

struct script {
    struct store *store;
    const char *sql;
};

static inline bool run_script(void *context)
{
    const struct script *script = context;

    return sql_script(script->store, script->sql);
}

/* Asserts nothing, so a forked process may use it. */
static inline bool write_sql(struct store *store, const char *sql)
{
    return store_write(store, run_script, &(struct script){store, sql});
}

static inline struct store *create_in(struct scratch *scratch)
{
    struct store *store;
    struct fault fault;

    if (store_create(scratch_path(scratch, "db"), &store, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    assert_true(write_sql(store, "CREATE TABLE IF NOT EXISTS t(n INTEGER PRIMARY KEY, mark, pad)"));
    return store;
}

static inline struct store *open_in(struct scratch *scratch)
{
    struct store *store;
    struct fault fault;

    if (store_open(scratch_path(scratch, "db"), &store, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    return store;
}

static inline int fixture_setup(void **state)
{
    struct fixture *fixture = memory_new(1, sizeof *fixture);

    fixture->scratch = scratch_new();
    fixture->store = create_in(fixture->scratch);
    *state = fixture;
    return 0;
}

static inline int fixture_teardown(void **state)
{
    struct fixture *fixture = *state;

    store_close(fixture->store);
    scratch_free(fixture->scratch);
    free(fixture);
    return 0;
}

#define store_test(name) cmocka_unit_test_setup_teardown(name, fixture_setup, fixture_teardown)

static inline int64_t count_rows(struct store *store)
{
    return sql_number(store, "SELECT count(*) FROM t", NULL);
}

static inline void assert_failed(struct store *store, const char *cause)
{
    struct fault fault;

    assert_int_equal(store_check(store, &fault), STATUS_SYSTEM);
    assert_contains(fault.text, cause);
}

static inline void assert_sound(struct store *store)
{
    struct fault fault;

    assert_true(
        sql_number(store, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", NULL));
    assert_int_equal(store_check(store, &fault), STATUS_OK);
}

/* The wait status of the next child to end. */
static inline int reap(void)
{
    int status;

    assert_true(wait(&status) > 0);
    return status;
}

struct tap {
    const sqlite3_io_methods *real;
    sqlite3_io_methods methods; /* a copy, in which a test replaces what it watches */
};

/* `which` is SQLITE_FCNTL_FILE_POINTER, or SQLITE_FCNTL_JOURNAL_POINTER for the log. `tap` must
 * outlive the store. */
static inline void tap_file(struct tap *tap, struct store *store, int which)
{
    sqlite3_file *file = NULL;

    sqlite3_file_control(store->db, "main", which, &file);
    tap->real = file->pMethods;
    tap->methods = *file->pMethods;
    file->pMethods = &tap->methods;
}

#endif
