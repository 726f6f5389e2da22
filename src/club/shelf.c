#include "shelf.h"

#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* In the players folder, where it outlasts the database: the path of each home, one a line. */
#define HOMES_FILE "HOMES.LST"
#define NIGHTLY_PREFIX "zchess-"
#define ANY_DATE "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"

enum {
    HOMES_FILE_BYTES = 1024 * 1024
};

static enum status add_folder(struct shelf *shelf, const struct home *home, bool own,
                              struct fault *fault)
{
    char *folder = home_resolve(home, BACKUPS_FOLDER);
    DIR *dir = opendir(folder);
    enum status status = dir || errno == ENOENT ? STATUS_OK : fault_errno(fault, "read", folder);

    for (const struct dirent *entry; dir && (entry = readdir(dir));) {
        struct backup *backup;
        struct stat info;

        if (fnmatch("*.db", entry->d_name, FNM_CASEFOLD) != 0 ||
            fstatat(dirfd(dir), entry->d_name, &info, 0) != 0 || !S_ISREG(info.st_mode))
            continue;
        shelf->rows = memory_grow(shelf->rows, shelf->count, sizeof *shelf->rows);
        backup = &shelf->rows[shelf->count++];
        backup->path = path_join(folder, entry->d_name);
        backup->made_at = info.st_mtime;
        backup->own = own;
        backup->nightly =
            fnmatch(NIGHTLY_PREFIX ANY_DATE ".db", entry->d_name, 0) == 0 ||
            fnmatch(NIGHTLY_PREFIX ANY_DATE RESTORED_SUFFIX ".db", entry->d_name, 0) == 0;
        store_examine(backup->path, false, &backup->seen);
    }
    if (dir)
        closedir(dir);
    free(folder);
    return status;
}

/* A listed home may have gone, or have a database of its own by now, as the original of a copy has.
 */
static enum status add_other_home(struct shelf *shelf, const char *path, const char *players,
                                  struct fault *fault)
{
    struct home other = {0};
    enum status status;

    if (access(path, X_OK) != 0 && errno == EACCES)
        return fault_errno(fault, "look for backups in", path);
    if (!home_exists(path))
        return STATUS_OK;
    status = home_load(&other, path, NULL, fault);
    if (status == STATUS_OK) {
        char *its_players = home_resolve(&other, other.config.players_path);

        if (paths_are_same(its_players, players))
            status = add_folder(shelf, &other, false, fault);
        free(its_players);
    }
    home_free(&other);
    return status;
}

/* A list that is missing or damaged is an empty one. */
static enum status load_homes(const char *players, struct lines *out, struct fault *fault)
{
    char *path = path_join(players, HOMES_FILE);
    enum status status = lines_load(path, HOMES_FILE_BYTES, out, fault);

    free(path);
    return status == STATUS_REFUSED ? STATUS_OK : status;
}

enum status shelf_load(const struct home *home, struct shelf *out, struct fault *fault)
{
    char *players = home_resolve(home, home->config.players_path);
    struct lines homes = {0};
    enum status status;

    *out = (struct shelf){0};
    status = add_folder(out, home, true, fault);
    if (status == STATUS_OK)
        status = load_homes(players, &homes, fault);
    for (size_t i = 0; status == STATUS_OK && i < homes.count; i++) {
        const char *path = text_trim(homes.line[i]);

        if (*path == '/' && !paths_are_same(path, home->path))
            status = add_other_home(out, path, players, fault);
    }
    lines_free(&homes);
    free(players);
    return status;
}

static int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int latest_first(const void *one, const void *other, void *database)
{
    const struct backup *a = one;
    const struct backup *b = other;
    bool a_fits = a->seen.place.database == *(const int64_t *)database;
    int order = compare_numbers(b->seen.place.database == *(const int64_t *)database, a_fits);

    if (order == 0 && a_fits)
        order = compare_numbers(b->seen.place.number, a->seen.place.number);
    if (order == 0)
        order = compare_numbers(b->made_at, a->made_at);
    return order ? order : strcmp(b->path, a->path);
}

void shelf_sort(struct shelf *shelf, int64_t database)
{
    if (shelf->count > 0)
        qsort_r(shelf->rows, shelf->count, sizeof *shelf->rows, latest_first, &database);
}

void shelf_free(struct shelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++)
        free(shelf->rows[i].path);
    free(shelf->rows);
    *shelf = (struct shelf){0};
}

enum status shelf_enrol(const struct home *home, struct fault *fault)
{
    char *players = home_resolve(home, home->config.players_path);
    char *path = path_join(players, HOMES_FILE);
    struct lines homes = {0};
    enum status status = load_homes(players, &homes, fault);
    bool listed = false;

    for (size_t i = 0; i < homes.count; i++)
        listed |= paths_are_same(text_trim(homes.line[i]), home->path);
    if (status == STATUS_OK && !listed) {
        lines_insert(&homes, homes.count, home->path);
        status = lines_save(&homes, path, fault);
    }
    lines_free(&homes);
    free(path);
    free(players);
    return status;
}

char *shelf_path(const struct home *home, int64_t now, const char *suffix)
{
    char *folder = home_resolve(home, BACKUPS_FOLDER);
    struct buf path = {0};
    char date[TIME_BYTES];

    buf_printf(&path, "%s/" NIGHTLY_PREFIX "%s%s.db", folder, clock_format(now, CLOCK_DATE, date),
               suffix);
    free(folder);
    return buf_take(&path);
}

/* What a killed backup left behind. */
static void delete_drafts(const char *folder)
{
    DIR *dir = opendir(folder);

    for (const struct dirent *entry; dir && (entry = readdir(dir));) {
        if (fnmatch(NIGHTLY_PREFIX "*.db" DRAFT_ENDING "*", entry->d_name, 0) == 0)
            unlinkat(dirfd(dir), entry->d_name, 0);
    }
    if (dir)
        closedir(dir);
}

enum status shelf_add(const struct home *home, struct store *store, const char *path,
                      struct fault *fault)
{
    char *folder = home_resolve(home, BACKUPS_FOLDER);
    bool is_new = !folder_exists(folder);
    enum status status = folder_make(folder, 02770, fault);

    if (is_new)
        store_share(store, folder);
    delete_drafts(folder);
    free(folder);
    return status == STATUS_OK ? store_backup(store, path, fault) : status;
}
