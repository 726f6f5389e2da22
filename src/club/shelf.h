/* The backups of every home that shares a database. */
#ifndef ZCHESS_CLUB_SHELF_H
#define ZCHESS_CLUB_SHELF_H

#include "zchess/base/home.h"
#include "zchess/store/copies.h"

#define BACKUPS_FOLDER "backups"
#define RESTORED_SUFFIX "-restored"

struct backup {
    char *path;
    int64_t made_at;
    bool own;                /* in this home's folder */
    bool nightly;            /* named by MAINT, which may therefore delete it */
    struct examination seen; /* at a glance */
};

struct shelf {
    struct backup *rows;
    size_t count;
};

/* Every .db file in their backup folders. After a fault `out` still has what could be listed. */
enum status shelf_load(const struct home *home, struct shelf *out, struct fault *fault);
/* Puts the backups of `database` first, and of those the latest. */
void shelf_sort(struct shelf *shelf, int64_t database);
void shelf_free(struct shelf *shelf);

/* Notes beside the database that this home keeps backups of it. */
enum status shelf_enrol(const struct home *home, struct fault *fault);

/* Where the backup of the day of `now` goes. `suffix` is "" or RESTORED_SUFFIX. The caller frees
 * it.
 */
char *shelf_path(const struct home *home, int64_t now, const char *suffix);
/* Makes a backup at such a path. */
enum status shelf_add(const struct home *home, struct store *store, const char *path,
                      struct fault *fault);

#endif
