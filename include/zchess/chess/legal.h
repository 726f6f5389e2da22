/* The legal moves of the side to move. Nothing here allocates. */
#ifndef ZCHESS_CHESS_LEGAL_H
#define ZCHESS_CHESS_LEGAL_H

#include "zchess/chess/position.h"

/* The order is fixed for a position but has no meaning. */
void legal_moves(const struct position *pos, struct move_list *out);
/* How many there are; quicker than listing them. */
size_t legal_count(const struct position *pos);
/* Safe for any 16 bits, such as a stored move. */
bool legal_allows(const struct position *pos, struct move move);
/* The set of squares to offer for the piece on `from`; test it with square_bit. Castling shows as
 * the king's landing square, or in Chess960 as the rook's square. typed_pick takes each of them. */
uint64_t legal_targets(const struct position *pos, int from);

#endif
