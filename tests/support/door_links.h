/* Callers on each kind of line. */
#ifndef ZCHESS_TESTS_DOOR_LINKS_H
#define ZCHESS_TESTS_DOOR_LINKS_H

#include "door.h"

/* Through a BBS with that kind of line, as far as the main menu. */
struct standin *door_call_over(struct door *door, const char *name, struct standin_options options);

#endif
