/* A section's GAMES.PGN, to which games are only ever added. */
#ifndef ZCHESS_FILES_GAMES_FILE_H
#define ZCHESS_FILES_GAMES_FILE_H

#include "zchess/base/buf.h"
#include "zchess/base/fault.h"

#include <stdbool.h>

#define GAMES_FILE "GAMES.PGN"

enum {
    GAMES_FILE_TAIL_BYTES = 256 * 1024, /* more than any one game without notes */
};

/* A zeroed struct is closed. */
struct games_file {
    char *path;
    int fd;
    uint64_t *ids; /* digests of the GameId tags that were looked through, sorted */
    size_t id_count;
};

/* Opens or makes the file, locks it, and removes a game of ours that a crash left half written. It
 * looks for ids in the whole file, or else in its tail. Call games_file_close whatever happens. */
enum status games_file_open(struct games_file *file, const char *path, bool whole,
                            struct fault *fault);
bool games_file_has(const struct games_file *file, const char *id);
/* Whole games. On success they are on disk, and on failure the file is as it was. */
enum status games_file_add(struct games_file *file, const struct buf *games, struct fault *fault);
void games_file_close(struct games_file *file);

#endif
