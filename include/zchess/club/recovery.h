/* Backups, and putting a database back. docs/recovery.md tells the whole story. */
#ifndef ZCHESS_CLUB_RECOVERY_H
#define ZCHESS_CLUB_RECOVERY_H

#include "zchess/base/buf.h"
#include "zchess/club/club.h"

#include <stdbool.h>

#define RECOVERY_FILE "RECOVERY.TXT"

/* Sentences for the sysop, one a line. Starts zeroed. */
struct account {
    struct buf done;
    struct buf warnings;
};

void account_free(struct account *account);

/* A checked copy, made beside live callers. It replaces no file but an earlier backup. */
enum status club_backup(struct club *club, const char *path, struct fault *fault);

/* Today's backup; then drops the oldest beyond backups_kept, and the journal before those left. */
enum status club_backup_nightly(struct club *club, bool dry_run, struct account *account,
                                struct fault *fault);

/* These two need every caller off, and this process must not have the database open. Each keeps the
 * file that it replaces, and restarts the deadlines. */

/* Examines the database, and if it is damaged rebuilds it from the backups, the journal and
 * PLAYERS.NAM. `damage` says what was wrong, and is empty if nothing was. */
enum status club_recover(const struct home *home, int64_t (*now)(void), bool dry_run,
                         struct fault *damage, struct account *account, struct fault *fault);

/* Goes back to the backup at `path`, as it is. */
enum status club_restore(const struct home *home, int64_t (*now)(void), const char *path,
                         struct account *account, struct fault *fault);

/* For setup: refuses if the database is gone but could be brought back. */
enum status club_refuse_if_lost(const struct home *home, struct fault *fault);

#endif
