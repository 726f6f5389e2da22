/* The sysop's screens, which the door adds to a caller's look. Each is read once. */
#ifndef ZCHESS_DOOR_LOOK_H
#define ZCHESS_DOOR_LOOK_H

#include "zchess/look/look.h"

enum own_screen {
    OWN_OPENING,
    OWN_MENU,
    OWN_HELP,
    OWN_GOODBYE,
    OWN_SCREENS,
};

/* Those that have been read. */
struct gallery;

struct gallery *gallery_new(void) __attribute__((returns_nonnull));
void gallery_free(struct gallery *gallery);
/* The .ANS, else the .TXT; the other way round for `plain`. NULL if there is neither. */
const struct art *gallery_art(struct gallery *gallery, const struct home *home,
                              enum own_screen which, bool plain);

#endif
