/* Forsyth-Edwards Notation. */
#ifndef ZCHESS_CHESS_FEN_H
#define ZCHESS_CHESS_FEN_H

#include "zchess/base/fault.h"
#include "zchess/chess/position.h"

#define FEN_START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

enum {
    FEN_BYTES = 100,       /* room for any FEN written here */
    FEN_INPUT_LIMIT = 256, /* bytes */
};

/* Reads a position that can be played from, or returns STATUS_REFUSED with the cause and place and
 * leaves `*out` alone. Spacing is free, and missing trailing fields default to "w - - 0 1". An en
 * passant square that no legal capture can use is dropped.
 * Castling rights may be KQkq or file letters (X-FEN, Shredder-FEN). Without `chess960` they need
 * the king and the rook on their usual squares. */
enum status fen_read(const char *text, size_t len, bool chess960, struct position *out,
                     struct fault *fault);

/* Writes X-FEN, which is plain FEN in ordinary chess. Returns `out`. */
char *fen_write(const struct position *pos, char out[FEN_BYTES]);

#endif
