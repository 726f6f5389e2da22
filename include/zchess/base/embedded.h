/* Files of the source tree that are compiled into the program. */
#ifndef ZCHESS_BASE_EMBEDDED_H
#define ZCHESS_BASE_EMBEDDED_H

#include <stddef.h>

struct embedded {
    const char *path; /* from the top of the source tree: "pgn/opera.pgn" */
    const char *text; /* also NUL-ended */
    size_t len;
};

/* In order of path, then those that the build made; the last row's path is NULL. */
extern const struct embedded embedded_files[];

/* NULL when there is no such file. */
const struct embedded *embedded_find(const char *path);

#endif
