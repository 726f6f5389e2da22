/* Opening names, from the file that the setting openings_file names. */
#ifndef ZCHESS_CLUB_OPENINGS_H
#define ZCHESS_CLUB_OPENINGS_H

#include "zchess/chess/openings.h"
#include "zchess/club/club.h"

enum {
    OPENINGS_FILE_LIMIT = 8 * 1024 * 1024
};

/* After `ply` moves. It has no name if the file cannot be read. */
struct opening club_opening(struct club *club, const struct history *history, int ply);

#endif
