#include "diagram.h"

#include "zchess/chess/words.h"

enum {
    SMALL_WIDTH = 3,
    SMALL_LEFT = 2,
    SMALL_TOP = 1,
    PANEL_LEAST = 22,
};

/* Each state has a shape too, at the sides of its square. */
static const char *const sides[SQUARE_STATES] = {
    [SQUARE_LAST_MOVE] = "()", [SQUARE_CHOSEN] = "[]", [SQUARE_CHECK] = "!!"};

uint64_t diagram_squares_of(struct move move)
{
    return square_bit(move_from(move)) | square_bit(move_landing(move));
}

static enum square_state state_of(const struct diagram *diagram, int square)
{
    const struct position *position = history_position(diagram->history, diagram->ply);

    if (diagram->marked & square_bit(square))
        return SQUARE_CHOSEN;
    if (position_in_check(position) && square == position_king(position, position->turn))
        return SQUARE_CHECK;
    if (diagram->ply > 0 &&
        diagram_squares_of(history_move(diagram->history, diagram->ply - 1)) & square_bit(square))
        return SQUARE_LAST_MOVE;
    return SQUARE_PLAIN;
}

static uint32_t small_piece(const struct view *view, struct piece piece, int square)
{
    if (piece.kind == NO_PIECE)
        return view->kind != TERM_ASCII ? ' ' : square_is_light(square) ? '.' : ':';
    if (term_scrolls(view->kind))
        return (unsigned char)piece_fen_letter(piece);
    return pieces_glyph(look_pieces(view->look), piece, view->kind == TERM_UTF8);
}

/* `set` is NULL for a small square. Returns the style of a label on it. */
static struct style draw_square(struct view *view, const struct diagram *diagram, int square,
                                const struct piece_set *set, struct area area)
{
    struct screen *screen = &view->screen;
    struct piece piece =
        position_piece_at(history_position(diagram->history, diagram->ply), square);
    enum square_state state = state_of(diagram, square);
    struct square_colours colours =
        look_theme(view->look)->squares[view->inplay->palette][state][square_is_light(square)];
    struct style style =
        STYLE(colours.piece[piece.kind == NO_PIECE ? WHITE : piece.side], colours.paper);

    if (set) {
        piece_draw(screen, set, area.x, area.y, piece, colours);
    } else {
        screen_fill(screen, area, ' ', style);
        screen_put(screen, area.x + 1, area.y, small_piece(view, piece, square), style);
    }
    for (int end = 0; sides[state] && end < 2; end++)
        screen_put(screen, area.x + end * (area.width - 1), area.y + area.height - 1,
                   (unsigned char)sides[state][end], STYLE(colours.mark, colours.paper));
    screen_add_zone(screen, area,
                    (struct key){.kind = KEY_CLICK, .rune = CLICK_ON_SQUARE, .x = square});
    return set ? STYLE(colours.label, colours.paper) : STYLE_QUIET;
}

/* For a board that fits in that many cells, or NULL. */
static const struct piece_set *large_pieces(const struct view *view, int width, int height)
{
    return term_scrolls(view->kind) ? NULL : look_large_pieces(view->look, width / 8, height / 8);
}

void diagram_draw(struct view *view, const struct diagram *diagram)
{
    struct area cell = {SMALL_LEFT, SMALL_TOP, SMALL_WIDTH, 1};
    struct screen *screen = &view->screen;
    const struct piece_set *large;
    int right;

    view_clear(view);
    large = large_pieces(view, screen->width - PANEL_LEAST - 1, screen->height);
    if (large)
        cell = (struct area){0, 0, large->width, large->height};
    for (int place = 0; place < SQUARE_COUNT; place++) {
        int square = place ^ (diagram->bottom == WHITE ? 56 : 7);
        struct area area = {cell.x + place % 8 * cell.width, cell.y + place / 8 * cell.height,
                            cell.width, cell.height};
        struct style label = draw_square(view, diagram, square, large, area);
        const char *name = square_name(square);

        if (place % 8 == 0)
            screen_put(screen, 0, area.y, (unsigned char)name[1], label);
        if (place / 8 == 7)
            screen_put(screen, area.x + (large ? area.width - 1 : 1),
                       area.y + (large ? area.height - 1 : 1), (unsigned char)name[0], label);
    }
    right = cell.x + 8 * cell.width + (large ? 1 : 3);
    if (view->screen.width - right >= PANEL_LEAST)
        view->pen = (struct area){right, 0, view->screen.width - right, view->screen.height};
    else
        view_skip(view, SMALL_TOP + 10);
}

void diagram_draw_banner(struct view *view)
{
    const struct piece_set *set = large_pieces(view, view->pen.width, view->screen.height);
    struct history start;
    const struct diagram diagram = {.history = &start};

    if (!set)
        return;
    history_init(&start, NULL);
    for (int place = 0; place < 16; place++)
        draw_square(view, &diagram, square_at(place % 8, place < 8 ? 7 : 0), set,
                    (struct area){view->pen.x + place % 8 * set->width,
                                  view->pen.y + place / 8 * set->height, set->width, set->height});
    view_skip(view, 2 * set->height + 1);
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
