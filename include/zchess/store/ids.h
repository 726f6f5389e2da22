/* The ids of some rows. */
#ifndef ZCHESS_STORE_IDS_H
#define ZCHESS_STORE_IDS_H

#include <stddef.h>
#include <stdint.h>

struct ids {
    int64_t *id; /* the caller frees it */
    size_t count;
};

#endif
