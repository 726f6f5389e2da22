/* What the store's own files share: the connection, and statements with bound values. */
#ifndef ZCHESS_STORE_SQL_H
#define ZCHESS_STORE_SQL_H

#include "zchess/base/buf.h"
#include "zchess/store/store.h"

#define SQLITE_ENABLE_PREUPDATE_HOOK
#include <sqlite3.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

/* In a query of players: those who play on this board, visitors too. */
#define PLAYS_HERE "origin IN ('', 'rlogin') AND NOT deleted"

#define EMPTY_WORDS "it is empty"
#define PRESENCE_LOCK "presence.lock"

enum {
    SQL_KEPT_STATEMENTS = 32
};

/* Readers can still meet SQLITE_BUSY while another process recovers the log or closes last. */
enum {
    BUSY_WAIT_MS = 10000
};

struct store {
    sqlite3 *db;
    char *path;
    char *folder;
    int writer_lock;
    int presence_lock; /* shared while the database is open; recovery takes it exclusively */
    int lock_wait_ms;
    int wal_pages;
    int read_depth;
    int64_t data_version;
    bool writing;
    bool wrote;
    bool failed;
    bool broken;  /* nothing more may be written */
    bool damaged; /* its bytes are wrong, as against a failure of the system around it */
    bool live;    /* opened for play, not to be examined or built */
    bool draft;   /* deleted when it is closed */
    int code;     /* SQLite's for the failure; 0 if that was not SQLite's */
    struct fault fault;
    bool unrecorded; /* a draft whose changes are not to be in the journal */
    bool recording;
    struct buf changes;   /* of the transaction under way, as the journal has them */
    struct table *tables; /* whose columns the journal has looked up */
    sqlite3_stmt *kept[SQL_KEPT_STATEMENTS]; /* prepared and not in use, the latest first */
};

struct sql_value {
    enum {
        SQL_END,
        SQL_NULL,
        SQL_NUMBER,
        SQL_TEXT
    } kind;
    int64_t number;
    const char *text;
};

#define NUMBER(value) ((struct sql_value){SQL_NUMBER, (value), NULL})
#define TEXT(value) ((struct sql_value){SQL_TEXT, 0, (value)})
/* A reference to a row: NULL when it is 0. */
#define ROW_ID(value) ((struct sql_value){(value) ? SQL_NUMBER : SQL_NULL, (value), NULL})
/* The values of ?1, ?2 and so on. Pass NULL where there are none. */
#define VALUES(...) ((const struct sql_value[]){__VA_ARGS__, {SQL_END, 0, NULL}})

/* Records a failure, unless one is recorded already. */
void sql_fail(struct store *store, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* The same, for a file whose bytes are wrong. */
void sql_fail_damaged(struct store *store, const char *how);
/* Records SQLite's own account of a failure unless `code` is SQLITE_OK. */
bool sql_succeeded(struct store *store, int code);

/* A query being read. Its text is one statement, with no semicolon.
 * Columns are taken from left to right. */
struct rows {
    struct store *store;
    sqlite3_stmt *statement;
    int column;
};

struct rows sql_query(struct store *store, const char *sql, const struct sql_value *values);
/* The same with nothing bound yet. */
struct rows sql_prepare(struct store *store, const char *sql);
/* False after the last row, which also ends the query. */
bool rows_next(struct rows *rows);
/* Ends a query early. */
void rows_end(struct rows *rows);
int64_t rows_number(struct rows *rows);
int rows_int(struct rows *rows);
/* A number that must be from 0 to `most`, or else the database is damaged. */
int rows_enum(struct rows *rows, int most);
/* "" for NULL. Valid until the next row. */
const char *rows_text(struct rows *rows);
/* Copies the one text that a query gives, and ends it. False, and "", if there is no row. */
bool rows_only_text(struct rows rows, char *out, size_t size);

/* The first column of the first row; 0 if there is none. */
int64_t sql_number(struct store *store, const char *sql, const struct sql_value *values);
/* One statement that changes rows, inside store_write. Returns how many it changed. */
int64_t sql_change(struct store *store, const char *sql, const struct sql_value *values);
/* One statement without values, which stays prepared. */
bool sql_run(struct store *store, const char *sql);
/* Ends any open transaction, even in a store that has failed. */
void sql_roll_back(struct store *store);
/* Any number of statements without values. */
bool sql_script(struct store *store, const char *sql);

/* Frees the kept statements, as must be done before the connection is closed. */
void sql_forget(struct store *store);

/* store.c */

/* A store that is not yet connected. `folder` has the locks and the journal, and the database too
 * if `path` is NULL. */
struct store *store_new(const char *folder, const char *path);
/* Whether this process can write the database and its folder, and they are on a local disk. */
bool store_may_use(struct store *store);
/* Fails the store unless the file is there and long enough to be a database. */
bool store_is_there(struct store *store);
int open_lock(struct store *store, const char *name);
bool store_connect(struct store *store, int flags);
void store_disconnect(struct store *store);
/* Readies a connected store for store_write. */
void store_prepare(struct store *store, bool create);

/* folder.c */

/* Opens a new file that has the owner and group of the database, as far as this user can give them.
 */
int create_like_database(const struct store *store, const char *path, int flags);
bool is_same_file(const struct stat *info, const char *path);
void delete_side_files(const char *path);
/* Each takes the side files too, and whichever of them all are there. */
void delete_database(const char *path);
enum status rename_database(const char *from, const char *to, struct fault *fault);

/* writer.c */
bool lock_file(struct store *store, int fd, int operation);
bool writer_lock(struct store *store);
void writer_unlock(struct store *store);
void writer_take_over_checkpoints(struct store *store);

/* schema.c */

enum schema_kind {
    SCHEMA_USABLE,
    SCHEMA_EMPTY,
    SCHEMA_FOREIGN,
    SCHEMA_NEWER,
};

int64_t schema_latest(void);
/* Fails the store if it is foreign or newer. */
enum schema_kind schema_identify(struct store *store, int64_t *version);
/* In a transaction: runs the migrations that are missing up to `target`. */
void schema_migrate(struct store *store, int64_t target);
/* Checks whose database this is, and migrates it. An empty one needs `create`. */
void schema_prepare(struct store *store, bool create);

#endif
