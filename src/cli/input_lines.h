/* A text file that is named on the command line. */
#ifndef ZCHESS_CLI_INPUT_LINES_H
#define ZCHESS_CLI_INPUT_LINES_H

#include "zchess/base/lines.h"

/* `path`, or "standard input" for "-". */
const char *input_name(const char *path);

/* Reads a file, a pipe or "-" to its end. `limit` is in bytes. On failure `out` is empty. */
enum status input_lines(const char *path, size_t limit, struct lines *out, struct fault *fault);

#endif
