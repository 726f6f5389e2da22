#include "zchess/base/text.h"

#include "zchess/base/cp437.h"
#include "zchess/base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

uint32_t text_next(const char **text)
{
    const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)*text;
    utf8proc_int32_t rune;
    utf8proc_ssize_t len;

    if (*at < 0x80) {
        *text += *at != 0;
        return *at;
    }
    len = utf8proc_iterate(at, (utf8proc_ssize_t)strnlen(*text, 4), &rune);
    *text += len > 0 ? len : 1;
    return len > 0 ? (uint32_t)rune : RUNE_INVALID;
}

bool text_is_utf8(const char *bytes, size_t len)
{
    for (size_t at = 0; at < len;) {
        utf8proc_int32_t rune;
        utf8proc_ssize_t step = utf8proc_iterate((const utf8proc_uint8_t *)bytes + at,
                                                 (utf8proc_ssize_t)(len - at), &rune);

        if (step <= 0)
            return false;
        at += (size_t)step;
    }
    return true;
}

size_t text_length(const char *text)
{
    size_t count = 0;

    while (text_next(&text))
        count++;
    return count;
}

static utf8proc_category_t category(uint32_t rune)
{
    return utf8proc_category((utf8proc_int32_t)rune);
}

bool rune_is_printable(uint32_t rune)
{
    if (rune < 0x80)
        return rune >= ' ' && rune != 0x7F;
    switch (category(rune)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return false;
    default:
        return rune <= 0x10FFFF;
    }
}

bool text_is_printable(const char *text)
{
    while (*text) {
        if (!rune_is_printable(text_next(&text)))
            return false;
    }
    return true;
}

int rune_width(uint32_t rune)
{
    return rune < 0x80 ? 1 : utf8proc_charwidth((utf8proc_int32_t)rune);
}

int text_width(const char *text)
{
    int width = 0;

    while (*text)
        width += rune_width(text_next(&text));
    return width;
}

char *text_copy(char *out, size_t size, const char *text)
{
    size_t len = strnlen(text, size);

    if (len == size) {
        len--;
        while (len > 0 && ((unsigned char)text[len] & 0xC0) == 0x80)
            len--;
    }
    memmove(out, text, len);
    out[len] = '\0';
    return out;
}

char *text_format(char *out, size_t size, const char *format, ...)
{
    struct buf whole = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&whole, format, args);
    va_end(args);
    text_copy(out, size, buf_text(&whole));
    buf_free(&whole);
    return out;
}

void text_add_decoded(struct buf *out, const char *bytes, size_t len)
{
    if (text_is_utf8(bytes, len)) {
        buf_add(out, bytes, len);
        return;
    }
    for (size_t i = 0; i < len; i++)
        buf_add_rune(out, cp437_to_rune((unsigned char)bytes[i]));
}

static bool is_space(uint32_t rune)
{
    if (rune < 0x80)
        return isspace((int)rune);
    return category(rune) == UTF8PROC_CATEGORY_ZS || category(rune) == UTF8PROC_CATEGORY_ZL ||
           category(rune) == UTF8PROC_CATEGORY_ZP;
}

/* Adds valid UTF-8 as one of utf8proc's normal forms. */
static void add_normal(struct buf *out, const struct buf *text,
                       utf8proc_uint8_t *(*form)(const utf8proc_uint8_t *))
{
    char *normal = (char *)form((const utf8proc_uint8_t *)buf_text(text));

    if (!normal)
        memory_exhausted();
    buf_add_text(out, normal);
    free(normal);
}

static uint32_t utf16_unit(const char *at, bool big_endian)
{
    return (uint32_t)(unsigned char)at[!big_endian] << 8 | (unsigned char)at[big_endian];
}

void text_add_utf16(struct buf *out, const char *bytes, size_t len, bool big_endian)
{
    for (size_t i = 0; i + 1 < len; i += 2) {
        uint32_t rune = utf16_unit(bytes + i, big_endian);
        uint32_t low = i + 3 < len ? utf16_unit(bytes + i + 2, big_endian) : 0;

        if (rune >> 10 == 0x36 && low >> 10 == 0x37) {
            rune = 0x10000 + ((rune & 0x3FF) << 10 | (low & 0x3FF));
            i += 2;
        }
        buf_add_rune(out, rune >> 11 == 0x1B ? RUNE_INVALID : rune);
    }
}

void text_add_clean(struct buf *out, const char *text)
{
    struct buf decoded = {0};
    struct buf kept = {0};
    bool gap = false;

    text_add_decoded(&decoded, text, strlen(text));
    for (const char *at = buf_text(&decoded); *at;) {
        uint32_t rune = text_next(&at);

        if (is_space(rune)) {
            gap = kept.len > 0;
        } else if (category(rune) != UTF8PROC_CATEGORY_CF) {
            if (gap)
                buf_add_char(&kept, ' ');
            gap = false;
            buf_add_rune(&kept, rune_is_printable(rune) ? rune : '?');
        }
    }
    add_normal(out, &kept, utf8proc_NFC);
    buf_free(&kept);
    buf_free(&decoded);
}

void text_add_folded(struct buf *out, const char *text)
{
    struct buf clean = {0};
    struct buf folded = {0};
    const char *start;

    text_add_clean(&clean, text);
    add_normal(&folded, &clean, utf8proc_NFKC_Casefold);
    /* Folding drops what cannot be seen, which may leave a blank at an end or beside another. */
    start = buf_text(&folded) + strspn(buf_text(&folded), " ");
    buf_add_text(out, "");
    for (const char *at = start; *at; at++) {
        if (*at != ' ' || (at[1] && at[1] != ' '))
            buf_add_char(out, *at);
    }
    buf_free(&folded);
    buf_free(&clean);
}

void text_add_shell_word(struct buf *out, const char *text)
{
    bool plain = *text != '\0';

    for (const char *at = text; *at; at++)
        plain &= isalnum((unsigned char)*at) || strchr("/._-", *at);
    if (plain) {
        buf_add_text(out, text);
        return;
    }
    buf_add_char(out, '\'');
    for (; *text; text++) {
        if (*text == '\'')
            buf_add_text(out, "'\\''");
        else
            buf_add_char(out, *text);
    }
    buf_add_char(out, '\'');
}

char *text_trim(char *text)
{
    size_t len;

    text += strspn(text, " \t");
    len = strlen(text);
    while (len > 0 && (text[len - 1] == ' ' || text[len - 1] == '\t'))
        text[--len] = '\0';
    return text;
}

bool text_to_number(const char *text, int64_t *number)
{
    const char *digits = text + (*text == '-' || *text == '+');

    if (!*digits || digits[strspn(digits, "0123456789")])
        return false;
    *number = strtoll(text, NULL, 10);
    return true;
}

size_t text_wrap(const char *text, int width, const char **rest)
{
    const char *at = text;
    const char *blank = NULL;
    int used = 0;

    while (*at && *at != '\n') {
        const char *next = at;
        uint32_t rune = text_next(&next);

        if (rune == ' ' && at > text && at[-1] != ' ')
            blank = at;
        used += rune_width(rune);
        if (used > width && at > text) {
            at = blank ? blank : at;
            *rest = at + strspn(at, " ");
            *rest += **rest == '\n';
            return (size_t)(at - text);
        }
        at = next;
    }
    *rest = at + (*at == '\n');
    return (size_t)(at - text);
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

int text_distance(const char *a, const char *b)
{
    enum {
        LONGEST = 40
    };
    int cost[LONGEST + 1][LONGEST + 1] = {{0}};
    int rows = (int)strnlen(a, LONGEST);
    int cols = (int)strnlen(b, LONGEST);

    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= cols; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][cols];
}

const char *text_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}
