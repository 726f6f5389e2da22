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
    /* How to read the lines that stand among the positional ones. */
    bool blanks_are_values;
    bool hashes_are_comments; /* else "# of nodes = 4" is a label and a value */
};

/* The first '=' outside brackets, since 1.7's labels and values have remarks like "(1=Yes)". */
static const char *find_equals(const char *line)
{
    const char *last_close = strrchr(line, ')');

    for (const char *at = line; *at; at++) {
        if (*at == '(' && last_close && at < last_close)
            at += strcspn(at, ")");
        else if (*at == '=')
            return at;
    }
    return NULL;
}

static const char *skip_blanks(const char *text)
{
    for (const char *next = text;; text = next) {
        uint32_t rune = text_next(&next);

        if (rune != ' ' && rune != '\t' && rune != NO_BREAK_SPACE)
            return text;
    }
}

/* Blanks, then the end of the line or a remark. The mark stands alone, so "BBS #1" is a name. */
static bool ends_value(const char *text)
{
    const char *mark = skip_blanks(text);

    return !*mark || (mark > text && (*mark == ';' || *mark == '#') &&
                      (!mark[1] || skip_blanks(mark + 1) > mark + 1));
}

/* What follows '=', without double quotes around it or a remark after it. The caller frees it. */
static char *unwrap_value(const char *text)
{
    struct buf value = {0};
    const char *end = text + strlen(text);

    while (end > text && !(*text == '"' && *end == '"' && ends_value(end + 1)))
        end--;
    if (end > text) {
        text++;
    } else {
        while (!ends_value(end)) {
            end = skip_blanks(end);
            text_next(&end);
        }
    }
    buf_add(&value, text, (size_t)(end - text));
    return buf_take(&value);
}

/* Adds a value so that unwrap_value gives it back. */
static void add_value(struct buf *line, const char *value)
{
    char *unwrapped = unwrap_value(value);

    buf_printf(line, strcmp(unwrapped, value) == 0 ? "%s" : "\"%s\"", value);
    free(unwrapped);
}

/* Copies the first `len` bytes of a line, which starts with no blank, up to their last blanks. */
static void read_label(struct entry *entry, const char *line, size_t len)
{
    size_t kept = 0;

    while (kept < len && skip_blanks(line + kept) < line + len)
        kept = (size_t)(skip_blanks(line + kept) - line) + 1;
    text_copy(entry->label, kept < sizeof entry->label ? kept + 1 : sizeof entry->label, line);
}

static bool is_filler(const struct walk *walk, const char *line)
{
    bool by_position = walk->placed < walk->table->positional;

    if (!*line)
        return !by_position || !walk->blanks_are_values || walk->placed == 0;
    if (*line == '#')
        return !by_position || walk->hashes_are_comments || !find_equals(line);
    return *line == ';';
}

static bool walk_next(struct walk *walk, struct entry *entry)
{
    const struct settings_table *table = walk->table;

    for (; walk->index < walk->lines->count; walk->index++) {
        const char *line = skip_blanks(walk->lines->line[walk->index]);
        const char *equals = find_equals(line);

        if (is_filler(walk, line))
            continue;
        *entry = (struct entry){.index = walk->index++,
                                .has_equals = equals != NULL,
                                .value = skip_blanks(equals ? equals + 1 : line)};
        read_label(entry, line, equals ? (size_t)(equals - line) : 0);
        entry->row = settings_find(table, entry->label);
        /* A key that has no place of its own goes by name wherever it stands. */
        entry->by_position = walk->placed < table->positional &&
                             !(entry->row && entry->row >= table->rows + table->positional);
        if (entry->by_position)
            entry->row = &table->rows[walk->placed++];
        return true;
    }
    return false;
}

/* How well one way of reading a file fits it. */
struct fit {
    size_t filled;   /* positional lines that are not blank */
    size_t labelled; /* those with a label */
    size_t agreeing; /* those labelled with the key of their place */
    size_t strays;   /* later lines that do not look like `key = value` */
    bool reaches_last;
};

static struct fit measure(struct walk walk)
{
    struct fit fit = {0};
    struct entry entry;

    while (walk_next(&walk, &entry)) {
        if (!entry.by_position) {
            fit.strays += !entry.row && !strchr(entry.label, '_');
        } else if (entry.has_equals || *entry.value) {
            fit.filled++;
            fit.labelled += entry.has_equals;
            fit.agreeing += strcasecmp(entry.label, entry.row->key) == 0;
            fit.reaches_last = walk.placed == walk.table->positional;
        }
    }
    return fit;
}

/* To 1.7 a blank line is an empty value, but people also add them as spacing. Labels that are our
 * keys settle it; otherwise the number of lines does. */
static bool blanks_fit_as_values(struct walk walk)
{
    struct fit spacing = measure(walk);
    bool bare = spacing.labelled * 2 < spacing.filled;
    struct fit values;

    walk.blanks_are_values = true;
    values = measure(walk);
    if (values.agreeing != spacing.agreeing)
        return values.agreeing > spacing.agreeing;
    if (values.strays > 0)
        return bare && spacing.filled < walk.table->positional;
    return values.reaches_last || values.labelled * 2 < values.filled;
}

static struct walk walk_start(const struct settings_table *table, const struct lines *lines)
{
    struct walk plain = {.table = table, .lines = lines};
    struct walk commented = {.table = table, .lines = lines, .hashes_are_comments = true};

    if (table->positional == 0)
        return plain;
    plain.blanks_are_values = blanks_fit_as_values(plain);
    commented.blanks_are_values = blanks_fit_as_values(commented);
    return measure(commented).agreeing > measure(plain).agreeing ? commented : plain;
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
                               const char *value, const char *origin, struct buf *warnings,
                               struct fault *fault)
{
    const struct setting *labelled = settings_find(settings->table, entry->label);
    bool misplaced = labelled && labelled != entry->row;
    struct fault oddity;

    if (!entry->by_position && !entry->has_equals)
        return fault_set(fault, STATUS_REFUSED, "expected key = value");
    if (!entry->row) {
        settings_refuse_key(settings->table, entry->label, &oddity);
        warn(warnings, origin, entry, &oddity);
        return STATUS_OK;
    }
    if (misplaced) {
        fault_set(&oddity, STATUS_OK, "labelled %s, but its place in the file makes it %s",
                  labelled->key, entry->row->key);
        warn(warnings, origin, entry, &oddity);
    }
    if (names_a_dos_drive(entry->row, value)) {
        fault_set(&oddity, STATUS_OK, "%s is the DOS path %s; using %s instead", entry->row->key,
                  TEXT_START(value, 200), entry->row->fallback);
        warn(warnings, origin, entry, &oddity);
        return STATUS_OK;
    }
    settings->line[entry->row - settings->table->rows] = (int)entry->index + 1;
    if (settings_assign(settings, entry->row, value, fault) == STATUS_OK)
        return STATUS_OK;
    if (misplaced)
        fault_set(fault, STATUS_REFUSED,
                  "%s. The line is labelled %s, but the first %zu go by position: was one above it "
                  "added or removed?",
                  fault->text, labelled->key, settings->table->positional);
    return STATUS_REFUSED;
}

enum status settings_apply(struct settings *settings, const struct lines *lines, const char *origin,
                           struct buf *warnings, struct fault *fault)
{
    struct walk walk = walk_start(settings->table, lines);
    struct entry entry;

    while (walk_next(&walk, &entry)) {
        char *value = unwrap_value(entry.value);
        struct fault cause;
        enum status status = apply_entry(settings, &entry, value, origin, warnings, &cause);

        free(value);
        if (status != STATUS_OK)
            return fault_set(fault, STATUS_REFUSED, "%s line %zu: %s", origin, entry.index + 1,
                             cause.text);
    }
    return STATUS_OK;
}

static void append_setting(struct lines *lines, const char *key, const char *value)
{
    struct buf line = {0};

    buf_printf(&line, "%s =%s", key, *value ? " " : "");
    add_value(&line, value);
    lines_insert(lines, lines->count, buf_text(&line));
    buf_free(&line);
}

/* A line with no label gets one only if the value could not stand alone. */
static void replace_value(struct lines *lines, const struct entry *entry, const char *value)
{
    const char *old = lines->line[entry->index];
    struct buf line = {0};

    if (entry->has_equals)
        buf_add(&line, old, (size_t)(find_equals(old) - old));
    else if (!*value || *value == ';' || *value == '#' || find_equals(value))
        buf_printf(&line, "%s ", entry->row->key);
    if (line.data)
        buf_add_text(&line, *value ? "= " : "=");
    add_value(&line, value);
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
