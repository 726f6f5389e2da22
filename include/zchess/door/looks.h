/* Checking a home's screens folder. */
#ifndef ZCHESS_DOOR_LOOKS_H
#define ZCHESS_DOOR_LOOKS_H

#include "zchess/look/folder.h"

/* Reads every theme, piece set and screen, and adds a line for each mistake. `screens` gets the
 * names of the screens' files. */
void look_check(const struct home *home, struct look_names *screens, struct buf *mistakes);

#endif
