/* Pieces and squares, in the caller's piece set and theme. */
#ifndef ZCHESS_DOOR_PIECES_H
#define ZCHESS_DOOR_PIECES_H

#include "ui.h"
#include "zchess/look/look.h"

/* The one character of a piece on the compact board. */
uint32_t piece_glyph(const struct ui *ui, struct piece piece);

struct square_colours square_colours(const struct ui *ui, bool light, enum square_state state);

/* Black's back rank above White's, centred at the page's row, in at most `rows` rows and one for a
 * gap. With `marked`, some squares have the colours of a last move, a choice and a check. */
void pieces_draw_ranks(struct ui *ui, int rows, bool marked);

#endif
