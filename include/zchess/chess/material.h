/* What the pieces on the board are worth, and whether they can still give mate. */
#ifndef ZCHESS_CHESS_MATERIAL_H
#define ZCHESS_CHESS_MATERIAL_H

#include "zchess/chess/position.h"

/* White's material less Black's, in pawns: 1, 3, 3, 5 and 9. */
int material_balance(const struct position *pos);

/* Whether some series of legal moves may let `side` give mate; true if it just has.
 * False is proved: every line of a few plies runs into insufficient material, stalemate or the
 * other side's mate. True means only that no proof was found, as with a locked wall of pawns. */
bool material_can_mate(const struct position *pos, enum side side);

#endif
