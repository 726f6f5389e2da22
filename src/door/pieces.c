#include "pieces.h"

#include "look.h"
#include "zchess/base/cp437.h"

static const struct piece_set *largest(const struct piece_sets *sets, int width, int height)
{
    const struct piece_set *best = NULL;

    for (const struct piece_set *set = sets->sizes; set < sets->sizes + sets->count; set++) {
        if (set->width > 1 && set->width <= width && set->height <= height &&
            (!best || set->width * set->height > best->width * best->height))
            best = set;
    }
    return best;
}

const struct piece_set *piece_set_for(const struct ui *ui, int width, int height)
{
    const struct piece_set *set = largest(look_pieces(ui->look), width, height);

    return set ? set : largest(look_standard_pieces(ui->look), width, height);
}

uint32_t piece_glyph(const struct ui *ui, struct piece piece)
{
    const struct piece_sets *sets = look_pieces(ui->look);

    for (size_t i = 0; i < sets->count; i++) {
        uint32_t rune = sets->sizes[i].runes[piece.side][piece.kind][0][0];
        unsigned char byte;

        if (sets->sizes[i].width == 1 && (ui->kind == TERM_UTF8 || cp437_from_rune(rune, &byte)))
            return rune;
    }
    return (unsigned char)piece_fen_letter(piece);
}

struct square_colours square_colours(const struct ui *ui, bool light, enum square_state state)
{
    bool palette = ui->kind == TERM_UTF8 && ui->terminal.palette;

    return look_theme(ui->look)->squares[palette][state][light];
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

void pieces_draw_ranks(struct ui *ui, int rows, bool marked)
{
    static const enum piece_kind back_rank[] = {ROOK, KNIGHT, BISHOP, QUEEN,
                                                KING, BISHOP, KNIGHT, ROOK};
    static const enum square_state marks[8] = {
        [4] = SQUARE_CHECK, [5] = SQUARE_LAST_MOVE, [6] = SQUARE_CHOSEN};
    const struct piece_set *set = piece_set_for(ui, ui->screen.width / 8, rows / 2);

    if (!set)
        return;
    for (int place = 0; place < 16; place++) {
        int file = place % 8;
        int row = place / 8;
        enum piece_kind kind = marked && file == 7 ? PAWN : back_rank[file];

        piece_draw(&ui->screen, set, (ui->screen.width - 8 * set->width) / 2 + file * set->width,
                   ui->row + row * set->height, (struct piece){kind, row == 0 ? BLACK : WHITE},
                   square_colours(ui, (file + row) % 2 == 0, marked ? marks[file] : SQUARE_PLAIN));
    }
    ui->row += 2 * set->height + 1;
}
