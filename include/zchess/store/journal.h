/* JOURNAL.LOG: the rows that each transaction changed, a numbered line a transaction, so that a
 * backup can be brought up to date. store_write appends to it. docs/recovery.md has the format. */
#ifndef ZCHESS_STORE_JOURNAL_H
#define ZCHESS_STORE_JOURNAL_H

#include "zchess/store/store.h"

#include <stddef.h>
#include <stdint.h>

#define JOURNAL_FILE "JOURNAL.LOG"

/* How far a database has come: its last transaction. */
struct journal_place {
    int64_t database; /* drawn when a database is made, and kept by its copies; 0 if unknown */
    int64_t number;
    int64_t sum; /* of that record */
};

struct journal_rewind {
    int64_t line;
    int64_t number;
};

/* What a journal holds for the database that wrote to it last. */
struct journal_survey {
    struct journal_place last; /* zeros if it has no record */
    int64_t first;
    int64_t missed; /* the latest record that could not be written; 0 for none */
    bool torn;      /* something unreadable follows the last record */
    /* Where a number was used again. The records that it replaces were never committed. */
    struct journal_rewind *rewinds;
    size_t rewind_count;
};

/* A missing journal is an empty one. One that cannot be read, or that a newer ZCHESS wrote, is a
 * fault. Call journal_survey_free whatever the result. */
enum status journal_survey(const char *folder, struct journal_survey *out, struct fault *fault);
void journal_survey_free(struct journal_survey *survey);

/* The latest record that could not be written, or 0. journal_forget_missed forgets it if it is
 * still `number`. */
int64_t journal_missed(const char *folder);
void journal_forget_missed(const char *folder, int64_t number);

struct journal_place store_place(struct store *store);

/* Moves the database past record `number`, leaving a gap, if it is behind. True if it was. */
bool store_skip_past(struct store *store, int64_t number);

/* Drops the records before `number`. Writers wait only while the last few are copied. */
enum status store_trim_journal(struct store *store, int64_t number, struct fault *fault);

#endif
