/* Checking what the database says against the rules, for every home. Each reads a row at a time and
 * changes nothing. */
#ifndef ZCHESS_STORE_AUDIT_H
#define ZCHESS_STORE_AUDIT_H

#include "zchess/base/buf.h"
#include "zchess/store/store.h"

enum {
    AUDIT_MOST_LISTED = 100
};

/* Starts zeroed, but for `progress`. Free `listed`. */
struct audit {
    void (*progress)(const struct audit *audit); /* called now and then; may be NULL */
    int64_t games;                               /* replayed so far */
    int64_t entries;                             /* of the ledger */
    int64_t standings;
    int64_t problems;
    struct buf listed; /* a sentence a line, for the first AUDIT_MOST_LISTED */
};

/* Every row that names another must find it. */
void store_audit_references(struct store *store, struct audit *audit);

/* Each game's moves must be legal and lead to its position. */
void store_audit_games(struct store *store, struct audit *audit);

/* Each standing must be the sum of its entries, each entry must start where the last one ended, and
 * each game must have moved both ratings as the formula says, once. */
void store_audit_ledger(struct store *store, struct audit *audit);

#endif
