/* PLAYERS.DAT, PLAYERS.TXT and PLAYERS.NAM of every rating list. The database is the truth; these
 * functions keep the files in step with it and take back what only the files know. */
#ifndef ZCHESS_CLUB_PLAYER_FILES_H
#define ZCHESS_CLUB_PLAYER_FILES_H

#include "zchess/base/buf.h"
#include "zchess/club/club.h"

#include <stdbool.h>

/* Starts zeroed; each call adds to it. A player on two lists counts twice. */
struct player_report {
    int64_t added;
    int64_t changed;
    int64_t deleted;
    int64_t passed_over; /* records that were not applied, for a reason given in `done` */
    int64_t lists;       /* whose files were written, or would be */
    struct buf done;     /* sentences for the sysop, one a line */
    struct buf problems; /* the same, for what the sysop must attend to */
};

void player_report_free(struct player_report *report);

/* Appends a player's present record to the PLAYERS.NAM of the section's list: for leaving the door
 * or a section. Call it outside a transaction. A failure is only logged. */
void club_note_player(struct club *club, const struct section *section, int64_t player);

/* For recovery, after the journal: takes from the PLAYERS.NAM of every list, in every home that the
 * database knows, whatever is newer than the database, which may be empty. Players keep their ids.
 * A game whose result comes back this way, but not its end, is made unrated. Writes no player file,
 * and does no harm when repeated. */
enum club_result club_recover_players(struct club *club, struct player_report *report);

/* For a deliberate return to an older database: keeps a copy of each PLAYERS.NAM and writes every
 * list's files afresh. Without this the next MAINT would bring the ratings forward again. */
enum club_result club_rewind_players(struct club *club, struct player_report *report);

/* The nightly step, for each of this home's lists: takes what PLAYERS.NAM has and the database
 * lacks, applies the sysop's edits, looks for damage and writes the files. A list that needs the
 * sysop is a line in `problems`. After CLUB_FAULT the other lists have still been tried. Safe to
 * kill, to repeat and to run from two homes at once. */
enum club_result club_maintain_players(struct club *club, bool dry_run,
                                       struct player_report *report);

struct import_request {
    const char *path;    /* a .TXT, .DAT or .NAM file */
    const char *section; /* for a file in no list's folder; NULL for the usual one */
    bool force;          /* takes records that would be passed over, and skips damaged lines */
    bool dry_run;
};

/* Applies the whole file or nothing, then writes the list's files. Gives the list's name. */
enum club_result club_import_players(struct club *club, const struct import_request *request,
                                     char name[SECTION_BYTES], struct player_report *report);

#endif
