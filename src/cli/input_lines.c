#include "input_lines.h"

#include "zchess/base/buf.h"

#include <stdio.h>
#include <string.h>

const char *input_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

enum status input_lines(const char *path, size_t limit, struct lines *out, struct fault *fault)
{
    const char *name = input_name(path);
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "re");
    struct buf bytes = {0};
    enum status status = STATUS_REFUSED;
    char block[4096];

    *out = (struct lines){0};
    while (stream && bytes.len <= limit && !feof(stream) && !ferror(stream))
        buf_add(&bytes, block, fread(block, 1, sizeof block, stream));
    if (!stream || ferror(stream))
        fault_errno(fault, "read", name);
    else if (bytes.len > limit)
        fault_set(fault, status, "%s is longer than the limit of %zu KiB", name, limit / 1024);
    else
        status = lines_parse(buf_text(&bytes), bytes.len, name, out, fault);
    if (stream && stream != stdin)
        fclose(stream);
    buf_free(&bytes);
    return status;
}
