#include "zchess/base/home.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *variable(const char *name)
{
    const char *value = getenv(name);

    return value && *value ? value : NULL;
}

char *home_config_path(const char *home_path)
{
    return path_find(home_path, CONFIG_FILE);
}

bool home_exists(const char *folder)
{
    char *path = home_config_path(folder);
    bool found = file_exists(path);

    free(path);
    return found;
}

/* NULL when neither `start` nor a folder above it is a home. */
static char *nearest_home(const char *start)
{
    char *folder = memory_copy_text(start);

    while (!home_exists(*folder ? folder : "/")) {
        char *slash = strrchr(folder, '/');

        if (!slash) {
            free(folder);
            return NULL;
        }
        *slash = '\0';
    }
    if (*folder)
        return folder;
    free(folder);
    return memory_copy_text("/");
}

char *home_locate(const char *option)
{
    const char *named = option ? option : variable("ZCHESS_HOME");
    const char *data = variable("XDG_DATA_HOME");
    const char *user = variable("HOME");
    char *current = getcwd(NULL, 0);
    const char *here = current ? current : ".";
    char *path = named ? path_join(here, named) : nearest_home(here);

    if (!path)
        path =
            data ? path_join(data, "zchess") : path_join(user ? user : here, ".local/share/zchess");
    free(current);
    return path;
}

enum status home_load(struct home *home, const char *path, struct buf *warnings,
                      struct fault *fault)
{
    char *config_path = home_config_path(path);
    enum status status;

    home->path = memory_copy_text(path);
    status = config_load(&home->config, config_path, warnings, fault);
    if (status == STATUS_REFUSED && !file_exists(config_path))
        fault_set(fault, status,
                  "%s has no " CONFIG_FILE ". Make a home there with `zchess setup`, or name "
                  "another with --home",
                  path);
    free(config_path);
    return status;
}

void home_free(struct home *home)
{
    free(home->path);
    home->path = NULL;
}

char *home_resolve(const struct home *home, const char *path)
{
    char *parts = memory_copy_text(path);
    char *found = memory_copy_text(path[0] == '/' ? "/" : home->path);
    char *rest = NULL;

    for (char *part = strtok_r(parts, "/", &rest); part; part = strtok_r(NULL, "/", &rest)) {
        char *deeper = path_find(found, part);

        free(found);
        found = deeper;
    }
    free(parts);
    return found;
}

enum status home_read_id(const struct home *home, char id[HOME_ID_CHARS + 1], struct fault *fault)
{
    char *path = path_join(home->path, HOME_ID_FILE);
    struct lines lines;
    enum status status = lines_load(path, 1024, &lines, fault);

    if (status == STATUS_OK) {
        const char *text = lines.count > 0 ? text_trim(lines.line[0]) : "";

        if (strlen(text) == HOME_ID_CHARS && strspn(text, "0123456789abcdef") == HOME_ID_CHARS)
            text_copy(id, HOME_ID_CHARS + 1, text);
        else
            status = fault_set(fault, STATUS_REFUSED,
                               "%s is damaged. Delete it and run `zchess setup --defaults`", path);
    } else if (!file_exists(path)) {
        fault_set(fault, status,
                  "%s is missing. Run `zchess setup --defaults`, which keeps all data", path);
    }
    lines_free(&lines);
    free(path);
    return status;
}
