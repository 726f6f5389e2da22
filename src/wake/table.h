/* The table of callers: slots counted from 1, each with a lock on its own bytes. It is never
 * flushed, and after a crash holds only dead slots. */
#ifndef ZCHESS_WAKE_TABLE_H
#define ZCHESS_WAKE_TABLE_H

#include "zchess/wake/wake.h"

/* Writes `presence` to a free slot and sets its number. Closing the returned descriptor lets the
 * slot go. -1 on failure. */
int table_claim(const char *folder, struct presence *presence, struct fault *fault);
bool table_put(int table, int number, const struct presence *presence);

#endif
