#ifndef ZCHESS_STORE_SHRINK_H
#define ZCHESS_STORE_SHRINK_H

#include "zchess/store/store.h"

/* Frees the cached pages and statements, which come back as they are needed. Not in a transaction.
 */
void store_shrink(struct store *store);

#endif
