/* The table of callers, with slots counted from 1. It is never flushed, and after a crash holds
 * only dead slots. */
#ifndef ZCHESS_WAKE_TABLE_H
#define ZCHESS_WAKE_TABLE_H

#include "zchess/wake/wake.h"

/* Each slot has a lock on one byte of a second file. Every sender opens and closes the first, and
 * closing a file costs a walk through all its locks. */
struct table {
    int slots;
    int locks;
};

/* Writes `presence` to a free slot and sets its number. The slot is held until table_close. */
enum status table_claim(const char *folder, struct presence *presence, struct table *out,
                        struct fault *fault);
bool table_put(struct table table, int number, const struct presence *presence);
void table_close(struct table table);

#endif
