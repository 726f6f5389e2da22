/* Making backups, and dropping old ones. */
#include "zchess/club/recovery.h"

#include "internal.h"
#include "shelf.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void account_free(struct account *account)
{
    buf_free(&account->done);
    buf_free(&account->warnings);
}

static bool folder_is_there(const char *path)
{
    char *copy = memory_copy_text(path);
    bool there = file_exists(dirname(copy)) || errno == EACCES;

    free(copy);
    return there;
}

static enum status check_target(struct club *club, const char *path, struct fault *fault)
{
    struct examination there;
    struct stat info;

    if (store_is_live_file(path) || store_owns_file(club->store, path))
        return fault_set(fault, STATUS_REFUSED, "%s belongs to a live database", path);
    if (!*path_name(path) || folder_exists(path))
        return fault_set(fault, STATUS_REFUSED, "%s is a folder. Name a file in it", path);
    if (!folder_is_there(path))
        return fault_set(fault, STATUS_REFUSED, "there is no folder for %s", path);
    if (stat(path, &info) != 0 || (S_ISREG(info.st_mode) && info.st_size == 0))
        return STATUS_OK;
    store_examine(path, false, &there);
    if (there.condition != CONDITION_SOUND)
        return fault_set(fault, STATUS_REFUSED,
                         "%s is there already and is not a backup, so it is left alone", path);
    return STATUS_OK;
}

enum status club_backup(struct club *club, const char *path, struct fault *fault)
{
    enum status status = check_target(club, path, fault);

    return status == STATUS_OK ? store_backup(club->store, path, fault) : status;
}

/* Backups are told apart by how far they have come, so the next must not seem the oldest. */
static void get_ahead(struct club *club, struct account *account)
{
    int64_t database = store_place(club->store).database;
    struct shelf shelf;

    shelf_load(club->home, &shelf, &(struct fault){0});
    shelf_sort(&shelf, database);
    if (shelf.count > 0 && shelf.rows[0].seen.place.database == database &&
        store_skip_past(club->store, shelf.rows[0].seen.place.number))
        buf_printf(&account->warnings,
                   "The database is older than its backup %s. Unless you meant to go back, "
                   "restore that.\n",
                   shelf.rows[0].path);
    shelf_free(&shelf);
}

/* Returns how many of this home's nightly backups are left, with the one at `newest`. */
static int drop_oldest(struct shelf *shelf, const char *newest, int most, bool dry_run,
                       struct account *account)
{
    int kept = 1;

    for (size_t i = 0; i < shelf->count; i++) {
        struct backup *backup = &shelf->rows[i];
        struct fault fault;

        if (!backup->own || !backup->nightly || strcmp(backup->path, newest) == 0)
            continue;
        if (kept < most) {
            kept++;
        } else if (dry_run || unlink(backup->path) == 0) {
            backup->nightly = false;
            buf_printf(&account->done, "Deleted the old backup %s.\n", backup->path);
        } else {
            fault_errno(&fault, "delete", backup->path);
            buf_printf(&account->warnings, "MAINT %s.\n", fault.text);
        }
    }
    return kept;
}

/* The record at which the oldest nightly backup of any home stands; 0 if that is not known. */
static int64_t oldest_number(const struct shelf *shelf, int64_t database)
{
    int64_t oldest = 0;

    for (size_t i = 0; i < shelf->count; i++) {
        const struct backup *backup = &shelf->rows[i];

        if (backup->nightly && backup->seen.condition == CONDITION_UNUSABLE)
            return 0;
        if (backup->nightly && backup->seen.place.database == database)
            oldest = backup->seen.place.number;
    }
    return oldest;
}

/* The journal stays whole until there is a full set of backups to stand in for its start. */
static enum status rotate(struct club *club, const char *newest, bool dry_run,
                          struct account *account, struct fault *fault)
{
    int64_t database = store_place(club->store).database;
    int most = club->home->config.backups_kept;
    struct shelf shelf;
    enum status status = shelf_load(club->home, &shelf, fault);

    shelf_sort(&shelf, database);
    if (drop_oldest(&shelf, newest, most, dry_run, account) == most && status == STATUS_OK &&
        !dry_run)
        status = store_trim_journal(club->store, oldest_number(&shelf, database), fault);
    shelf_free(&shelf);
    return status;
}

enum status club_backup_nightly(struct club *club, bool dry_run, struct account *account,
                                struct fault *fault)
{
    char *players = home_resolve(club->home, club->home->config.players_path);
    char *path = shelf_path(club->home, club->now(), "");
    int64_t missed = journal_missed(players);
    enum status status = STATUS_OK;

    if (missed)
        buf_printf(&account->warnings,
                   "Not every change could be written to %s/" JOURNAL_FILE ". Nothing is lost, but "
                   "check the disk's space and the file's permissions.\n",
                   players);
    if (!dry_run) {
        get_ahead(club, account);
        status = store_check(club->store, fault);
    }
    if (status == STATUS_OK && !dry_run)
        status = shelf_add(club->home, club->store, path, fault);
    if (status == STATUS_OK)
        buf_printf(&account->done, "Backed up the database to %s, and checked the copy.\n", path);
    if (status == STATUS_OK && !dry_run) {
        journal_forget_missed(players, missed);
        status = shelf_enrol(club->home, fault);
    }
    if (status == STATUS_OK)
        status = rotate(club, path, dry_run, account, fault);
    free(path);
    free(players);
    return status;
}
