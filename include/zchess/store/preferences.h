/* A player's choices that are text. One that was never made is empty. */
#ifndef ZCHESS_STORE_PREFERENCES_H
#define ZCHESS_STORE_PREFERENCES_H

#include "zchess/store/store.h"

#include <stdint.h>

/* Stored, so the numbers never change meaning. */
enum preference {
    PREFER_THEME = 0,
    PREFER_PIECES = 1,
    PREFER_ADDRESS = 2,
    PREFER_NO_NOTICES = 3, /* anything but empty */
    PREFERENCES,
};

enum {
    PREFERENCE_BYTES = 255
};

struct preferences {
    char value[PREFERENCES][PREFERENCE_BYTES];
};

void store_get_preferences(struct store *store, int64_t player, struct preferences *out);
void store_set_preference(struct store *store, int64_t player, enum preference kind,
                          const char *value);
void store_drop_preferences(struct store *store, int64_t player);

#endif
