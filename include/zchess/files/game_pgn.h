/* A stored game as PGN. */
#ifndef ZCHESS_FILES_GAME_PGN_H
#define ZCHESS_FILES_GAME_PGN_H

#include "zchess/chess/pgn.h"
#include "zchess/rules/game.h"
#include "zchess/store/talk.h"

#define GAME_PGN_EVENT "ZCHESS" /* the first word of every Event tag */
#define GAME_PGN_ID_TAG "GameId"

enum {
    GAME_PGN_ID_BYTES = 64
};

/* What tells this game from those of every board. Returns `out`. */
char *game_pgn_id(const struct game *game, const char *home_uid, char out[GAME_PGN_ID_BYTES]);

/* Adds the id, the time control and how the game ended. */
void game_pgn_complete(struct pgn_game *pgn, const struct game *game, const char *home_uid,
                       int max_days);

/* Initialises `out`, which the caller frees, with the tags, the moves and the notes as comments. */
void game_pgn_build(const struct game *game, const struct history *history,
                    const struct remarks *notes, const char *site, struct pgn_game *out);

#endif
