/* Finding themes and piece sets, among the home's files and those built in. */
#include "zchess/look/folder.h"

#include "zchess/base/embedded.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/base/prefix.h"
#include "zchess/base/text.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#define ENDING ".txt"

static const struct {
    const char *built_in;
    const char *own;
    const char *noun;
} places[LOOK_KINDS] = {
    {"setup/themes/", "screens/themes/", "theme"},
    {"setup/pieces/", "screens/pieces/", "piece set"},
};

/* The length of the name that `text` starts with; 0 if there is none, or it is too long. */
static size_t name_length(const char *text)
{
    size_t len = 0;

    while (isalnum((unsigned char)text[len]) || text[len] == '-' || text[len] == '_')
        len++;
    return len < LOOK_NAME_BYTES ? len : 0;
}

static void copy_lower(char out[LOOK_NAME_BYTES], const char *text)
{
    size_t len = name_length(text);

    for (size_t i = 0; i < len; i++)
        out[i] = (char)tolower((unsigned char)text[i]);
    out[len] = '\0';
}

static void add_file(struct look_names *names, const char *file)
{
    char name[LOOK_NAME_BYTES];

    copy_lower(name, file);
    if (!*name || strcasecmp(file + strlen(name), ENDING) != 0)
        return;
    for (size_t i = 0; i < names->count; i++) {
        if (strcmp(names->name[i], name) == 0)
            return;
    }
    names->name = memory_grow(names->name, names->count, sizeof *names->name);
    text_copy(names->name[names->count++], LOOK_NAME_BYTES, name);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(a, b);
}

struct look_names look_list(const struct home *home, enum look_kind kind)
{
    const char *built_in = places[kind].built_in;
    char *path = home_resolve(home, places[kind].own);
    DIR *folder = opendir(path);
    struct look_names names = {0};

    for (const struct embedded *file = embedded_files; file->path; file++) {
        if (has_prefix(file->path, built_in))
            add_file(&names, path_name(file->path));
    }
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        add_file(&names, entry->d_name);
    if (names.count > 0)
        qsort(names.name, names.count, sizeof *names.name, by_name);
    if (folder)
        closedir(folder);
    free(path);
    return names;
}

void look_add_bad_names(const struct home *home, enum look_kind kind, struct buf *mistakes)
{
    char *path = home_resolve(home, places[kind].own);
    DIR *folder = opendir(path);

    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *file = entry->d_name;
        const char *ending = strrchr(file, '.');
        struct fault fault;

        if (*file == '.' || !ending || strcasecmp(ending, ENDING) != 0 ||
            file + name_length(file) == ending)
            continue;
        fault_set(&fault, STATUS_REFUSED, "%s%s: a name has up to %d letters, digits, - and _",
                  places[kind].own, file, LOOK_NAME_BYTES - 1);
        buf_printf(mistakes, "%s\n", fault.text);
    }
    if (folder)
        closedir(folder);
    free(path);
}

enum status look_read(const struct home *home, enum look_kind kind, const char *name,
                      struct lines *out, struct buf *origin, struct fault *fault)
{
    bool well_formed = *name && !name[name_length(name)];
    const struct embedded *built_in;
    char lower[LOOK_NAME_BYTES];
    char file[96];

    *out = (struct lines){0};
    copy_lower(lower, name);
    if (home && well_formed) {
        char *path = home_resolve(
            home, text_format(file, sizeof file, "%s%s" ENDING, places[kind].own, lower));

        buf_add_text(origin, file_exists(path) ? path : "");
        free(path);
        if (origin->len > 0)
            return lines_load(origin->data, LOOK_FILE_LIMIT, out, fault);
    }
    built_in =
        embedded_find(text_format(file, sizeof file, "%s%s" ENDING, places[kind].built_in, lower));
    if (!built_in || !well_formed)
        return fault_set(fault, STATUS_REFUSED, "there is no %s named \"%s\", built in or in %s",
                         places[kind].noun, TEXT_START(name, 40), places[kind].own);
    buf_add_text(origin, built_in->path);
    return lines_parse(built_in->text, built_in->len, built_in->path, out, fault);
}
