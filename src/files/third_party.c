#include "zchess/files/third_party.h"

#include "zchess/base/embedded.h"
#include "zchess/base/file.h"
#include "zchess/base/lines.h"
#include "zchess/base/memory.h"
#include "zchess/base/value.h"

#include <stdlib.h>
#include <string.h>

enum part {
    PART_SECURITY,
    PART_TITLE,
    PART_COMMAND,
    PARTS,
};

/* A comment starts with a ';' at the start of a line or after a blank. In a command, quotes protect
 * one; elsewhere a quote is an apostrophe. A level needs no blank before its comment. */
static char *without_comment(char *line, enum part part)
{
    char quote = 0;

    for (char *at = line; *at; at++) {
        if (*at == quote) {
            quote = 0;
        } else if (!quote && part == PART_COMMAND && strchr("\"'", *at)) {
            quote = *at;
        } else if (!quote && *at == ';' &&
                   (at == line || part == PART_SECURITY || strchr(" \t", at[-1]))) {
            *at = '\0';
            break;
        }
    }
    return text_trim(line);
}

static enum status read_part(enum part part, const char *text, const char *clean,
                             struct addon *addon, struct fault *fault)
{
    if (part == PART_SECURITY)
        return value_number("the security level", clean, 0, INT32_MAX, &addon->security, fault);
    if (part == PART_COMMAND)
        return arguments_split(text, &addon->command, fault);
    if (text_length(clean) > ADDON_TITLE_CHARS)
        return fault_set(fault, STATUS_REFUSED, "the menu text is over the limit of %d characters",
                         ADDON_TITLE_CHARS);
    text_copy(addon->title, sizeof addon->title, clean);
    return STATUS_OK;
}

enum status third_party_parse(const char *bytes, size_t len, struct addons *out,
                              struct fault *fault)
{
    struct lines lines;
    struct addon addon = {0};
    struct buf clean = {0};
    struct fault cause;
    enum part part = PART_SECURITY;
    enum status status = lines_parse(bytes, len, THIRD_PARTY_FILE, &lines, fault);
    size_t line = 0;

    *out = (struct addons){0};
    if (status != STATUS_OK)
        return status;
    for (size_t i = 0; i < lines.count && status == STATUS_OK; i++) {
        const char *text = without_comment(lines.line[i], part);

        buf_cut(&clean, 0);
        text_add_clean(&clean, text);
        if (clean.len == 0)
            continue;
        line = i + 1;
        status = out->count < THIRD_PARTY_MOST_ENTRIES
                     ? read_part(part, text, clean.data, &addon, &cause)
                     : fault_set(&cause, STATUS_REFUSED, "there are more than %d entries",
                                 THIRD_PARTY_MOST_ENTRIES);
        part = (part + 1) % PARTS;
        if (status == STATUS_OK && part == PART_SECURITY) {
            out->rows = memory_grow(out->rows, out->count, sizeof addon);
            out->rows[out->count++] = addon;
        }
    }
    if (status == STATUS_OK && part != PART_SECURITY)
        status = fault_set(&cause, STATUS_REFUSED, "the last entry has no %s",
                           part == PART_TITLE ? "menu text" : "command");
    if (status != STATUS_OK)
        fault_set(fault, status, THIRD_PARTY_FILE " line %zu: %s", line, cause.text);
    buf_free(&clean);
    lines_free(&lines);
    return status;
}

enum status third_party_load(const char *home_path, struct addons *out, struct fault *fault)
{
    char *path = path_find(home_path, THIRD_PARTY_FILE);
    struct buf bytes = {0};
    enum status status =
        file_exists(path) ? file_read(path, THIRD_PARTY_LIMIT_BYTES, &bytes, fault) : STATUS_OK;

    *out = (struct addons){0};
    if (status == STATUS_OK)
        status = third_party_parse(buf_text(&bytes), bytes.len, out, fault);
    buf_free(&bytes);
    free(path);
    return status;
}

void addons_free(struct addons *addons)
{
    for (size_t i = 0; i < addons->count; i++)
        arguments_free(&addons->rows[i].command);
    free(addons->rows);
    *addons = (struct addons){0};
}

enum status third_party_create(const char *home_path, struct buf *report, struct fault *fault)
{
    const struct embedded *sample = embedded_find("setup/" THIRD_PARTY_FILE);
    char *path = path_find(home_path, THIRD_PARTY_FILE);
    enum status status = STATUS_OK;

    if (!file_exists(path)) {
        status = file_replace(path, sample->text, sample->len, 0644, fault);
        buf_add_text(report, THIRD_PARTY_FILE "\n");
    }
    free(path);
    return status;
}
