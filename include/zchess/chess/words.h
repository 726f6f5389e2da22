/* Moves and positions in words, for screen readers. The phrases are ASCII, with no capital at the
 * start and no full stop. */
#ifndef ZCHESS_CHESS_WORDS_H
#define ZCHESS_CHESS_WORDS_H

#include "zchess/base/buf.h"
#include "zchess/chess/position.h"

/* Adds a move that is legal in `pos`: "knight from g1 to f3", "castles kingside", "pawn from e5
 * takes pawn on d6 en passant, check", "pawn from e7 to e8, promotes to queen, checkmate". */
void words_add_move(struct buf *out, const struct position *pos, struct move move);

/* Adds one side's pieces: "king on g1, rooks on a1 and f1, pawns on f2, g2 and h2". */
void words_add_side(struct buf *out, const struct position *pos, enum side side);

#endif
