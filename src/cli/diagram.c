#include "diagram.h"

#include "output.h"
#include "zchess/chess/fen.h"

enum {
    LABEL_CELLS = 11,
};

void diagram_print_field(const char *label, const char *format, ...)
{
    struct buf value = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&value, format, args);
    va_end(args);
    output_wrapped(label, LABEL_CELLS, buf_text(&value));
    buf_free(&value);
}

static char square_letter(const struct position *pos, int square)
{
    struct piece piece = position_piece_at(pos, square);

    return (char)(piece.kind == NO_PIECE ? '.' : piece_fen_letter(piece));
}

static void print_diagram(const struct position *pos)
{
    static const char rule[] = "    +-----------------+";

    output_line("%s", rule);
    for (int rank = 7; rank >= 0; rank--) {
        struct buf row = {0};

        for (int file = 0; file < 8; file++)
            buf_printf(&row, " %c", square_letter(pos, square_at(file, rank)));
        output_line("  %d |%s |", rank + 1, buf_text(&row));
        buf_free(&row);
    }
    output_line("%s", rule);
    output_line("      a b c d e f g h");
}

static void print_moves(const struct history *history)
{
    struct buf moves = {0};

    for (int i = 0; i < history->plies; i++) {
        const struct position *pos = history_position(history, i);

        buf_add_text(&moves, i > 0 ? " " : "");
        if (i == 0 || pos->turn == WHITE) {
            san_add_number(&moves, pos);
            buf_add_text(&moves, GLUE);
        }
        buf_add_text(&moves, history_san(history, i));
    }
    diagram_print_field("Moves:", "%s", moves.len > 0 ? buf_text(&moves) : "none");
    buf_free(&moves);
}

void diagram_print(const struct history *history)
{
    char fen[FEN_BYTES];

    print_diagram(history_now(history));
    output_blank_line();
    /* Never wrapped, so that it can be copied. */
    output_line("%-*s%s", LABEL_CELLS, "FEN:", fen_write(history_now(history), fen));
    print_moves(history);
}

json_t *diagram_moves_json(const struct history *history)
{
    json_t *moves = json_array();

    for (int i = 0; i < history->plies; i++)
        json_array_append_new(moves, json_string(history_san(history, i)));
    return moves;
}
