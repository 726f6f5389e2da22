/* PLAYERS.TXT: sixteen `Label = value` lines a player, and a line that ends the record. */
#include "record_fields.h"

#include "zchess/base/lines.h"
#include "zchess/base/prefix.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define END_MARK "$end_record$"
#define STAMP_WORD "export"

enum {
    STAMP_DIGITS = 8,
};

void txt_encode(struct buf *out, const struct members *members, uint32_t stamp)
{
    for (size_t i = 0; i < members->count; i++) {
        struct record record = record_of(&members->rows[i], i);

        for (enum record_field field = 0; field < RECORD_FIELDS; field++) {
            const char *label = field_table[field].label;

            if (field == FIELD_NAME)
                buf_printf(out, "%s = %s%s\n", label, record_name_escape(record.name), record.name);
            else
                buf_printf(out, "%s = %0*lld\n", label, field == FIELD_SPARES ? 3 : 1,
                           (long long)record.value[field]);
        }
        buf_printf(out, END_MARK " " STAMP_WORD " %08x\n", stamp);
    }
}

struct reader {
    struct records *out;
    size_t line;
    unsigned seen; /* a bit for each field of the last record; 0 once it has ended */
    struct fault why;
};

/* Without regard to case, blanks and underscores. */
static bool is_label(const char *text, const char *label)
{
    for (;; text++, label++) {
        text += strspn(text, " \t_");
        label += strspn(label, " _");
        if (!*text || tolower((unsigned char)*text) != tolower((unsigned char)*label))
            return !*text && !*label;
    }
}

static enum status find_field(struct reader *reader, const char *label, enum record_field *out)
{
    bool known = false;

    for (*out = 0; *out < RECORD_FIELDS; ++*out) {
        if (!is_label(label, field_table[*out].label))
            continue;
        if (!(reader->seen & 1U << *out))
            return STATUS_OK;
        known = true;
    }
    return fault_set(&reader->why, STATUS_REFUSED,
                     known ? "this record has its %s already; is " END_MARK " missing?"
                           : "'%s' is not a label of this file",
                     TEXT_START(label, 40));
}

static enum status read_field(struct reader *reader, char *label)
{
    char *value = strchr(label, '=');
    enum record_field field;
    struct record *record;

    if (!value)
        return fault_set(&reader->why, STATUS_REFUSED,
                         "expected `Label = value` or " END_MARK ", not '%s'",
                         TEXT_START(label, 40));
    *value = '\0';
    value = text_trim(value + 1);
    if (find_field(reader, text_trim(label), &field) != STATUS_OK)
        return STATUS_REFUSED;
    record = reader->seen ? &reader->out->rows[reader->out->count - 1] : records_add(reader->out);
    reader->seen |= 1U << field;
    if (field == FIELD_NAME) {
        record->line = reader->line;
        record_read_name(record, value);
    }
    if (field == FIELD_NAME || field_is_spare(field))
        return STATUS_OK;
    if (!text_to_number(value, &record->value[field]))
        return fault_set(&reader->why, STATUS_REFUSED, "%s must be a whole number, not '%s'",
                         field_table[field].label, TEXT_START(value, 40));
    return field_check(field, record->value[field], &reader->why);
}

/* Anything but a stamp after the mark is ignored, as 1.7 ignored it. */
static enum status read_stamp(struct reader *reader, char *rest)
{
    struct records *out = reader->out;
    uint32_t stamp;

    if (!has_prefix_any_case(rest, STAMP_WORD))
        return STATUS_OK;
    rest = text_trim(rest + strlen(STAMP_WORD));
    if (strspn(rest, "0123456789abcdefABCDEF") != STAMP_DIGITS)
        return STATUS_OK;
    stamp = (uint32_t)strtoul(rest, NULL, 16);
    if (out->stamped && stamp != out->stamp)
        return fault_set(&reader->why, STATUS_REFUSED,
                         "this record is from another export than those before it");
    out->stamped = true;
    out->stamp = stamp;
    return STATUS_OK;
}

static enum status end_record(struct reader *reader, char *rest)
{
    for (int field = 0; reader->seen && field < RECORD_FIELDS; field++) {
        if (!(reader->seen & 1U << field))
            return fault_set(&reader->why, STATUS_REFUSED, "this record has no %s line",
                             field_table[field].label);
    }
    reader->seen = 0;
    return read_stamp(reader, text_trim(rest));
}

static enum status read_line(struct reader *reader, char *line)
{
    if (has_prefix_any_case(line, END_MARK))
        return end_record(reader, line + strlen(END_MARK));
    return *line ? read_field(reader, line) : STATUS_OK;
}

/* Editors may decompose accents and put in no-break spaces. Control characters stay, to be refused.
 */
static void clean_line(struct lines *lines, size_t index)
{
    const char *line = lines->line[index];
    struct buf clean = {0};

    if (text_length(line) == strlen(line) || !text_is_printable(line))
        return;
    text_add_clean(&clean, line);
    lines_replace(lines, index, buf_text(&clean));
    buf_free(&clean);
}

enum status txt_read(const char *path, struct records *out, struct fault *fault)
{
    struct reader reader = {.out = out};
    struct lines lines;
    enum status status = lines_load(path, PLAYER_FILE_LIMIT, &lines, fault);

    *out = (struct records){0};
    if (status != STATUS_OK)
        return status;
    for (size_t i = 0; status == STATUS_OK && i < lines.count; i++) {
        reader.line = i + 1;
        clean_line(&lines, i);
        status = read_line(&reader, text_trim(lines.line[i]));
    }
    if (status == STATUS_OK && reader.seen)
        status = fault_set(&reader.why, STATUS_REFUSED, "the last record has no " END_MARK);
    if (status != STATUS_OK)
        fault_set(fault, status, "%s line %zu: %s", path, reader.line, reader.why.text);
    lines_free(&lines);
    return status;
}
