/* The values of settings: checking, storing and spelling them. */
#include "zchess/base/settings.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"
#include "zchess/base/value.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const struct setting *settings_find(const struct settings_table *table, const char *key)
{
    for (size_t i = 0; i < table->count; i++) {
        if (strcasecmp(table->rows[i].key, key) == 0)
            return &table->rows[i];
    }
    return NULL;
}

enum status settings_refuse_key(const struct settings_table *table, const char *key,
                                struct fault *fault)
{
    for (size_t i = 0; i < table->count; i++) {
        if (text_distance(table->rows[i].key, key) <= 2)
            return fault_set(fault, STATUS_REFUSED, "no setting named '%s'; did you mean %s?",
                             TEXT_START(key, 60), table->rows[i].key);
    }
    return fault_set(fault, STATUS_REFUSED, "no setting named '%s'", TEXT_START(key, 60));
}

void settings_init(struct settings *settings, const struct settings_table *table)
{
    assert(table->count <= SETTINGS_MOST);
    *settings = (struct settings){.table = table};
    for (size_t i = 0; i < table->count; i++) {
        struct fault unused;

        settings_assign(settings, &table->rows[i], table->rows[i].fallback, &unused);
    }
}

static enum status read_switch(const struct setting *row, const char *word, int *field,
                               struct fault *fault)
{
    static const char *const pairs[] = {"0", "1",   "no", "yes",   "n",
                                        "y", "off", "on", "false", "true"};

    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (strcasecmp(word, pairs[i]) == 0) {
            *field = (int)(i % 2);
            return STATUS_OK;
        }
    }
    return fault_set(fault, STATUS_REFUSED, "%s must be 1 (yes) or 0 (no), not '%s'", row->key,
                     TEXT_START(word, 40));
}

static enum status read_word(const struct setting *row, char *value, int *field,
                             struct fault *fault)
{
    /* A remark may follow, as in 1.7's "1(1=Yes,0=No)". */
    if (*value)
        value[1 + strcspn(value + 1, "(;#")] = '\0';
    value = text_trim(value);
    if (!*value)
        return STATUS_OK;
    if (row->kind == SETTING_NUMBER)
        return value_number(row->key, value, row->least, row->most, field, fault);
    if (row->kind == SETTING_SWITCH)
        return read_switch(row, value, field, fault);
    return value_choice(row->key, value, row->choices, field, fault);
}

static void convert_folder(char *path)
{
    size_t len = strlen(path);

    for (char *at = path; path[0] != '/' && *at; at++) {
        if (*at == '\\')
            *at = '/';
    }
    while (len > 1 && path[len - 1] == '/')
        path[--len] = '\0';
}

static enum status read_text(const struct setting *row, char *value, char *field,
                             struct fault *fault)
{
    /* 1.7 put a dash before the id of an unregistered board. */
    if (text_length(value + (row->kind == SETTING_CODE && *value == '-')) > (size_t)row->most ||
        strlen(value) >= SETTING_BYTES)
        return fault_set(fault, STATUS_REFUSED, "%s is longer than its limit of %d characters",
                         row->key, row->most);
    if (row->kind == SETTING_FOLDER) {
        if (!*value)
            return STATUS_OK;
        convert_folder(value);
    }
    for (char *at = value; row->kind == SETTING_CODE && *at; at++) {
        if (!isalnum((unsigned char)*at) && *at != '-' && *at != '_')
            return fault_set(fault, STATUS_REFUSED, "%s takes letters and digits, not '%s'",
                             row->key, value);
        *at = (char)toupper((unsigned char)*at);
    }
    text_copy(field, SETTING_BYTES, value);
    return STATUS_OK;
}

static bool has_control_character(const char *text)
{
    while (*text) {
        uint32_t rune = text_next(&text);

        if (rune < NO_BREAK_SPACE && rune != '\t' && !rune_is_printable(rune))
            return true;
    }
    return false;
}

enum status settings_assign(struct settings *settings, const struct setting *row, const char *value,
                            struct fault *fault)
{
    void *field = (char *)settings + row->offset;
    bool exact = row->kind == SETTING_FOLDER; /* a path must stay as it is on disk */
    struct buf copy = {0};
    enum status status;

    if (!text_is_utf8(value, strlen(value)) || has_control_character(value) ||
        (exact && !text_is_printable(value)))
        return fault_set(fault, STATUS_REFUSED, "%s holds a character that cannot be printed",
                         row->key);
    if (exact)
        buf_add_text(&copy, value);
    else
        text_add_clean(&copy, value);
    if (setting_is_numeric(row) || row->kind == SETTING_CHOICE)
        status = read_word(row, copy.data, field, fault);
    else
        status = read_text(row, text_trim(copy.data), field, fault);
    buf_free(&copy);
    return status;
}

bool setting_is_numeric(const struct setting *row)
{
    return row->kind == SETTING_NUMBER || row->kind == SETTING_SWITCH;
}

int settings_number(const struct settings *settings, const struct setting *row)
{
    int number;

    memcpy(&number, (const char *)settings + row->offset, sizeof number);
    return number;
}

char *settings_text(const struct settings *settings, const struct setting *row,
                    char out[SETTING_BYTES])
{
    if (setting_is_numeric(row))
        return text_format(out, SETTING_BYTES, "%d", settings_number(settings, row));
    if (row->kind == SETTING_CHOICE)
        return text_copy(out, SETTING_BYTES, row->choices[settings_number(settings, row)]);
    return text_copy(out, SETTING_BYTES, (const char *)settings + row->offset);
}
