/* The lines of a settings file: which one sets what, and how to change one. */
#include "zchess/base/settings.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* One line that sets something, or is meant to. */
struct entry {
    size_t index;
    const struct setting *row; /* NULL for an unknown key */
    bool by_position;
    bool has_equals;
    char label[64];
    const char *value;
};

struct walk {
    const struct settings_table *table;
    const struct lines *lines;
    size_t index;
    size_t placed; /* positional rows met so far */
    bool skip_blanks;
};

/* The first '=' outside brackets, since 1.7's labels and values have remarks like "(1=Yes)". */
static const char *find_equals(const char *line)
{
    for (const char *at = line; *at; at++) {
        const char *close = *at == '(' ? strchr(at, ')') : NULL;

        if (close)
            at = close;
        else if (*at == '=')
            return at;
    }
    return NULL;
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

static struct walk walk_start(const struct settings_table *table, const struct lines *lines)
{
    struct walk walk = {.table = table, .lines = lines};
    size_t labelled = 0;
    size_t first = 0;

    /* In a file with labels a blank line is only spacing. Without them it is an empty value. */
    while (first < lines->count && !*skip_blanks(lines->line[first]))
        first++;
    for (size_t i = first; i < lines->count && i < first + table->positional; i++)
        labelled += find_equals(lines->line[i]) != NULL;
    walk.skip_blanks = labelled > 1;
    walk.index = first;
    return walk;
}

static bool is_filler(const struct walk *walk, const char *line)
{
    bool by_position = walk->placed < walk->table->positional;

    if (!*line)
        return !by_position || walk->skip_blanks;
    /* Among the positional lines, "# of nodes = 4" is a label and not a comment. */
    return *line == ';' || (*line == '#' && !(by_position && find_equals(line)));
}

static bool walk_next(struct walk *walk, struct entry *entry)
{
    for (; walk->index < walk->lines->count; walk->index++) {
        const char *line = skip_blanks(walk->lines->line[walk->index]);
        const char *equals = find_equals(line);

        if (is_filler(walk, line))
            continue;
        *entry = (struct entry){.index = walk->index++,
                                .by_position = walk->placed < walk->table->positional,
                                .has_equals = equals != NULL,
                                .value = skip_blanks(equals ? equals + 1 : line)};
        text_format(entry->label, sizeof entry->label, "%.*s", equals ? (int)(equals - line) : 0,
                    line);
        text_trim(entry->label);
        entry->row = entry->by_position ? &walk->table->rows[walk->placed++]
                                        : settings_find(walk->table, entry->label);
        return true;
    }
    return false;
}

static void warn(struct buf *warnings, const char *origin, const struct entry *entry,
                 const struct fault *what)
{
    if (warnings)
        buf_printf(warnings, "%s line %zu: %s\n", origin, entry->index + 1, what->text);
}

static bool names_a_dos_drive(const struct setting *row, const char *value)
{
    return row->kind == SETTING_FOLDER &&
           (value[0] == '\\' || (isalpha((unsigned char)value[0]) && value[1] == ':'));
}

static enum status apply_entry(struct settings *settings, const struct entry *entry,
                               const char *origin, struct buf *warnings, struct fault *fault)
{
    const struct setting *labelled = settings_find(settings->table, entry->label);
    struct fault oddity;

    if (!entry->by_position && !entry->has_equals)
        return fault_set(fault, STATUS_REFUSED, "expected key = value");
    if (!entry->row) {
        settings_refuse_key(settings->table, entry->label, &oddity);
        warn(warnings, origin, entry, &oddity);
        return STATUS_OK;
    }
    if (labelled && labelled != entry->row) {
        fault_set(&oddity, STATUS_OK, "labelled %s, but its place in the file makes it %s",
                  labelled->key, entry->row->key);
        warn(warnings, origin, entry, &oddity);
    }
    if (names_a_dos_drive(entry->row, entry->value)) {
        fault_set(&oddity, STATUS_OK, "%s is the DOS path %.200s; using %s instead",
                  entry->row->key, entry->value, entry->row->fallback);
        warn(warnings, origin, entry, &oddity);
        return STATUS_OK;
    }
    settings->line[entry->row - settings->table->rows] = (int)entry->index + 1;
    return settings_assign(settings, entry->row, entry->value, fault);
}

enum status settings_apply(struct settings *settings, const struct lines *lines, const char *origin,
                           struct buf *warnings, struct fault *fault)
{
    struct walk walk = walk_start(settings->table, lines);
    struct entry entry;

    while (walk_next(&walk, &entry)) {
        struct fault cause;

        if (apply_entry(settings, &entry, origin, warnings, &cause) != STATUS_OK)
            return fault_set(fault, STATUS_REFUSED, "%s line %zu: %s", origin, entry.index + 1,
                             cause.text);
    }
    return STATUS_OK;
}

static void append_setting(struct lines *lines, const char *key, const char *value)
{
    struct buf line = {0};

    buf_printf(&line, "%s =%s%s", key, *value ? " " : "", value);
    lines_insert(lines, lines->count, buf_text(&line));
    buf_free(&line);
}

static void replace_value(struct lines *lines, const struct entry *entry, const char *value)
{
    const char *old = lines->line[entry->index];
    struct buf line = {0};

    if (entry->has_equals)
        buf_add(&line, old, (size_t)(find_equals(old) - old));
    else
        buf_printf(&line, "%s ", entry->row->key);
    buf_printf(&line, "=%s%s", *value ? " " : "", value);
    lines_replace(lines, entry->index, buf_text(&line));
    buf_free(&line);
}

void settings_edit(const struct settings_table *table, struct lines *lines,
                   const struct setting *row, const char *value)
{
    struct walk walk = walk_start(table, lines);
    struct entry entry;
    bool placed = false;

    /* Every line for this key changes, so that a bad one that is overridden is mended too. */
    while (walk_next(&walk, &entry)) {
        if (entry.row == row) {
            replace_value(lines, &entry, value);
            placed = true;
        }
    }
    for (const struct setting *next = table->rows + walk.placed;
         next < table->rows + table->positional; next++) {
        append_setting(lines, next->key, next == row ? value : next->fallback);
        placed |= next == row;
    }
    if (!placed)
        append_setting(lines, row->key, value);
}

enum status settings_save(struct settings *settings, const char *path, const char *key,
                          const char *value, struct fault *fault)
{
    const struct setting *row = settings_find(settings->table, key);
    struct lines lines = {0};
    char spelled[SETTING_BYTES];
    enum status status;

    if (!row)
        return settings_refuse_key(settings->table, key, fault);
    if (names_a_dos_drive(row, value))
        return fault_set(fault, STATUS_REFUSED, "%s cannot be a DOS path", row->key);
    if (!*skip_blanks(value) && row->kind != SETTING_TEXT && row->kind != SETTING_CODE)
        return fault_set(fault, STATUS_REFUSED, "%s needs a value", row->key);
    status = settings_assign(settings, row, value, fault);
    if (status == STATUS_OK && file_exists(path))
        status = lines_load(path, SETTINGS_FILE_LIMIT, &lines, fault);
    if (status == STATUS_OK) {
        settings_edit(settings->table, &lines, row, settings_text(settings, row, spelled));
        status = lines_save(&lines, path, fault);
    }
    lines_free(&lines);
    return status;
}
