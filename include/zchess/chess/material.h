/* What the pieces on the board are worth, and whether they can still give mate. */
#ifndef ZCHESS_CHESS_MATERIAL_H
#define ZCHESS_CHESS_MATERIAL_H

#include "zchess/chess/position.h"

/* White's material less Black's, in pawns: 1, 3, 3, 5 and 9. */
int material_balance(const struct position *pos);

/* True when no arrangement of the pieces on the board, or of some of them, has `side` mating.
 * mateable.h looks further. */
bool material_is_insufficient(const struct position *pos, enum side side);

#endif
