/* Work on the player files of one rating list. */
#ifndef ZCHESS_CLUB_LIST_FILES_H
#define ZCHESS_CLUB_LIST_FILES_H

#include "internal.h"
#include "zchess/club/player_files.h"
#include "zchess/files/player_exports.h"
#include "zchess/files/player_nam.h"
#include "zchess/files/player_record.h"

struct list_files {
    struct club *club;
    struct player_report *report;
    bool dry_run;
    bool force;
    bool chosen; /* the sysop has named the list to import into */

    /* Set by list_open. */
    int64_t home;
    const char *name;
    char *folder;
    char *dat;
    char *txt;
    char *nam;
    int lock;
    struct exports exports;

    const char *imported;  /* the one of those three files that the sysop has just imported */
    struct fault nam_flaw; /* empty, or why a copy of PLAYERS.NAM is kept before it is reset */
    bool rewind;           /* the database has gone back on purpose */
};

/* list_files.c */

/* Waits until no other process is working on the list's folder. `list->name` must last. Call
 * list_close whatever the result. */
enum club_result list_open(struct list_files *list, const struct home *home, int64_t home_id,
                           const char *name);
void list_close(struct list_files *list);

/* A fault from a file as a result. */
enum club_result list_pass_on(struct list_files *list, enum status status,
                              const struct fault *fault);
/* Adds a line to a report's `done` or `problems`. */
void list_say(struct buf *lines, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Names the damaged lines of a PLAYERS.NAM. Returns `out->text`. */
const char *list_word_damage(const char *path, const struct nam *nam, struct fault *out);
/* Copies a file that is about to be replaced, and adds to `lines` why and where. */
enum club_result list_keep_copy(struct list_files *list, const char *path, struct buf *lines,
                                const char *why);

/* A transaction on the list. */
struct list_change {
    struct club *club;
    const struct list_files *files;
    int64_t list;
    struct player_report report; /* added to the list's if the body succeeds */
    void *context;
};

/* A dry run does all the same, and rolls back. */
enum club_result list_write(struct list_files *list, enum club_result (*body)(struct list_change *),
                            void *context);

/* list_catch_up.c: applies the lines, which it sorts, that are newer than the database. */
enum club_result list_catch_up(struct list_files *list, const char *path, struct members *lines);

/* list_spare.c */

/* Says that a game has been made unrated because its result is in figures that came back. */
void list_say_spared(struct player_report *report, int64_t game);
/* After a home's lists have caught up, from `since` on: does that to the games in play that its
 * GAMES.PGN files show to have ended. */
enum club_result list_spare_saved_games(struct club *club, const struct home *home, int64_t home_id,
                                        int64_t since, struct player_report *report);

/* list_edits.c */

/* Loads the export that `records` was made from. `*found` is false if there is none. */
enum club_result list_find_export(struct list_files *list, struct records *records,
                                  struct members *out, bool *found);
/* Applies what differs from `exported`, and has not been applied before. */
enum club_result list_take_edits(struct list_files *list, const char *path,
                                 const struct records *records, const struct members *exported);

/* list_merge.c: records that can be matched to players only by name. */

enum club_result list_merge(struct list_files *list, const char *path,
                            const struct records *records);
enum club_result list_merge_record(struct list_change *change, const struct record *record);
/* Reports that a record is not applied. Returns CLUB_OK. */
enum club_result list_pass_over(struct list_change *change, const char *name, const char *why);
/* Puts the record's place before the words of a refusal. */
enum club_result list_blame(struct club *club, enum club_result result, const char *path,
                            const struct record *record);
/* Reads a PLAYERS.DAT, and gives names that were written here their whole spelling again. */
enum club_result list_read_dat(struct list_files *list, const char *path, struct records *out);

/* list_origin.c: unless the list was chosen, these refuse a file that was written for another. */

enum club_result list_check_txt_origin(struct list_files *list, const char *path,
                                       const struct records *records);
enum club_result list_check_dat_origin(struct list_files *list, const char *path);
enum club_result list_check_origin(struct list_files *list, const char *path, const char *origin);

/* list_inspect.c: takes in, or keeps a copy of, whatever writing the files would destroy. */

enum list_hold {
    HOLD_NOTHING,
    HOLD_TXT, /* the sysop's edits have a mistake */
    HOLD_ALL, /* the files are another program's, and not imported yet */
};

enum club_result list_inspect(struct list_files *list, enum list_hold *hold);

/* list_export.c: list_inspect, then writes what is not held. */
enum club_result list_export(struct list_files *list);

/* player_files.c: applies the list's own PLAYERS.NAM, then list_export. */
enum club_result list_maintain(struct list_files *list);

#endif
