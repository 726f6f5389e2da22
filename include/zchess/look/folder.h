/* The themes and piece sets that a home offers. */
#ifndef ZCHESS_LOOK_FOLDER_H
#define ZCHESS_LOOK_FOLDER_H

#include "zchess/base/home.h"

#define LOOK_STANDARD "classic"

enum {
    LOOK_NAME_BYTES = 33,
    LOOK_FILE_LIMIT = 64 * 1024,
};

enum look_kind {
    LOOK_THEME,
    LOOK_PIECES,
    LOOK_KINDS,
};

struct look_names {
    char (*name)[LOOK_NAME_BYTES]; /* the caller frees it */
    size_t count;
};

/* Those built in and those of the home, in lower case and in order. */
struct look_names look_list(const struct home *home, enum look_kind kind);
/* Adds a line for each of the home's .txt files that is left out for its name. */
void look_add_bad_names(const struct home *home, enum look_kind kind, struct buf *mistakes);
/* The home's file of that name, else the one built in. `home` may be NULL. `origin` gets its path.
 */
enum status look_read(const struct home *home, enum look_kind kind, const char *name,
                      struct lines *out, struct buf *origin, struct fault *fault);

#endif
