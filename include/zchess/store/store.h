/* The database: opening it, and the one way to write to it.
 *
 * Failures are sticky. Once a statement has failed, reads find nothing, writes do nothing and the
 * transaction cannot commit, so a run of calls needs one check, by store_check, at its end. */
#ifndef ZCHESS_STORE_STORE_H
#define ZCHESS_STORE_STORE_H

#include "zchess/base/fault.h"

#include <stdbool.h>

#define STORE_FILE "zchess.db"
#define WRITER_LOCK "writer.lock"
/* Of a file that is renamed into place once it is whole. */
#define DRAFT_ENDING ".part"
#define STORE_REPAIR_HINT "`zchess maint` rebuilds it"

enum {
    STORE_LOCK_WAIT_MS = 20000
};

struct store;

/* Opens the database in `folder` and brings its schema up to date. Refuses, untouched, one that is
 * missing, newer than this program, not writable or on a network file system. */
enum status store_open(const char *folder, struct store **out, struct fault *fault);
/* The same, but makes the folder and the database if they are missing. */
enum status store_create(const char *folder, struct store **out, struct fault *fault);
/* Takes NULL. */
void store_close(struct store *store);

/* Runs `body` under the writer lock in one transaction, and commits if it returns true. When this
 * returns true the change is on disk. `body` must not wait on a caller or do slow work. */
bool store_write(struct store *store, bool (*body)(void *context), void *context);

/* Between these, reads see one state of the database. They nest, also inside store_write. */
void store_read_begin(struct store *store);
void store_read_end(struct store *store);

/* STATUS_SYSTEM, with the cause, if anything has failed since the last check. */
enum status store_check(struct store *store, struct fault *fault);

/* True once a flush has failed or a damaged page was met. Everything fails from then on. */
bool store_is_broken(const struct store *store);
bool store_is_damaged(const struct store *store);

/* A mark in the folder, which keeps callers out until the damage that was found is mended. */
void store_mark_for_repair(const char *folder, bool marked);
bool store_awaits_repair(const char *folder);

/* Copies the write-ahead log into the database, under the writer lock, as far as readers allow. */
void store_checkpoint(struct store *store);

/* Whether another process has committed since the last call. */
bool store_changed(struct store *store);

/* True for the database and its side files, which only SQLite may open: closing any other
 * descriptor on them would drop this process's locks. */
bool store_owns_file(const struct store *store, const char *path);

#endif
