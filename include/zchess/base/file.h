/* Whole files and folders. */
#ifndef ZCHESS_BASE_FILE_H
#define ZCHESS_BASE_FILE_H

#include "zchess/base/buf.h"
#include "zchess/base/fault.h"

#include <stdbool.h>
#include <sys/types.h>

/* `name` inside `folder`, or `name` alone if it is absolute. The caller frees it. */
char *path_join(const char *folder, const char *name) __attribute__((returns_nonnull));
/* The part after the last slash. */
const char *path_name(const char *path);
/* Like path_join, but prefers an entry that exists and differs from `name` only in case. */
char *path_find(const char *folder, const char *name) __attribute__((returns_nonnull));

bool file_exists(const char *path);
bool folder_exists(const char *path);

/* Adds a regular file's bytes to `out`. One that is missing, of another kind or longer than
 * `limit` is STATUS_REFUSED. */
enum status file_read(const char *path, size_t limit, struct buf *out, struct fault *fault);

/* Writes a flushed copy and renames it over `path`, so a reader or a crash sees the old bytes or
 * the new. A file that exists keeps its mode and owner; a new one gets `mode`. */
enum status file_replace(const char *path, const char *bytes, size_t len, mode_t mode,
                         struct fault *fault);

/* Opens a new file with `flags` and mode 0660 whatever the umask, since callers may run as several
 * users of one group. Returns -1 with errno if it exists or cannot be made. */
int file_create_shared(const char *path, int flags);

/* Makes the folder with exactly `mode`, and its parents as usual. One that exists is left alone. */
enum status folder_make(const char *path, mode_t mode, struct fault *fault);

#endif
