/* The board's frame in plain ASCII: a diagram, with the players and the last moves beside it. */
#include "board.h"

enum {
    MOVE_ROWS = 4,
    FIRST_MOVE_ROW = 2
};

static void add_player(const struct board *board, enum side side, struct buf *out)
{
    struct buf rating = {0};
    char left[TIME_BYTES];

    board_add_rating(board, side, &rating);
    buf_printf(out, "%s: %s", side_name(side),
               board->kind == BOARD_PRACTICE ? "you" : board_name(board, side));
    if (rating.len > 0)
        buf_printf(out, " (%s)", rating.data);
    if (board_is_timed(board) && board->match.game.status != GAME_ACTIVE)
        buf_printf(out, " %s", board_clock(board, side, left));
    buf_free(&rating);
}

/* One of the last rows up to the position shown. */
static void add_moves(const struct board *board, int row_shown, struct buf *out)
{
    const struct history *history = board_history(board);
    int rows = board->ply > 0 ? board_list_row_of(history, board->ply - 1) + 1 : 0;
    int row = row_shown + (rows > MOVE_ROWS ? rows - MOVE_ROWS : 0);
    int white = board_list_index(history, row, WHITE);

    if (row < rows)
        buf_printf(out, "%3d. %-8s%s", history->start.fullmove + row,
                   white >= 0 ? history_san(history, white) : "...",
                   white + 1 < board->ply ? history_san(history, white + 1) : "");
}

static void add_beside(const struct board *board, int row, struct buf *out)
{
    enum side side = row < FIRST_MOVE_ROW ? side_other(board->bottom) : board->bottom;

    if (row == 0 || row == 7)
        add_player(board, side, out);
    else if (row == 1 || row == 6)
        board_add_captures(board, side, out);
    else
        add_moves(board, row - FIRST_MOVE_ROW, out);
}

static void print(struct board *board, struct buf *line)
{
    while (line->len > 0 && line->data[line->len - 1] == ' ')
        buf_cut(line, line->len - 1);
    page_row(board->ui, STYLE_PLAIN, buf_text(line), false, NULL);
    buf_cut(line, 0);
}

static void print_diagram(struct board *board, struct buf *line)
{
    static const char edge[] = "  +------------------------+";
    struct diagram diagram = board_diagram(board);

    page_row(board->ui, STYLE_PLAIN, edge, false, NULL);
    for (int row = 0; row < 8; row++) {
        buf_printf(line, "%c |", square_name(board_square_at(board, 0, row))[1]);
        for (int column = 0; column < 8; column++) {
            int square = board_square_at(board, column, row);
            char text[4];

            board_square_text(board, &diagram, square, square_is_light(square) ? '.' : ':', text);
            buf_add_text(line, text);
        }
        buf_add_text(line, "|  ");
        add_beside(board, row, line);
        print(board, line);
    }
    page_row(board->ui, STYLE_PLAIN, edge, false, NULL);
    buf_add_text(line, "  ");
    for (int column = 0; column < 8; column++)
        buf_printf(line, "  %c", square_name(board_square_at(board, column, 0))[0]);
    buf_add_text(line, "    ");
    board_add_deadline(board, line);
    print(board, line);
}

void board_draw_ascii(struct board *board)
{
    struct ui *ui = board->ui;
    struct hint hints[8];
    struct buf text = {0};

    board_add_title(board, &text);
    page_begin(ui, text.data);
    buf_cut(&text, 0);
    print_diagram(board, &text);
    board_add_opening(board, &text);
    if (text.len > 0)
        print(board, &text);
    page_gap(ui);
    board_add_talk(board, &text);
    board_add_state(board, &text);
    page_text(ui, STYLE_PLAIN, "%s", text.data);
    buf_cut(&text, 0);
    board_add_prompt(board, &text);
    page_end(ui, text.data, board->question ? NULL : &board->typed,
             board->question ? board->question->hints : board_hints(board, hints));
    board->talk_was_cut = false;
    buf_free(&text);
}
