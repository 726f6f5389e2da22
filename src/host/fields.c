#include "fields.h"

#include "zchess/base/prefix.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

void fields_refuse(struct fields *fields, size_t line, const char *what, const char *cause)
{
    if (fields->status == STATUS_OK)
        fields->status = fault_set(fields->fault, STATUS_REFUSED, "%s line %zu: %s %s",
                                   fields->path, line, what, cause);
}

const char *fields_text(const struct fields *fields, size_t line)
{
    return line <= fields->lines->count ? text_trim(fields->lines->line[line - 1]) : "";
}

bool fields_is_blank(const struct fields *fields, size_t line)
{
    return !*fields_text(fields, line);
}

bool fields_is(const struct fields *fields, size_t line, const char *word)
{
    return strcasecmp(fields_text(fields, line), word) == 0;
}

bool fields_starts(const struct fields *fields, size_t line, const char *start)
{
    return has_prefix_any_case(fields_text(fields, line), start);
}

bool fields_is_number(const struct fields *fields, size_t line)
{
    const char *at = fields_text(fields, line);
    size_t digits;

    at += *at == '-' || *at == '+';
    digits = strspn(at, DIGITS);
    at += digits;
    if (*at == '.')
        at += 1 + strspn(at + 1, DIGITS);
    return digits > 0 && !*at;
}

/* -1 when the line holds no number. */
static int64_t value(const struct fields *fields, size_t line)
{
    return fields_is_number(fields, line) ? strtoll(fields_text(fields, line), NULL, 10) : -1;
}

int fields_number(struct fields *fields, size_t line, const char *what)
{
    int64_t number = value(fields, line);

    if (!fields_is_number(fields, line))
        fields_refuse(fields, line, what,
                      fields_is_blank(fields, line) ? "is blank" : "is not a number");
    return number < 0 ? 0 : number > INT32_MAX ? INT32_MAX : (int)number;
}

int fields_optional(struct fields *fields, size_t line, const char *what)
{
    return fields_is_blank(fields, line) ? 0 : fields_number(fields, line, what);
}

int fields_cells(const struct fields *fields, size_t line)
{
    int64_t cells = value(fields, line);

    return cells > 0 && cells <= DROPFILE_MAX_CELLS ? (int)cells : 0;
}

int fields_handle(const struct fields *fields, size_t line)
{
    int64_t handle = value(fields, line);

    return handle >= 0 && handle <= INT32_MAX ? (int)handle : -1;
}

void fields_user_number(struct fields *fields, size_t line, char id[DROPFILE_ID_BYTES])
{
    const char *digits = fields_text(fields, line);
    size_t len;

    id[0] = '\0';
    fields_optional(fields, line, "the user number");
    if (value(fields, line) < 0)
        return;
    /* Kept as text, since clamping could give two callers one number. */
    digits += strspn(digits, "+-");
    for (len = strspn(digits, DIGITS); len > 1 && *digits == '0'; len--)
        digits++;
    if (len >= DROPFILE_ID_BYTES)
        fields_refuse(fields, line, "the user number", "is too long");
    else
        text_copy(id, len + 1, digits);
}

void fields_take_name(struct fields *fields, size_t line, const char *text, char name[NAME_BYTES])
{
    struct buf clean = {0};
    char cause[40];

    text_add_clean(&clean, text);
    if (text_length(buf_text(&clean)) > NAME_CHARS)
        fields_refuse(fields, line, "the name",
                      text_format(cause, sizeof cause, "is longer than %d characters", NAME_CHARS));
    text_copy(name, NAME_BYTES, buf_text(&clean));
    buf_free(&clean);
}

void fields_name(struct fields *fields, size_t line, char name[NAME_BYTES])
{
    fields_take_name(fields, line, fields_text(fields, line), name);
}
