/* What recovery and `restore` share: building the next database beside the live one, and changing
 * over. Until that last step nothing that a second try would need has been touched. */
#ifndef ZCHESS_CLUB_REBUILD_H
#define ZCHESS_CLUB_REBUILD_H

#include "internal.h"
#include "shelf.h"
#include "zchess/club/player_files.h"
#include "zchess/club/recovery.h"

struct rebuild {
    const struct home *home;
    int64_t (*now)(void);
    struct account *account;
    struct fault *fault;
    char *folder;
    int hold;

    struct examination live;
    struct journal_survey journal;
    struct shelf shelf;       /* the latest first */
    struct journal_place end; /* the furthest that the database is known to have come */
    struct id_marks ids;      /* the highest that are known */

    struct store *draft;
    struct club *club; /* on the draft */
};

/* Call rebuild_end after it. */
struct rebuild rebuild_begin(const struct home *home, int64_t (*now)(void), struct account *account,
                             struct fault *fault);
void rebuild_end(struct rebuild *rebuild);

/* Holds the folder, and examines the live database. It is a fault if that is newer or unusable. */
enum status rebuild_examine(struct rebuild *rebuild, bool alone);
/* Reads what the journal and the backups say. */
enum status rebuild_survey(struct rebuild *rebuild);

/* For when ids may have been given out in what is lost: raises `ids` well past any that are known.
 */
void rebuild_guess_ids(struct rebuild *rebuild);

struct rebuild_terms {
    bool exact; /* nothing is missing from the draft, so the journal goes on unbroken */
    bool adopt; /* the draft is another board's, and this home takes its place there */
};

/* Makes the draft a database of this home's, and opens `club` on it. */
enum status rebuild_settle(struct rebuild *rebuild, struct rebuild_terms terms);

/* The status for a result of that club. Moves what was said about the players to the account. */
enum status rebuild_check_players(struct rebuild *rebuild, enum club_result result,
                                  struct player_report *report);

/* Restarts the deadlines, and sends `telegram`, unless NULL, to everyone with a game. */
enum status rebuild_restart(struct rebuild *rebuild, const char *telegram);

/* Changes over. What was there is kept under a name with `label` and the time in it. The account is
 * saved first as RECOVERY.TXT, so that a kill cannot swallow it. */
enum status rebuild_install(struct rebuild *rebuild, const char *label);

#endif
