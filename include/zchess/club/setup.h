/* Making a home. */
#ifndef ZCHESS_CLUB_SETUP_H
#define ZCHESS_CLUB_SETUP_H

#include "zchess/base/config.h"

/* Makes whatever the home at `path` lacks and changes nothing that it has: ZCHESS.CFG (from
 * `config`), the id, the database, local.sh (which runs `program`), the folders and, the first
 * time, OPEN and REAL1 to REAL6. Adds a line to `report` for each thing made. */
enum status club_setup(const char *path, const struct config *config, const char *program,
                       struct buf *report, struct fault *fault);

#endif
