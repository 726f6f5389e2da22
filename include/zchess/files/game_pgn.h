/* A stored game as PGN. */
#ifndef ZCHESS_FILES_GAME_PGN_H
#define ZCHESS_FILES_GAME_PGN_H

#include "zchess/chess/pgn.h"
#include "zchess/rules/game.h"
#include "zchess/store/talk.h"

/* Initialises `out`, which the caller frees, with the tags, the moves and the notes as comments. */
void game_pgn_build(const struct game *game, const struct history *history,
                    const struct remarks *notes, const char *site, struct pgn_game *out);

#endif
