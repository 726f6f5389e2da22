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
/* The running program's, without links. The caller frees it. NULL with errno, as when the program
 * has been replaced since it started. */
char *path_of_program(void);
/* Whether both exist and lead to one file or folder. */
bool paths_are_same(const char *one, const char *other);

bool file_exists(const char *path);
bool folder_exists(const char *path);

/* Adds a regular file's bytes to `out`. One that is missing, of another kind or longer than
 * `limit` is STATUS_REFUSED. */
enum status file_read(const char *path, size_t limit, struct buf *out, struct fault *fault);
/* Whether it can be read and has exactly these bytes. */
bool file_has_bytes(const char *path, const struct buf *bytes);

/* Writes a flushed copy and renames it over `path`, so a reader or a crash sees the old bytes or
 * the new. A file that exists keeps its mode and owner; a new one gets `mode`. */
enum status file_replace(const char *path, const char *bytes, size_t len, mode_t mode,
                         struct fault *fault);

/* Opens a new file with `flags` and mode 0660 whatever the umask, since callers may run as several
 * users of one group. Returns -1 with errno if it exists or cannot be made. */
int file_create_shared(const char *path, int flags);

/* Removes the copies that file_replace leaves in a folder if it is killed. */
void folder_sweep_drafts(const char *folder);

/* Opens a regular file for reading and appending, making it with exactly `mode` if it is missing,
 * and takes a whole-file fcntl lock that lasts until `*fd` is closed. `*fd` is -1 on failure. */
enum status file_open_to_add(const char *path, mode_t mode, int wait_ms, int *fd,
                             struct fault *fault);
/* Adds to such a file. On success the bytes are on disk, and on failure none of them is there. */
enum status file_add(int fd, const char *path, const struct buf *bytes, struct fault *fault);
/* False with errno. */
bool file_write_all(int fd, const char *bytes, size_t len);

/* Makes the folder with exactly `mode`, and its parents as usual. One that exists is left alone. */
enum status folder_make(const char *path, mode_t mode, struct fault *fault);

#endif
