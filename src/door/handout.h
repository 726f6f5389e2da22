/* A private folder of files for a program that the door starts. It lasts as long as the program,
 * so no two callers ever share one. */
#ifndef ZCHESS_DOOR_HANDOUT_H
#define ZCHESS_DOOR_HANDOUT_H

#include "zchess/base/fault.h"

#include <stddef.h>

/* In $TMPDIR or /tmp. NULL, with the fault, on failure. */
char *handout_open(struct fault *fault);
enum status handout_add(const char *folder, const char *name, const char *bytes, size_t len,
                        struct fault *fault);
/* Removes the folder with whatever the program has left there, and frees its name. Takes NULL. */
void handout_close(char *folder);

#endif
