#include "zchess/look/pieces.h"

#include "zchess/base/cp437.h"

const struct piece_set *pieces_largest(const struct piece_sets *sets, int width, int height)
{
    const struct piece_set *best = NULL;

    for (const struct piece_set *set = sets->sizes; set < sets->sizes + sets->count; set++) {
        if (set->width > 1 && set->width <= width && set->height <= height &&
            (!best || set->width * set->height > best->width * best->height))
            best = set;
    }
    return best;
}

uint32_t pieces_glyph(const struct piece_sets *sets, struct piece piece, bool utf8)
{
    for (size_t i = 0; i < sets->count; i++) {
        uint32_t rune = sets->sizes[i].runes[piece.side][piece.kind][0][0];
        unsigned char byte;

        if (sets->sizes[i].width == 1 && (utf8 || cp437_from_rune(rune, &byte)))
            return rune;
    }
    return (unsigned char)piece_fen_letter(piece);
}

void piece_draw(struct screen *screen, const struct piece_set *set, int x, int y,
                struct piece piece, struct square_colours colours)
{
    bool empty = piece.kind == NO_PIECE;
    struct style style = STYLE(colours.piece[empty ? WHITE : piece.side], colours.paper);

    if (x < 0 || y < 0 || x + set->width > screen->width || y + set->height > screen->height)
        return;
    /* A set has only printable characters of one cell, so it needs none of screen_put's checks. */
    for (int row = 0; row < set->height; row++) {
        struct cell *cells = &screen->cells[(y + row) * screen->width + x];

        for (int column = 0; column < set->width; column++)
            cells[column] =
                (struct cell){.rune = empty ? ' ' : set->runes[piece.side][piece.kind][row][column],
                              .style = style};
    }
}
