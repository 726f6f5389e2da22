#include "output.h"

#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MARGIN = 79,
};

static void *allocate(size_t size)
{
    return memory_new(1, size);
}

void output_start(void)
{
    json_set_alloc_funcs(allocate, free);
}

bool output_failed(void)
{
    return ferror(stdout) != 0;
}

bool output_finish(void)
{
    if (fflush(stdout) != 0)
        output_message("cannot write to standard output: %s", strerror(errno));
    else if (output_failed())
        output_message("cannot write to standard output");
    return !output_failed();
}

static void put_line(FILE *stream, const char *prefix, char end, const char *format, va_list args)
    __attribute__((format(printf, 4, 0)));

static void put_line(FILE *stream, const char *prefix, char end, const char *format, va_list args)
{
    struct buf raw = {0};
    struct buf line = {0};

    buf_vprintf(&raw, format, args);
    buf_add_text(&line, prefix);
    for (const char *at = buf_text(&raw); *at;) {
        uint32_t rune = text_next(&at);

        buf_add_rune(&line, rune_is_printable(rune) && rune != RUNE_INVALID ? rune : '?');
    }
    buf_add_char(&line, end);
    fputs(buf_text(&line), stream);
    buf_free(&line);
    buf_free(&raw);
}

void output_line(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    put_line(stdout, "", '\n', format, args);
    va_end(args);
}

void output_progress(const char *format, ...)
{
    va_list args;

    if (!isatty(STDERR_FILENO))
        return;
    va_start(args, format);
    put_line(stderr, "\r\x1B[K", '\r', format, args);
    va_end(args);
}

void output_progress_end(void)
{
    output_progress("%s", "");
}

void output_blank_line(void)
{
    putchar('\n');
}

void output_lines(const char *lead, const char *text)
{
    while (*text) {
        int len = (int)strcspn(text, "\n");

        output_line("%s%.*s", lead, len, text);
        text += len + (text[len] == '\n');
    }
}

void output_wrapped(const char *lead, int indent, const char *text)
{
    do {
        const char *at = text;
        const char *end = at + text_wrap(at, MARGIN - indent, &text);
        struct buf line = {0};

        while (at < end) {
            uint32_t rune = text_next(&at);

            buf_add_rune(&line, rune == NO_BREAK_SPACE ? ' ' : rune);
        }
        output_line("%-*s%s", output_pad(lead, indent), lead, buf_text(&line));
        buf_free(&line);
        lead = "";
    } while (*text);
}

void output_message(const char *format, ...)
{
    va_list args;

    /* Keeps the order when both streams go to one place. */
    fflush(stdout);
    va_start(args, format);
    put_line(stderr, "zchess: ", '\n', format, args);
    va_end(args);
}

void output_warnings(const char *warnings)
{
    for (const char *end; (end = strchr(warnings, '\n')); warnings = end + 1)
        output_message("warning: %.*s", (int)(end - warnings), warnings);
}

int output_pad(const char *text, int cells)
{
    int missing = cells - text_width(text);

    return (int)strlen(text) + (missing > 0 ? missing : 0);
}

json_t *output_text_or_null(const char *text)
{
    return text && *text ? json_string(text) : json_null();
}

json_t *output_time_or_null(int64_t at)
{
    char time[TIME_BYTES];

    return at ? json_string(clock_format(at, CLOCK_ISO_8601, time)) : json_null();
}

static void put_json(json_t *value)
{
    json_dumpf(value, stdout, 0);
    json_decref(value);
}

void output_json(json_t *document)
{
    put_json(document);
    putchar('\n');
}

void output_result(bool json, json_t *document, const char *format, ...)
{
    va_list args;

    if (json) {
        output_json(document);
        return;
    }
    json_decref(document);
    va_start(args, format);
    put_line(stdout, "", '\n', format, args);
    va_end(args);
}

void output_json_item(size_t index, json_t *item)
{
    fputs(index == 0 ? "[" : ",\n ", stdout);
    put_json(item);
}

void output_json_end(size_t count)
{
    puts(count == 0 ? "[]" : "]");
}
