/* A home: the folder that holds one door's configuration and data. */
#ifndef ZCHESS_BASE_HOME_H
#define ZCHESS_BASE_HOME_H

#include "zchess/base/config.h"

#define HOME_ID_FILE "ZCHESS.ID"

enum {
    HOME_ID_CHARS = 32
};

struct home {
    char *path;
    struct config config;
};

/* The home that a command means: `option` if not NULL, else $ZCHESS_HOME, else the nearest folder
 * at or above the current one that has ZCHESS.CFG, else $XDG_DATA_HOME/zchess. It need not exist.
 * The caller frees the absolute path. */
char *home_locate(const char *option) __attribute__((returns_nonnull));

/* The path of ZCHESS.CFG in whatever case it has. The caller frees it. */
char *home_config_path(const char *home_path) __attribute__((returns_nonnull));

/* Whether the folder has a ZCHESS.CFG. */
bool home_exists(const char *folder);

/* Reads the configuration. `warnings` may be NULL. Call home_free whatever the result. */
enum status home_load(struct home *home, const char *path, struct buf *warnings,
                      struct fault *fault);
void home_free(struct home *home);

/* A path from a setting, made absolute, with each part in the case that it has on disk. The caller
 * frees it. */
char *home_resolve(const struct home *home, const char *path) __attribute__((returns_nonnull));

/* The id that ties this home to its games in the database, wherever the folder is moved. */
enum status home_read_id(const struct home *home, char id[HOME_ID_CHARS + 1], struct fault *fault);

#endif
