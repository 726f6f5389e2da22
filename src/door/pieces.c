#include "pieces.h"

uint32_t piece_glyph(const struct ui *ui, struct piece piece)
{
    return pieces_glyph(look_pieces(ui->look), piece, ui->kind == TERM_UTF8);
}

struct square_colours square_colours(const struct ui *ui, bool light, enum square_state state)
{
    bool palette = ui->kind == TERM_UTF8 && ui->terminal.palette;

    return look_theme(ui->look)->squares[palette][state][light];
}

void pieces_draw_ranks(struct ui *ui, int rows, bool marked)
{
    static const enum piece_kind back_rank[] = {ROOK, KNIGHT, BISHOP, QUEEN,
                                                KING, BISHOP, KNIGHT, ROOK};
    static const enum square_state marks[8] = {
        [4] = SQUARE_CHECK, [5] = SQUARE_LAST_MOVE, [6] = SQUARE_CHOSEN};
    const struct piece_set *set = look_large_pieces(ui->look, ui->screen.width / 8, rows / 2);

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
