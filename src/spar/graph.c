/* The evaluation graph: White's chances rise from the axis, and Black's hang below it. */
#include "room.h"

#include <math.h>

struct style flaw_style(enum flaw flaw)
{
    static const uint8_t inks[FLAWS] = {INK_WHITE, INK_BRIGHT_CYAN, INK_YELLOW, INK_BRIGHT_RED};

    return STYLE(inks[flaw], INK_BLACK);
}

static void draw_bar(struct view *view, int x, int axis, int half, const struct verdict *verdict)
{
    double chances = evaluation_chances(&verdict->evaluation);
    int halves = (int)lround(fabs(chances) * 2 * half);
    bool up = chances > 0;
    bool ascii = view->kind == TERM_ASCII;
    struct style style = STYLE(up ? INK_WHITE : INK_BRIGHT_BLUE, INK_BLACK);
    uint32_t tip = ascii ? (up ? '.' : '\'') : (up ? u'▄' : u'▀');

    if (verdict->flaw >= FLAW_MISTAKE)
        style = flaw_style(verdict->flaw);
    for (int row = 1; halves > 0; row++, halves -= 2)
        screen_put(&view->screen, x, up ? axis - row : axis + row,
                   halves == 1 ? tip
                   : ascii     ? '#'
                               : u'█',
                   style);
}

/* Where a column stands for several plies, the worst move among them is the one to see. */
static int ply_to_show(const struct verdict *verdicts, int first, int end)
{
    int shown = first;

    for (int ply = first + 1; ply < end; ply++)
        shown = verdicts[ply].flaw > verdicts[shown].flaw ? ply : shown;
    return shown;
}

static void draw_numbers(struct view *view, const struct history *history, int y)
{
    const struct area *pen = &view->pen;
    int count = history->plies + 1;
    int step = count <= 24 ? 1 : count <= 120 ? 5 : 10;
    int free_from = pen->x;

    for (int ply = 1; ply < count; ply++) {
        const struct position *before = history_position(history, ply - 1);
        int x = pen->x + (ply * pen->width + count - 1) / count;
        char number[8];

        text_format(number, sizeof number, "%d", before->fullmove);
        if (before->turn == WHITE && before->fullmove % step == 0 && x >= free_from &&
            x + text_width(number) <= pen->x + pen->width)
            free_from = screen_text(&view->screen, x, y, sizeof number, STYLE_QUIET, number) + 1;
    }
}

void graph_draw(struct view *view, const struct history *history, const struct verdict *verdicts,
                int half, int cursor)
{
    const struct area *pen = &view->pen;
    int count = history->plies + 1;
    int axis = pen->y + half;
    int foot = axis + half + 1;

    for (int column = 0, last = -1; column < pen->width; column++) {
        int x = pen->x + column;
        int first = column * count / pen->width;
        int end = (column + 1) * count / pen->width;
        int ply = ply_to_show(verdicts, first, end);
        enum flaw flaw = verdicts[ply].flaw;

        draw_bar(view, x, axis, half, &verdicts[ply]);
        if (ply != last && flaw >= FLAW_MISTAKE)
            screen_put(&view->screen, x, axis, flaw == FLAW_BLUNDER ? 'X' : '?', flaw_style(flaw));
        else
            screen_put(&view->screen, x, axis, u'─', STYLE_QUIET);
        if (ply != last && (cursor == ply || (cursor >= first && cursor < end)))
            screen_put(&view->screen, x, foot, '^', STYLE_KEY);
        screen_add_zone(&view->screen, (struct area){x, pen->y, 1, 2 * half + 1},
                        (struct key){.kind = KEY_CLICK, .rune = CLICK_ON_PLY, .x = ply});
        last = ply;
    }
    if (cursor < 0)
        draw_numbers(view, history, foot);
    view_skip(view, 2 * half + 2);
}
