/* The homes that share a database. */
#ifndef ZCHESS_STORE_HOMES_H
#define ZCHESS_STORE_HOMES_H

#include "zchess/base/home.h"
#include "zchess/store/store.h"

#include <stdint.h>

/* 0 when no home has that id. */
int64_t store_find_home(struct store *store, const char *uid);
/* The id of the newest home that was last seen at `path`; false if none was. */
bool store_home_at(struct store *store, const char *path, char uid[HOME_ID_CHARS + 1]);
/* Adds the home, or records its new path. */
void store_put_home(struct store *store, const char *uid, const char *path);

/* Gives `uid` to the home that was at `path`, or else to the only one. False if there is neither.
 */
bool store_adopt_home(struct store *store, const char *uid, const char *path);

/* Records the format of the latest drop file, and gives the one before: "" if there was none. */
void store_swap_drop_format(struct store *store, int64_t home, const char *format, char *before,
                            size_t size);

#endif
