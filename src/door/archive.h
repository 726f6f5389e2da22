/* The archive's screens. */
#ifndef ZCHESS_DOOR_ARCHIVE_H
#define ZCHESS_DOOR_ARCHIVE_H

#include "screens.h"
#include "zchess/club/archive.h"

/* archive.c */
void archive_screen(struct visit *visit);

/* found_games.c: searches, and lists the games to open. */
void found_games_screen(struct visit *visit, const char *title, struct search search);

/* explorer.c: from the first `plies` moves of `from`, or from the usual start if that is NULL. */
void explorer_screen(struct visit *visit, const struct history *from, int plies);

/* profile.c: the rating graph, and the scores against each opponent. */
void profile_screen(struct visit *visit, const struct player *player);

#endif
