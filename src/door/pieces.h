/* Pieces and squares, in the caller's piece set and theme. */
#ifndef ZCHESS_DOOR_PIECES_H
#define ZCHESS_DOOR_PIECES_H

#include "look_files.h"
#include "ui.h"

/* The largest pieces for a large board whose squares are at most this size, or NULL. They last as
 * long as the ui. */
const struct piece_set *piece_set_for(const struct ui *ui, int width, int height);
/* The one character of a piece on the compact board. */
uint32_t piece_glyph(const struct ui *ui, struct piece piece);

struct square_colours square_colours(const struct ui *ui, bool light, enum square_state state);

/* Fills a square whose top left cell is (x, y), with its piece if it has one. */
void piece_draw(struct screen *screen, const struct piece_set *set, int x, int y,
                struct piece piece, struct square_colours colours);
/* Black's back rank above White's, centred at the page's row, in at most `rows` rows and one for a
 * gap. With `marked`, some squares have the colours of a last move, a choice and a check. */
void pieces_draw_ranks(struct ui *ui, int rows, bool marked);

#endif
