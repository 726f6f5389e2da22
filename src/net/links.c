#include "zchess/net/links.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/net/key.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define OWN(field) .key = #field, .offset = offsetof(struct links, field)
#define LINK(field) .key = #field, .offset = offsetof(struct link, field)

static const struct setting own_rows[] = {
    {OWN(resend_minutes), SETTING_NUMBER, 0, 525600, .fallback = "120",
     .help = "Minutes before what has not been acknowledged is sent again"},
    {OWN(silent_days), SETTING_NUMBER, 1, 3650, .fallback = "3",
     .help = "Days without a packet before the sysop is told"},
    {OWN(packet_kb), SETTING_NUMBER, 4, 4000, .fallback = "60",
     .help = "The size, in KiB, at which a packet is split"},
    {OWN(shared_inbox), SETTING_SWITCH, .fallback = "0",
     .help = "Packets for other boards and sections are left in the inbox"},
};

static const struct setting link_rows[] = {
    {LINK(key), SETTING_TEXT, 0, 256, .fallback = "", .help = "From its `zchess net key`"},
    {LINK(inbox), SETTING_FOLDER, 0, 1024, .fallback = "", .help = "Where its packets arrive"},
    {LINK(outbox), SETTING_FOLDER, 0, 1024, .fallback = "", .help = "Where packets for it go"},
    {LINK(watch_only), SETTING_SWITCH, .fallback = "0", .help = "It may not play"},
};

static const struct settings_table own_table = {own_rows, COUNT_OF(own_rows), 0};
static const struct settings_table link_table = {link_rows, COUNT_OF(link_rows), 0};

enum status link_spell_id(const char *typed, char out[BOARD_ID_BYTES], struct fault *fault)
{
    text_copy(out, BOARD_ID_BYTES, typed);
    for (char *at = out; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    if (strlen(typed) >= BOARD_ID_BYTES || !league_is_board_id(out))
        return fault_set(fault, STATUS_REFUSED,
                         "a board's id is up to %d letters or digits, not '%s'", BOARD_ID_CHARS,
                         TEXT_START(typed, 40));
    return STATUS_OK;
}

enum status link_check(struct link *link, struct fault *fault)
{
    if (!net_key_spell(link->key, link->key))
        return fault_set(fault, STATUS_REFUSED,
                         "the key of %s must be the 64 hex digits that `zchess net key` prints "
                         "there, not '%s'",
                         link->id, TEXT_START(link->key, 80));
    if (!*link->inbox != !*link->outbox)
        return fault_set(fault, STATUS_REFUSED, "the link to %s needs an %s", link->id,
                         *link->inbox ? "outbox" : "inbox");
    return STATUS_OK;
}

void link_init(struct link *link)
{
    memset(link, 0, sizeof *link);
    settings_init(&link->settings, &link_table);
}

static bool is_heading(const char *line)
{
    struct buf clean = {0};
    bool heading;

    text_add_clean(&clean, line);
    heading = *buf_text(&clean) == '[';
    buf_free(&clean);
    return heading;
}

static enum status read_heading(const char *line, char id[BOARD_ID_BYTES], struct fault *fault)
{
    struct buf clean = {0};
    char *end;
    enum status status;

    text_add_clean(&clean, line);
    end = strchr(buf_text(&clean), ']');
    if (end)
        *end = '\0';
    status = end ? link_spell_id(text_trim(clean.data + 1), id, fault)
                 : fault_set(fault, STATUS_REFUSED, "expected [ID]");
    buf_free(&clean);
    return status;
}

static size_t next_heading(const struct lines *lines, size_t from)
{
    while (from < lines->count && !is_heading(lines->line[from]))
        from++;
    return from;
}

/* The lines before the block are made blank, so that its own keep their numbers. */
static enum status apply_block(struct settings *settings, const struct lines *lines, size_t from,
                               const char *origin, struct buf *warnings, struct fault *fault)
{
    char blank[] = "";
    struct lines block = {.count = next_heading(lines, from)};
    enum status status;

    block.line = memory_new(block.count + 1, sizeof *block.line);
    for (size_t i = 0; i < block.count; i++)
        block.line[i] = i < from ? blank : lines->line[i];
    status = settings_apply(settings, &block, origin, warnings, fault);
    free(block.line);
    return status;
}

static enum status read_link(const struct lines *lines, size_t at, const char *origin,
                             struct links *out, struct buf *warnings, struct fault *fault)
{
    struct link link;
    struct fault cause;
    enum status status;

    link_init(&link);
    status = read_heading(lines->line[at], link.id, &cause);
    if (status == STATUS_OK && links_find(out, link.id))
        status = fault_set(&cause, STATUS_REFUSED, "%s is there twice", link.id);
    if (status == STATUS_OK && out->count == LINKS_MOST)
        status = fault_set(&cause, STATUS_REFUSED, "the limit is %d links", LINKS_MOST);
    if (status == STATUS_OK &&
        apply_block(&link.settings, lines, at + 1, origin, warnings, fault) != STATUS_OK)
        return STATUS_REFUSED;
    if (status != STATUS_OK || link_check(&link, &cause) != STATUS_OK)
        return fault_set(fault, STATUS_REFUSED, "%s line %zu: %s", origin, at + 1, cause.text);
    out->rows = memory_grow(out->rows, out->count, sizeof link);
    out->rows[out->count++] = link;
    return STATUS_OK;
}

enum status links_parse(const struct lines *lines, const char *origin, struct links *out,
                        struct buf *warnings, struct fault *fault)
{
    enum status status;

    memset(out, 0, sizeof *out);
    settings_init(&out->settings, &own_table);
    status = apply_block(&out->settings, lines, 0, origin, warnings, fault);
    for (size_t at = next_heading(lines, 0); status == STATUS_OK && at < lines->count;
         at = next_heading(lines, at + 1))
        status = read_link(lines, at, origin, out, warnings, fault);
    return status;
}

static enum status load_lines(const char *path, struct lines *out, struct fault *fault)
{
    *out = (struct lines){0};
    return file_exists(path) ? lines_load(path, SETTINGS_FILE_LIMIT, out, fault) : STATUS_OK;
}

enum status links_load(const struct home *home, const char *section, struct links *out,
                       struct buf *warnings, struct fault *fault)
{
    char *path = section_path(home, section, LINKS_FILE);
    struct lines lines;
    enum status status = load_lines(path, &lines, fault);

    memset(out, 0, sizeof *out);
    if (status == STATUS_OK)
        status = links_parse(&lines, path, out, warnings, fault);
    lines_free(&lines);
    free(path);
    return status;
}

void links_free(struct links *links)
{
    free(links->rows);
    links->rows = NULL;
    links->count = 0;
}

const struct link *links_find(const struct links *links, const char *id)
{
    for (size_t i = 0; i < links->count; i++) {
        if (strcmp(links->rows[i].id, id) == 0)
            return &links->rows[i];
    }
    return NULL;
}

static void copy_lines(struct lines *out, const struct lines *lines, size_t from, size_t to)
{
    for (; from < to && from < lines->count; from++)
        lines_insert(out, out->count, lines->line[from]);
}

static void add_defaults(struct lines *out)
{
    char line[160];

    for (const struct setting *row = own_rows; row < own_rows + COUNT_OF(own_rows); row++) {
        lines_insert(out, out->count, text_format(line, sizeof line, "; %s", row->help));
        settings_edit(&own_table, out, row, row->fallback);
    }
}

/* `at` is the link's heading, or the end of `old` if it has none yet. */
static void add_link(struct lines *out, const struct lines *old, size_t at, const struct link *link)
{
    struct lines block = {0};
    char text[SETTING_BYTES];

    copy_lines(&block, old, at + 1, next_heading(old, at + 1));
    for (const struct setting *row = link_rows; row < link_rows + COUNT_OF(link_rows); row++)
        settings_edit(&link_table, &block, row, settings_text(&link->settings, row, text));
    if (at == old->count)
        lines_insert(out, out->count, "");
    lines_insert(out, out->count, text_format(text, sizeof text, "[%s]", link->id));
    copy_lines(out, &block, 0, block.count);
    lines_free(&block);
}

static size_t find_heading(const struct lines *lines, const char *id)
{
    size_t at = next_heading(lines, 0);
    char found[BOARD_ID_BYTES];
    struct fault unused;

    while (at < lines->count &&
           (read_heading(lines->line[at], found, &unused) != STATUS_OK || strcmp(found, id) != 0))
        at = next_heading(lines, at + 1);
    return at;
}

enum status links_save(const struct home *home, const char *section, const char *id,
                       const struct link *link, struct fault *fault)
{
    char *path = section_path(home, section, LINKS_FILE);
    struct lines old;
    enum status status = load_lines(path, &old, fault);
    struct lines lines = {.crlf = old.crlf};
    size_t at = find_heading(&old, id);
    struct links check = {0};

    if (old.count == 0)
        add_defaults(&lines);
    copy_lines(&lines, &old, 0, at);
    if (link)
        add_link(&lines, &old, at, link);
    copy_lines(&lines, &old, next_heading(&old, at + 1), old.count);
    if (status == STATUS_OK && !link && at == old.count)
        status = fault_set(fault, STATUS_REFUSED, "%s has no link to %s", section, id);
    if (status == STATUS_OK)
        status = links_parse(&lines, path, &check, NULL, fault);
    if (status == STATUS_OK)
        status = lines_save(&lines, path, fault);
    links_free(&check);
    lines_free(&lines);
    lines_free(&old);
    free(path);
    return status;
}
