/* A text file as people really save it, read as lines of UTF-8.
 * Takes LF, CR LF and CR; a byte order mark; UTF-16; CP437 in any line that is not UTF-8; and a
 * DOS end-of-file mark (Ctrl-Z), after which nothing is read. */
#ifndef ZCHESS_BASE_LINES_H
#define ZCHESS_BASE_LINES_H

#include "zchess/base/fault.h"

#include <stdbool.h>
#include <stddef.h>

struct lines {
    char **line; /* without line ends, not trimmed */
    size_t count;
    bool crlf; /* the file had CR LF line ends */
};

/* `origin` names the source in a fault. A NUL byte is refused. On failure `out` is empty. */
enum status lines_parse(const char *bytes, size_t len, const char *origin, struct lines *out,
                        struct fault *fault);
enum status lines_load(const char *path, size_t limit, struct lines *out, struct fault *fault);

/* Inserts a copy of `text` before line `index`, counted from 0; `lines->count` appends. */
void lines_insert(struct lines *lines, size_t index, const char *text);
void lines_replace(struct lines *lines, size_t index, const char *text);
/* Replaces the file, as UTF-8 with the line ends it came with. */
enum status lines_save(const struct lines *lines, const char *path, struct fault *fault);
void lines_free(struct lines *lines);

#endif
