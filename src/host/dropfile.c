#include "zchess/host/dropfile.h"

#include "formats.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>

#define ANY_FORMAT "BBSDEV.DRP, DOOR32.SYS, DOOR.SYS, CHAIN.TXT or DORINFOx.DEF"

/* FORMAT_COUNT when there is none. */
static size_t format_by_name(const char *name)
{
    size_t format = 0;

    while (format < FORMAT_COUNT && fnmatch(formats[format].pattern, name, FNM_CASEFOLD) != 0)
        format++;
    return format;
}

/* FORMAT_COUNT unless exactly one fits. */
static size_t format_by_content(const struct fields *fields)
{
    size_t found = FORMAT_COUNT;

    for (size_t format = 0; format < FORMAT_COUNT; format++) {
        if (!formats[format].fits(fields))
            continue;
        if (found != FORMAT_COUNT)
            return FORMAT_COUNT;
        found = format;
    }
    return found;
}

/* The path of the preferred drop file in `folder`, which the caller frees, or NULL. */
static char *find_in_folder(const char *folder, enum status *status, struct fault *fault)
{
    DIR *dir = opendir(folder);
    size_t best = FORMAT_COUNT;
    bool several = false;
    char *path = NULL;

    if (!dir) {
        *status = fault_errno(fault, "read", folder);
        return NULL;
    }
    for (const struct dirent *entry; (entry = readdir(dir));) {
        size_t format = format_by_name(entry->d_name);

        if (format < best) {
            free(path);
            path = path_join(folder, entry->d_name);
            best = format;
            several = false;
        } else if (format == best) {
            several = true;
        }
    }
    closedir(dir);
    if (!path) {
        *status = fault_set(fault, STATUS_REFUSED, "%s holds no " ANY_FORMAT, folder);
    } else if (several) {
        /* They may belong to different nodes, and a guess could let one caller in as another. */
        *status = fault_set(fault, STATUS_REFUSED, "%s holds more than one %s; name the file",
                            folder, formats[best].name);
        free(path);
        path = NULL;
    }
    return path;
}

/* The caller frees the result. */
static char *match_case(const char *path)
{
    const char *name = path_name(path);
    struct buf folder = {0};
    char *found;

    if (file_exists(path) || !*name)
        return memory_copy_text(path);
    buf_add(&folder, path, (size_t)(name - path));
    found = path_find(folder.len ? buf_text(&folder) : ".", name);
    buf_free(&folder);
    return found;
}

static enum status read_lines(const char *path, const struct lines *lines, struct dropfile *out,
                              struct fault *fault)
{
    struct fields fields = {.path = path, .lines = lines, .fault = fault};
    struct dropfile drop = {.socket = -1};
    size_t format = format_by_name(path_name(path));

    if (lines->count == 0)
        return fault_set(fault, STATUS_REFUSED, "%s is empty", path);
    if (format == FORMAT_COUNT)
        format = format_by_content(&fields);
    if (format == FORMAT_COUNT)
        return fault_set(fault, STATUS_REFUSED,
                         "%s is not a " ANY_FORMAT ", by its name or its content", path);
    if (lines->count < formats[format].least_lines)
        return fault_set(fault, STATUS_REFUSED,
                         "%s ends after line %zu, but a %s has at least %zu lines", path,
                         lines->count, formats[format].name, formats[format].least_lines);
    drop.format = (enum dropfile_format)format;
    formats[format].read(&fields, &drop);
    if (drop.seconds_left < 0)
        drop.seconds_left = 0;
    if (drop.seconds_left > DROPFILE_MAX_SECONDS)
        drop.seconds_left = DROPFILE_MAX_SECONDS;
    if (fields.status == STATUS_OK)
        *out = drop;
    return fields.status;
}

enum status dropfile_load(const char *path, struct dropfile *drop, struct fault *fault)
{
    enum status status = STATUS_OK;
    char *file = folder_exists(path) ? find_in_folder(path, &status, fault) : match_case(path);
    struct lines lines;

    if (!file)
        return status;
    status = lines_load(file, DROPFILE_LIMIT_BYTES, &lines, fault);
    if (status == STATUS_OK)
        status = read_lines(file, &lines, drop, fault);
    lines_free(&lines);
    free(file);
    return status;
}

const char *dropfile_format_name(enum dropfile_format format)
{
    return formats[format].name;
}

const char *dropfile_player_name(const struct dropfile *drop, enum config_name_from name_from)
{
    /* Synchronet has the alias on line 10 of DOOR.SYS and only a chat handle on line 36. */
    bool real = name_from == CONFIG_NAME_REAL ||
                (name_from == CONFIG_NAME_AUTO && drop->format == DROPFILE_DOOR_SYS);

    return *drop->real_name && (real || !*drop->alias) ? drop->real_name : drop->alias;
}
