/* A player's private notebook on a game, which may be anyone's. Writing in it is no act on the
 * game: it wakes nobody and is not logged. */
#ifndef ZCHESS_CLUB_NOTEBOOK_H
#define ZCHESS_CLUB_NOTEBOOK_H

#include "zchess/club/games.h"
#include "zchess/store/notebook.h"

enum {
    NOTEBOOK_ENTRIES = 200,    /* for one game */
    NOTEBOOK_LINE_PLIES = 200, /* after a line leaves the game */
};

/* False for the player's own timed game, until it has ended. */
bool club_may_analyse(const struct game *game, int64_t player);

/* Release `*out` with notebook_free. */
enum club_result club_notebook(struct club *club, const struct match *match, int64_t player,
                               struct notebook *out);
/* Keeps the first `plies` moves of `line` with `text`, which may be empty, in place of any text
 * that they had. NULL removes the entry. */
enum club_result club_write_notebook(struct club *club, const struct match *match, int64_t player,
                                     const struct history *line, int plies, const char *text);

/* How many moves two lines from one start have in common before they part. */
int lines_shared_plies(const struct history *one, const struct history *other);

#endif
