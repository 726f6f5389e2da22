#include "zchess/base/section.h"

#include "zchess/base/clock.h"
#include "zchess/base/embedded.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/base/prefix.h"
#include "zchess/base/text.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#define KEY(field) .key = #field, .offset = offsetof(struct section, field)

static const char *const variants[] = {"standard", "chess960", NULL};

static const struct setting rows[] = {
    {KEY(title), SETTING_TEXT, 0, 40, .fallback = "", .help = "Shown in the list of sections"},
    {KEY(clock_seconds), SETTING_NUMBER, 0, DAY_SECONDS, .fallback = "0",
     .help = "Each side's time for the game; 0 for correspondence"},
    {KEY(increment_seconds), SETTING_NUMBER, 0, 600, .fallback = "0",
     .help = "Added to a side's clock after each of its moves"},
    {KEY(delay_seconds), SETTING_NUMBER, 0, 600, .fallback = "0",
     .help = "Free time at the start of each move, which is not saved up"},
    {KEY(bank_days), SETTING_NUMBER, 0, 3650, .fallback = "0",
     .help = "Each side's bank of days, in place of max_days; 0 for no bank"},
    {KEY(bank_moves), SETTING_NUMBER, 0, 200, .fallback = "0",
     .help = "A side gets bank_days again after this many moves; 0 for never"},
    {KEY(bank_increment_days), SETTING_NUMBER, 0, 365, .fallback = "0",
     .help = "Added to a side's bank after each of its moves"},
    {KEY(leave), SETTING_SWITCH, .fallback = "1",
     .help = "A player's leave stops their time in games here"},
    {KEY(rating_list), SETTING_CODE, 0, SECTION_CHARS, .fallback = SECTION_DEFAULT,
     .help = "The list that games here are rated on"},
    {KEY(takebacks), SETTING_SWITCH, .fallback = "1", .help = "Players may ask for a take-back"},
    {KEY(draw_claims), SETTING_SWITCH, .fallback = "0",
     .help = "A third repetition and 50 moves draw only when claimed"},
    {KEY(max_games), SETTING_NUMBER, 0, 32767, .fallback = "0",
     .help = "Unfinished games a player may have and still start or join one here"},
    {KEY(min_security), SETTING_NUMBER, 0, INT32_MAX, .fallback = "0",
     .help = "The lowest security level that may enter"},
    {KEY(variant), SETTING_CHOICE, .fallback = "standard", .choices = variants,
     .help = "standard, or chess960 with a start drawn for each game"},
    {KEY(start_fen), SETTING_TEXT, 0, 256, .fallback = "",
     .help = "The position that every game here starts from; empty for the usual one"},
};

static const struct settings_table table = {rows, COUNT_OF(rows), .positional = 0};

/* A section's name starts with one of these, and takes its defaults from that shipped section
 * unless one ships under its whole name. */
static const struct family {
    const char *prefix;
    const char *model;
    enum section_kind kind;
} families[] = {
    {"OPEN", "OPEN", SECTION_CORRESPONDENCE},
    {"REAL", "REAL", SECTION_REAL_TIME},
    {"TOUR", "TOURN", SECTION_TOURNAMENT},
};

static const struct family *spell_name(const char *name, char out[SECTION_BYTES])
{
    size_t len = strlen(name);

    if (len > SECTION_CHARS)
        return NULL;
    for (size_t i = 0; i <= len; i++) {
        if (i < len && !isalnum((unsigned char)name[i]) && name[i] != '-' && name[i] != '_')
            return NULL;
        out[i] = (char)toupper((unsigned char)name[i]);
    }
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (has_prefix(out, families[i].prefix))
            return &families[i];
    }
    return NULL;
}

static const struct embedded *shipped_file(const char *name)
{
    char spelled[SECTION_BYTES];
    const struct family *family = spell_name(name, spelled);
    char path[64];
    const struct embedded *own =
        embedded_find(text_format(path, sizeof path, "sections/%s/" SECTION_FILE, spelled));

    return own ? own
               : embedded_find(
                     text_format(path, sizeof path, "sections/%s/" SECTION_FILE, family->model));
}

char *section_path(const struct home *home, const char *name, const char *file)
{
    char path[64];

    return home_resolve(home, text_format(path, sizeof path, "sections/%s/%s", name, file));
}

static bool has_folder(const struct home *home, const char *name)
{
    char *folder = section_path(home, name, "");
    bool found = folder_exists(folder);

    free(folder);
    return found;
}

static int compare_names(const void *a, const void *b)
{
    return strverscmp(a, b);
}

struct section_names section_list(const struct home *home)
{
    struct section_names names = {0};
    char *folder = home_resolve(home, "sections");
    DIR *dir = opendir(folder);

    for (const struct dirent *entry; dir && (entry = readdir(dir));) {
        char name[SECTION_BYTES];

        if (!spell_name(entry->d_name, name) || section_is_listed(&names, name) ||
            (entry->d_type != DT_DIR && !has_folder(home, name)))
            continue;
        names.name = memory_grow(names.name, names.count, sizeof *names.name);
        text_copy(names.name[names.count++], SECTION_BYTES, name);
    }
    if (dir)
        closedir(dir);
    if (names.count > 0)
        qsort(names.name, names.count, sizeof *names.name, compare_names);
    free(folder);
    return names;
}

bool section_is_listed(const struct section_names *names, const char *name)
{
    for (size_t i = 0; i < names->count; i++) {
        if (strcmp(names->name[i], name) == 0)
            return true;
    }
    return false;
}

/* What follows from the values, once a file has been applied. */
static void settle(struct section *section)
{
    if (section->kind != SECTION_TOURNAMENT)
        section->kind = section->clock_seconds > 0 ? SECTION_REAL_TIME : SECTION_CORRESPONDENCE;
    if (!section->rating_list[0])
        text_copy(section->rating_list, sizeof section->rating_list, section->name);
}

enum status section_init(struct section *section, const struct home *home, const char *name,
                         struct fault *fault)
{
    const struct family *family;
    const struct embedded *shipped;
    struct lines lines;
    enum status status;

    memset(section, 0, sizeof *section);
    family = spell_name(name, section->name);
    if (!family)
        return fault_set(fault, STATUS_REFUSED,
                         "'%s' is not a section name: one starts with OPEN, REAL or TOURN and "
                         "has up to %d letters, digits, - and _",
                         TEXT_START(name, 40), SECTION_CHARS);
    settings_init(&section->settings, &table);
    section->kind = family->kind;
    section->max_games = home->config.max_games;

    shipped = shipped_file(name);
    status = lines_parse(shipped->text, shipped->len, shipped->path, &lines, fault);
    if (status == STATUS_OK)
        status = settings_apply(&section->settings, &lines, shipped->path, NULL, fault);
    lines_free(&lines);
    memset(section->settings.line, 0, sizeof section->settings.line);
    settle(section);
    return status;
}

/* section_init for a section that must exist. */
static enum status find_section(struct section *section, const struct home *home, const char *name,
                                struct fault *fault)
{
    enum status status = section_init(section, home, name, fault);

    if (status == STATUS_OK && !has_folder(home, section->name))
        return fault_set(fault, STATUS_REFUSED, "this door has no section %s", section->name);
    return status;
}

static void warn_of_unused_bank(const struct section *section, const char *path,
                                struct buf *warnings)
{
    if (section->bank_days > 0 && section->clock_seconds > 0)
        buf_printf(warnings, "%s: bank_days does nothing, as clock_seconds is set\n", path);
    if (section->bank_days == 0 && section->bank_moves + section->bank_increment_days > 0)
        buf_printf(warnings, "%s: there is no bank until bank_days is set too\n", path);
}

enum status section_load(struct section *section, const struct home *home, const char *name,
                         struct buf *warnings, struct fault *fault)
{
    struct lines lines = {0};
    enum status status = find_section(section, home, name, fault);
    char *path;

    if (status != STATUS_OK)
        return status;
    path = section_path(home, section->name, SECTION_FILE);
    if (file_exists(path))
        status = lines_load(path, SETTINGS_FILE_LIMIT, &lines, fault);
    if (status == STATUS_OK)
        status = settings_apply(&section->settings, &lines, path, warnings, fault);
    if (status == STATUS_OK && warnings)
        warn_of_unused_bank(section, path, warnings);
    settle(section);
    lines_free(&lines);
    free(path);
    return status;
}

enum status section_save(const struct home *home, const char *name, const char *key,
                         const char *value, struct fault *fault)
{
    struct section section;
    enum status status = find_section(&section, home, name, fault);

    if (status == STATUS_OK) {
        char *path = section_path(home, section.name, SECTION_FILE);

        status = settings_save(&section.settings, path, key, value, fault);
        free(path);
    }
    return status;
}

enum status section_create(const struct home *home, const char *name, bool *made,
                           struct fault *fault)
{
    struct section section;
    enum status status = section_init(&section, home, name, fault);
    const struct embedded *shipped;
    char *parent;
    char *folder;
    char *path;

    *made = status == STATUS_OK && !has_folder(home, section.name);
    if (!*made)
        return status;
    shipped = shipped_file(name);
    parent = home_resolve(home, "sections");
    folder = section_path(home, section.name, "");
    path = path_join(folder, SECTION_FILE);
    status = folder_make(parent, 02775, fault);
    if (status == STATUS_OK)
        status = folder_make(folder, 02775, fault);
    if (status == STATUS_OK)
        status = file_replace(path, shipped->text, shipped->len, 0664, fault);
    free(path);
    free(folder);
    free(parent);
    return status;
}
