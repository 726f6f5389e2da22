/* Which start of this machine clock_steady_ms counts from. */
#ifndef ZCHESS_BASE_BOOT_H
#define ZCHESS_BASE_BOOT_H

#include <stdint.h>

/* The same in every process until the machine restarts, and never 0. */
int64_t boot_id(void);

#endif
