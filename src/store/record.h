/* The journal's records, as the store's own files make and read them. */
#ifndef ZCHESS_STORE_RECORD_H
#define ZCHESS_STORE_RECORD_H

#include "sql.h"
#include "zchess/store/journal.h"

#include <stdio.h>
#include <sys/types.h>

/* The first character of the field that starts a row. */
enum {
    ROW_ADDED = '+',
    ROW_CHANGED = '*',
    ROW_DELETED = '-',
};

/* Between a column's name and a value. */
enum {
    VALUE_KEY = ':',
    VALUE_WAS = '<',
    VALUE_IS = '=',
};

/* journal_rows.c: gathers `store->changes` while `store->recording`. */

void journal_watch(struct store *store);
void journal_unwatch(struct store *store);

/* journal_write.c */

/* Commits the open transaction, with a record of its changes. Needs the writer lock. */
bool journal_commit(struct store *store);
void journal_set_place(struct store *store, struct journal_place place);

/* journal_missed.c */

void journal_note_missed(const struct store *store, int64_t number);

/* journal_read.c */

struct record {
    struct journal_place place;
    int64_t previous_sum;
    int64_t at;
    int64_t format;
    char *changes; /* fields with tabs between them; the reader's, until its next record */
};

struct journal_reader {
    FILE *file; /* NULL if there is no journal */
    char *path;
    char *text;
    size_t room;
    int64_t line;
    off_t line_start;
    off_t line_end;
    bool torn; /* the last line that was not empty was no record */
    int error;
};

struct journal_reader journal_open(const char *folder);
/* Steps over whatever is not a whole record. */
bool journal_next(struct journal_reader *reader, struct record *out);
/* The last record, if it is near the end of the file; else zeros. */
struct journal_place journal_last(const char *folder);
/* Tells of any failure to open or read. */
enum status journal_close(struct journal_reader *reader, struct fault *fault);

#endif
