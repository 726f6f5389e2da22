#include "zchess/base/lines.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <stdlib.h>
#include <string.h>

#define DOS_END_OF_FILE '\x1a'

enum {
    MOST_LINES = 4000000 /* even an empty one takes some 40 bytes of memory */
};

static bool starts_with(const char *bytes, size_t len, const char *mark)
{
    return len >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

static enum status split(const char *at, const char *end, const char *origin, struct lines *out,
                         struct fault *fault)
{
    while (at < end) {
        struct buf line = {0};
        size_t len = strcspn(at, "\r\n");

        if (at + len < end && at[len] == '\0')
            return fault_set(fault, STATUS_REFUSED,
                             "%s line %zu: a NUL byte, so this is not a text file", origin,
                             out->count + 1);
        if (out->count == MOST_LINES)
            return fault_set(fault, STATUS_REFUSED, "%s has more than the limit of %d lines",
                             origin, MOST_LINES);
        text_add_decoded(&line, at, len);
        lines_insert(out, out->count, buf_text(&line));
        buf_free(&line);
        at += len;
        /* A CR LF file sent through a second conversion has CR CR LF. */
        len = strncmp(at, "\r\r\n", 3) == 0 ? 3 : strncmp(at, "\r\n", 2) == 0 ? 2 : 1;
        out->crlf |= len > 1;
        at += len;
    }
    return STATUS_OK;
}

enum status lines_parse(const char *bytes, size_t len, const char *origin, struct lines *out,
                        struct fault *fault)
{
    struct buf text = {0};
    const char *start;
    const char *mark;
    enum status status;

    *out = (struct lines){0};
    if (starts_with(bytes, len, "\xFF\xFE") || starts_with(bytes, len, "\xFE\xFF"))
        text_add_utf16(&text, bytes, len, bytes[0] == '\xFE');
    else
        buf_add(&text, bytes, len);
    start = buf_text(&text);
    mark = memchr(start, DOS_END_OF_FILE, text.len);
    if (mark)
        buf_cut(&text, (size_t)(mark - start));
    status = split(start + (starts_with(start, text.len, UTF8_MARK) ? strlen(UTF8_MARK) : 0),
                   start + text.len, origin, out, fault);
    if (status != STATUS_OK)
        lines_free(out);
    buf_free(&text);
    return status;
}

enum status lines_load(const char *path, size_t limit, struct lines *out, struct fault *fault)
{
    struct buf bytes = {0};
    enum status status = file_read(path, limit, &bytes, fault);

    *out = (struct lines){0};
    if (status == STATUS_OK)
        status = lines_parse(buf_text(&bytes), bytes.len, path, out, fault);
    buf_free(&bytes);
    return status;
}

void lines_insert(struct lines *lines, size_t index, const char *text)
{
    lines->line = memory_grow(lines->line, lines->count, sizeof *lines->line);
    memmove(lines->line + index + 1, lines->line + index,
            (lines->count - index) * sizeof *lines->line);
    lines->line[index] = memory_copy_text(text);
    lines->count++;
}

void lines_replace(struct lines *lines, size_t index, const char *text)
{
    char *copy = memory_copy_text(text);

    free(lines->line[index]);
    lines->line[index] = copy;
}

enum status lines_save(const struct lines *lines, const char *path, struct fault *fault)
{
    struct buf text = {0};
    enum status status;

    for (size_t i = 0; i < lines->count; i++)
        buf_printf(&text, "%s%s", lines->line[i], lines->crlf ? "\r\n" : "\n");
    status = file_replace(path, buf_text(&text), text.len, 0664, fault);
    buf_free(&text);
    return status;
}

void lines_free(struct lines *lines)
{
    for (size_t i = 0; i < lines->count; i++)
        free(lines->line[i]);
    free(lines->line);
    *lines = (struct lines){0};
}
