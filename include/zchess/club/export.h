/* Games as PGN: on request, and in each section's GAMES.PGN. */
#ifndef ZCHESS_CLUB_EXPORT_H
#define ZCHESS_CLUB_EXPORT_H

#include "zchess/club/games.h"
#include "zchess/store/talk.h"

/* Adds the game in export format, with `notes` as its comments. */
void club_add_pgn(struct club *club, const struct match *match, const struct remarks *notes,
                  struct buf *out);

/* Adds to a section's GAMES.PGN the ended games that it is still owed. `*added` counts them. */
enum club_result club_save_owed_games(struct club *club, const char *section, int64_t *added);

#endif
