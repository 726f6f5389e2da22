#include "diagram.h"

#include "zchess/chess/words.h"

enum {
    LARGE_WIDTH = 7,
    LARGE_HEIGHT = 3,
    SMALL_WIDTH = 3,
    SMALL_LEFT = 2,
    SMALL_TOP = 1,
    PANEL_LEAST = 22,
};

static const char *const art[PIECE_KINDS][LARGE_HEIGHT] = {
    [PAWN] = {"", "  ▐█▌", "  ▄█▄"},
    [KNIGHT] = {"  ▄ ▄", "▄█████", "  ▄███"},
    [BISHOP] = {"   ▄", "  █▄█", " ▄▄█▄▄"},
    [ROOK] = {" ▄ ▄ ▄", " ▀███▀", " ▄███▄"},
    [QUEEN] = {"▄  ▄  ▄", "▀█▄█▄█▀", " ▄███▄"},
    [KING] = {"  ▄█▄", " ▄▄█▄▄", " ▐███▌"},
};

enum shade {
    SHADE_PLAIN,
    SHADE_LAST_MOVE,
    SHADE_MARKED,
    SHADE_CHECK,
};

/* Each shade has a shape too, at the sides of its square. */
static const struct {
    uint8_t paper[2][2]; /* of 16 colours and of 256; dark, then light */
    const char *sides;
} shades[] = {
    [SHADE_PLAIN] = {{{INK_BROWN, INK_CYAN}, {137, 180}}, "  "},
    [SHADE_LAST_MOVE] = {{{INK_GREEN, INK_GREEN}, {71, 107}}, "()"},
    [SHADE_MARKED] = {{{INK_MAGENTA, INK_MAGENTA}, {32, 74}}, "[]"},
    [SHADE_CHECK] = {{{INK_RED, INK_RED}, {160, 160}}, "!!"},
};

uint64_t diagram_squares_of(struct move move)
{
    return square_bit(move_from(move)) | square_bit(move_landing(move));
}

static enum shade shade_of(const struct diagram *diagram, int square)
{
    const struct position *position = history_position(diagram->history, diagram->ply);

    if (diagram->marked & square_bit(square))
        return SHADE_MARKED;
    if (position_in_check(position) && square == position_king(position, position->turn))
        return SHADE_CHECK;
    if (diagram->ply > 0 &&
        diagram_squares_of(history_move(diagram->history, diagram->ply - 1)) & square_bit(square))
        return SHADE_LAST_MOVE;
    return SHADE_PLAIN;
}

static uint32_t small_piece(const struct view *view, struct piece piece, int square)
{
    static const uint16_t glyphs[PIECE_KINDS] = {u'♟', u'♞', u'♝', u'♜', u'♛', u'♚'};

    if (piece.kind == NO_PIECE)
        return view->kind != TERM_ASCII ? ' ' : square_is_light(square) ? '.' : ':';
    return view->kind == TERM_UTF8 ? glyphs[piece.kind] : (unsigned char)piece_fen_letter(piece);
}

static void draw_square(struct view *view, const struct diagram *diagram, int square,
                        struct area area)
{
    static const uint8_t inks[2][SIDE_COUNT] = {{INK_WHITE, INK_BLACK}, {231, 16}};
    struct screen *screen = &view->screen;
    struct piece piece =
        position_piece_at(history_position(diagram->history, diagram->ply), square);
    enum shade shade = shade_of(diagram, square);
    bool palette = view->inplay->palette;
    uint8_t paper = shades[shade].paper[palette][square_is_light(square)];
    struct style style = STYLE(inks[palette][piece.kind == NO_PIECE ? WHITE : piece.side], paper);

    screen_fill(screen, area, ' ', style);
    if (area.height == 1)
        screen_put(screen, area.x + 1, area.y, small_piece(view, piece, square), style);
    for (int row = 0; area.height > 1 && piece.kind != NO_PIECE && row < LARGE_HEIGHT; row++)
        screen_text(screen, area.x, area.y + row, area.width, style, art[piece.kind][row]);
    for (int end = 0; shade != SHADE_PLAIN && end < 2; end++)
        screen_put(screen, area.x + end * (area.width - 1), area.y + area.height - 1,
                   (unsigned char)shades[shade].sides[end], STYLE(INK_YELLOW, paper));
    screen_add_zone(screen, area,
                    (struct key){.kind = KEY_CLICK, .rune = CLICK_ON_SQUARE, .x = square});
}

/* On a large square's own colour; beside a small board. */
static void draw_label(struct view *view, int x, int y, char label, bool large)
{
    struct style style = LOOK_QUIET;

    if (large) {
        style.paper = screen_cell(&view->screen, x, y)->style.paper;
        style.ink = style.paper == INK_CYAN || style.paper == 180 ? INK_BLACK : INK_YELLOW;
    }
    screen_put(&view->screen, x, y, (unsigned char)label, style);
}

void diagram_draw(struct view *view, const struct diagram *diagram)
{
    struct area cell = {SMALL_LEFT, SMALL_TOP, SMALL_WIDTH, 1};
    bool large;
    int right;

    view_clear(view);
    large = !term_scrolls(view->kind) && view->screen.height >= 8 * LARGE_HEIGHT &&
            view->screen.width > 8 * LARGE_WIDTH + PANEL_LEAST;
    if (large)
        cell = (struct area){0, 0, LARGE_WIDTH, LARGE_HEIGHT};
    for (int place = 0; place < SQUARE_COUNT; place++) {
        int square = place ^ (diagram->bottom == WHITE ? 56 : 7);
        struct area area = {cell.x + place % 8 * cell.width, cell.y + place / 8 * cell.height,
                            cell.width, cell.height};

        draw_square(view, diagram, square, area);
        if (place % 8 == 0)
            draw_label(view, 0, area.y, square_name(square)[1], large);
        if (place / 8 == 7)
            draw_label(view, area.x + (large ? LARGE_WIDTH - 1 : 1), area.y + (large ? 2 : 1),
                       square_name(square)[0], large);
    }
    right = cell.x + 8 * cell.width + (large ? 1 : 3);
    if (view->screen.width - right >= PANEL_LEAST)
        view->pen = (struct area){right, 0, view->screen.width - right, view->screen.height};
    else
        view_skip(view, SMALL_TOP + 10);
}

void diagram_draw_banner(struct view *view)
{
    struct history start;
    const struct diagram diagram = {.history = &start};

    if (term_scrolls(view->kind) || view->pen.width < 8 * LARGE_WIDTH)
        return;
    history_init(&start, NULL);
    for (int place = 0; place < 16; place++)
        draw_square(view, &diagram, square_at(place % 8, place < 8 ? 7 : 0),
                    (struct area){view->pen.x + place % 8 * LARGE_WIDTH,
                                  view->pen.y + place / 8 * LARGE_HEIGHT, LARGE_WIDTH,
                                  LARGE_HEIGHT});
    view_skip(view, 2 * LARGE_HEIGHT + 1);
}

void diagram_say_players(struct view *view, const char names[SIDE_COUNT][NAME_BYTES])
{
    for (enum side side = WHITE; side <= BLACK; side++) {
        struct buf name = {0};

        screen_add_fitted(&name, names[side], view->pen.width - (int)sizeof "White:");
        view_say(view, STYLE_PLAIN, "%s: %s", side_name(side), text_trim(name.data));
        buf_free(&name);
    }
    view_skip(view, 1);
}

void diagram_say(struct view *view, const struct diagram *diagram)
{
    for (enum side side = WHITE; view->kind == TERM_READER && side <= BLACK; side++) {
        struct buf pieces = {0};

        words_add_side(&pieces, history_position(diagram->history, diagram->ply), side);
        view_say(view, STYLE_PLAIN, "%s: %s.", side_name(side), buf_text(&pieces));
        buf_free(&pieces);
    }
}

void diagram_add_move(const struct view *view, const struct position *before, struct move move,
                      struct buf *out)
{
    if (view->kind != TERM_READER) {
        san_add_numbered(out, before, move);
        return;
    }
    buf_printf(out, "%d, %s: ", before->fullmove, side_name(before->turn));
    words_add_move(out, before, move);
}
