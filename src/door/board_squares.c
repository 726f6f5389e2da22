/* The 64 squares: large with block pieces, or compact with one character a piece.
 * Every mark has a shape as well as a colour. */
#include "board.h"

#include "zchess/chess/legal.h"

enum {
    PANEL_LEAST = 23, /* with the gap beside the board */
    PANEL_MOST = 34,
    PANEL_ROWS = 24,
    PANEL_LEAST_ROWS = 18, /* under the board */
    COMPACT_LEFT = 3,
    COMPACT_TOP = 2,
    COMPACT_WIDTH = 3,
};

static uint64_t squares_of(struct move move)
{
    return square_bit(move_from(move)) | square_bit(move_landing(move));
}

struct diagram board_diagram(const struct board *board)
{
    const struct history *history = board_history(board);
    struct diagram diagram = {.position = *history_position(history, board->ply),
                              .check = NO_SQUARE};

    if (board->ply > 0)
        diagram.last_move = squares_of(history_move(history, board->ply - 1));
    if (board->previewing) {
        position_play(&diagram.position, board->preview);
        diagram.chosen = squares_of(board->preview);
        diagram.last_move = diagram.chosen;
    }
    if (board->picked != NO_SQUARE) {
        diagram.chosen = square_bit(board->picked);
        diagram.targets = legal_targets(&diagram.position, board->picked);
    }
    if (position_in_check(&diagram.position))
        diagram.check = position_king(&diagram.position, diagram.position.turn);
    return diagram;
}

int board_square_at(const struct board *board, int column, int row)
{
    return board->bottom == WHITE ? square_at(column, 7 - row) : square_at(7 - column, row);
}

static bool has_cursor(const struct board *board, int square)
{
    return square == board->cursor && !board->previewing && board_is_live(board);
}

static struct square_colours colours_of(const struct board *board, const struct diagram *diagram,
                                        int square)
{
    enum square_state state = SQUARE_PLAIN;

    /* A previewed move has its final colour already, so confirming it redraws only its marks. */
    if (has_cursor(board, square) || square == board->picked)
        state = SQUARE_CHOSEN;
    else if (square == diagram->check)
        state = SQUARE_CHECK;
    else if (diagram->last_move & square_bit(square))
        state = SQUARE_LAST_MOVE;
    return square_colours(board->ui, square_is_light(square), state);
}

void board_square_text(const struct board *board, const struct diagram *diagram, int square,
                       char empty, char out[4])
{
    struct piece piece = position_piece_at(&diagram->position, square);
    bool target = diagram->targets & square_bit(square);
    const char *sides = "  ";

    if (has_cursor(board, square))
        sides = "><";
    else if (diagram->chosen & square_bit(square))
        sides = "[]";
    else if (target && piece.kind != NO_PIECE)
        sides = "**";
    else if (square == diagram->check)
        sides = "!!";
    else if (diagram->last_move & square_bit(square))
        sides = "()";
    out[0] = sides[0];
    out[1] = (char)(piece.kind != NO_PIECE ? piece_fen_letter(piece) : target ? '*' : empty);
    out[2] = sides[1];
    out[3] = '\0';
}

/* `runes` are the top left, top right, bottom left and bottom right; a blank is left as it is. */
static void mark_corners(struct screen *screen, struct area area, const char *runes,
                         struct style style)
{
    for (int corner = 0; corner < 4; corner++) {
        uint32_t rune = text_next(&runes);

        if (rune != ' ')
            screen_put(screen, area.x + corner % 2 * (area.width - 1),
                       area.y + corner / 2 * (area.height - 1), rune, style);
    }
}

static void draw_dot(struct screen *screen, struct area area, struct style style)
{
    int x = area.x + area.width / 2 - 1;
    int y = area.y + area.height / 2;

    if (area.height % 2) {
        screen_text(screen, x, y, 3, style, "▐█▌");
    } else {
        screen_text(screen, x, y - 1, 3, style, " ▄ ");
        screen_text(screen, x, y, 3, style, " ▀ ");
    }
}

static void mark_large(struct board *board, const struct diagram *diagram, int square,
                       struct area area, struct style style)
{
    struct screen *screen = &board->ui->screen;
    bool target = diagram->targets & square_bit(square);
    bool empty = position_piece_at(&diagram->position, square).kind == NO_PIECE;

    if (target && empty)
        draw_dot(screen, area, style);
    if (has_cursor(board, square))
        mark_corners(screen, area, "╔╗╚╝", style);
    else if (square == board->picked)
        mark_corners(screen, area, "┌┐└┘", style);
    else if (board->previewing && square == move_landing(board->preview))
        mark_corners(screen, area, " ?? ", style);
    else if (target && !empty)
        mark_corners(screen, area, "■■■■", style);
    else if (square == diagram->check)
        mark_corners(screen, area, " !! ", style);
    else if (diagram->last_move & square_bit(square))
        mark_corners(screen, area, " ┐└ ", style);
}

static void draw_large(struct board *board, const struct diagram *diagram,
                       const struct piece_set *set)
{
    struct screen *screen = &board->ui->screen;

    for (int place = 0; place < SQUARE_COUNT; place++) {
        int column = place % 8;
        int row = place / 8;
        int square = board_square_at(board, column, row);
        struct area area = {column * set->width, row * set->height, set->width, set->height};
        struct square_colours colours = colours_of(board, diagram, square);
        char labels[] = "    ";

        if (column == 0)
            labels[0] = square_name(square)[1];
        if (row == 7)
            labels[3] = square_name(square)[0];
        piece_draw(screen, set, area.x, area.y, position_piece_at(&diagram->position, square),
                   colours);
        mark_corners(screen, area, labels, STYLE(colours.label, colours.paper));
        mark_large(board, diagram, square, area, STYLE(colours.mark, colours.paper));
        screen_add_zone(screen, area, key_for_click(CLICK_SQUARE, square));
    }
}

static void draw_compact(struct board *board, const struct diagram *diagram)
{
    struct screen *screen = &board->ui->screen;

    for (int place = 0; place < SQUARE_COUNT; place++) {
        int square = board_square_at(board, place % 8, place / 8);
        struct area area = {COMPACT_LEFT + place % 8 * COMPACT_WIDTH, COMPACT_TOP + place / 8,
                            COMPACT_WIDTH, 1};
        struct square_colours colours = colours_of(board, diagram, square);
        struct piece piece = position_piece_at(&diagram->position, square);
        const char *name = square_name(square);
        char text[4];

        board_square_text(board, diagram, square, ' ', text);
        screen_text(screen, area.x, area.y, area.width, STYLE(colours.mark, colours.paper), text);
        if (piece.kind != NO_PIECE)
            screen_put(screen, area.x + 1, area.y, piece_glyph(board->ui, piece),
                       STYLE(colours.piece[piece.side], colours.paper));
        screen_put(screen, COMPACT_LEFT - 2, area.y, (unsigned char)name[1], STYLE_QUIET);
        screen_put(screen, area.x + 1, COMPACT_TOP + 8, (unsigned char)name[0], STYLE_QUIET);
        screen_add_zone(screen, area, key_for_click(CLICK_SQUARE, square));
    }
}

struct area board_draw_squares(struct board *board)
{
    const struct screen *screen = &board->ui->screen;
    struct diagram diagram = board_diagram(board);
    struct area panel = {.x = COMPACT_LEFT + 8 * COMPACT_WIDTH + 3};
    const struct piece_set *set =
        board->visit->player.options.compact_board
            ? NULL
            : look_large_pieces(board->ui->look, (screen->width - PANEL_LEAST) / 8,
                                screen->height / 8);

    /* A screen too narrow for both, such as a phone's, may have room for the panel below. */
    if (!set && !board->visit->player.options.compact_board) {
        set = look_large_pieces(board->ui->look, screen->width / 8,
                                (screen->height - PANEL_LEAST_ROWS) / 8);
        if (set) {
            draw_large(board, &diagram, set);
            return (struct area){0, 8 * set->height, 8 * set->width,
                                 screen->height - 8 * set->height};
        }
    }
    panel.height = screen->height < PANEL_ROWS ? screen->height : PANEL_ROWS;
    if (set) {
        draw_large(board, &diagram, set);
        panel.x = 8 * set->width + 1;
        panel.height = 8 * set->height;
    } else {
        draw_compact(board, &diagram);
    }
    panel.width = screen->width - panel.x < PANEL_MOST ? screen->width - panel.x : PANEL_MOST;
    return panel;
}
