/* Styles and pictures are compiled in. Scripts need npm to build, so they lie in a folder. */
#include "web.h"

#include "zchess/base/embedded.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    ASSET_LIMIT_BYTES = 4 * 1024 * 1024
};

char *web_assets_folder(const struct server *server)
{
    char *beside;

    if (*server->home.config.web_assets)
        return home_resolve(&server->home, server->home.config.web_assets);
    beside = path_join(server->folder, "web");
    if (folder_exists(beside))
        return beside;
    free(beside);
    return path_join(server->folder, "../share/zchess/web");
}

bool web_assets_are_built(const struct web_site *site)
{
    char *path = path_join(site->assets, "play.js");
    bool built = file_exists(path);

    free(path);
    return built;
}

static const struct embedded *find_static(const char *name)
{
    char *path = path_join("setup/web/static", name);
    const struct embedded *file = embedded_find(path);

    free(path);
    return file;
}

const char *web_static_text(const char *name)
{
    const struct embedded *file = find_static(name);

    assert(file);
    return file->text;
}

/* NULL unless the name is plain letters and a known ending, so that it stays in its folder. */
static const char *type_of(const char *name)
{
    static const char *const types[][2] = {{".js", "text/javascript; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".svg", "image/svg+xml"},
                                           {".txt", "text/plain; charset=utf-8"}};
    const char *ending = name + strspn(name, "abcdefghijklmnopqrstuvwxyz");

    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (strcmp(ending, types[i][0]) == 0)
            return types[i][1];
    }
    return NULL;
}

bool web_asset(const struct web_site *site, const char *name, struct web_reply *reply)
{
    const struct embedded *file;
    struct fault fault;
    char *path;
    bool found;

    reply->type = type_of(name);
    if (!reply->type)
        return false;
    file = find_static(name);
    if (file) {
        buf_add(&reply->body, file->text, file->len);
        return true;
    }
    path = path_join(site->assets, name);
    found = file_read(path, ASSET_LIMIT_BYTES, &reply->body, &fault) == STATUS_OK;
    free(path);
    return found;
}
