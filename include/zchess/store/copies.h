/* Whole database files: examining one, copying the live one, and putting another in its place. */
#ifndef ZCHESS_STORE_COPIES_H
#define ZCHESS_STORE_COPIES_H

#include "zchess/store/journal.h"

/* The highest ids ever given out. */
struct id_marks {
    int64_t player;
    int64_t game;
};

void id_marks_raise(struct id_marks *marks, struct id_marks other);

enum file_condition {
    CONDITION_SOUND,
    CONDITION_MISSING,
    CONDITION_DAMAGED,  /* empty, cut short or overwritten */
    CONDITION_FOREIGN,  /* another program's database */
    CONDITION_NEWER,    /* a later ZCHESS's */
    CONDITION_UNUSABLE, /* for any reason that does not lie in its bytes */
};

struct examination {
    enum file_condition condition;
    struct fault why;           /* unless it is sound */
    struct journal_place place; /* these two as far as they could be read */
    struct id_marks ids;
};

/* Reads every page, and fails the store as damaged at the first flaw. */
void store_check_pages(struct store *store);

/* Changes nothing. Reads every page if `thorough`, else only the first few. */
void store_examine(const char *path, bool thorough, struct examination *out);
/* The same, thoroughly, for the live database in `folder`, which must also be writable and not
 * behind its journal. The caller holds the folder. */
void store_examine_live(const char *folder, struct examination *out);

/* Holds the folder as an open store does, or else `alone`, which is STATUS_REFUSED while any
 * process has the database open and keeps them all out. Closing `*fd` lets go. */
enum status store_hold(const char *folder, bool alone, int *fd, struct fault *fault);

/* Whether `path` names the live database of any folder, or a file that goes with one. */
bool store_is_live_file(const char *path);

/* Makes a copy beside live writers, checks it, flushes it and only then renames it to `path`. */
enum status store_backup(struct store *store, const char *path, struct fault *fault);

/* Lets the users of the database use a new file or folder too, whoever made it. */
void store_share(const struct store *store, const char *path);

/* A draft is the next database, built beside the live one while the folder is held alone. It starts
 * as a copy of `backup`, or empty if that is NULL. Until it is settled it can only be replayed
 * into. store_close throws it away. */
enum status store_draft(const char *folder, const char *backup, struct store **out,
                        struct fault *fault);

/* Records from `first` to `last` are not in the journal. A time is 0 where there is no record. */
struct journal_gap {
    int64_t first;
    int64_t last;
    int64_t after;
    int64_t before;
};

struct replay {
    int64_t applied;
    int64_t left_out; /* records that build on a missing one */
    int64_t *games;   /* that those would have changed */
    size_t game_count;
    struct id_marks ids; /* that those gave out */
    struct journal_gap *gaps;
    size_t gap_count;
};

/* Applies the records that follow `from`, the draft's place. After a gap, each is applied only if
 * the rows that it changes are as it found them. `end` is the last number known to have been used.
 */
void store_replay(struct store *draft, const struct journal_survey *journal,
                  struct journal_place from, int64_t end, struct replay *out);
void replay_free(struct replay *replay);

/* Brings the schema up to date and moves the draft to `place`; zeros leave it where it is. From
 * here on it is a store like any other, but unless `recorded` the journal gets only a gap for all
 * that is done to it. */
void store_settle(struct store *draft, struct journal_place place, bool recorded);
/* No id up to these is given out again. */
void store_reserve_ids(struct store *draft, struct id_marks ids);

/* Closes the draft and makes it the live database. What was there is renamed `kept`. Killed half
 * way, it leaves no live database, which recovery makes good. */
enum status store_install(struct store *draft, const char *kept, struct fault *fault);

#endif
