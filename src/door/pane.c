#include "pane.h"

enum {
    GUTTER = 3
};

bool pane_chosen(const struct pane *pane, size_t *index)
{
    for (*index = 0; pane->chosen && *index < pane->count; ++*index) {
        if (pane->name(pane->context, *index) == pane->chosen)
            return true;
    }
    return false;
}

static void place_window(struct pane *pane, int rows)
{
    size_t chosen;

    pane->rows = rows > 1 ? (size_t)rows : 1;
    if (pane_chosen(pane, &chosen))
        pane->top = chosen - chosen % pane->rows;
    if (pane->top >= pane->count)
        pane->top = 0;
}

static void print_pane(struct ui *ui, struct pane *pane, int rows)
{
    struct buf text = {0};

    place_window(pane, rows);
    page_heading(ui, "%s", pane->title);
    if (pane->count == 0)
        page_text(ui, STYLE_PLAIN, "%s", pane->empty);
    for (size_t i = pane->top; i < pane->count && i < pane->top + pane->rows; i++) {
        buf_cut(&text, 0);
        pane->row(pane->context, i, page_width(ui), &text);
        page_text(ui, STYLE_PLAIN, "%s", buf_text(&text));
    }
    if (pane->count > pane->rows)
        page_text(ui, STYLE_PLAIN, "%s has more; > shows them.", pane->title);
    page_gap(ui);
    buf_free(&text);
}

static void draw_heading(struct ui *ui, const struct pane *pane, struct area area)
{
    struct buf text = {0};
    size_t last = pane->top + pane->rows < pane->count ? pane->top + pane->rows : pane->count;

    buf_add_text(&text, pane->title);
    if (pane->count > pane->rows)
        buf_printf(&text, ", %zu-%zu of %zu", pane->top + 1, last, pane->count);
    buf_add_char(&text, ' ');
    screen_fill(&ui->screen, (struct area){area.x, area.y, area.width, 1}, RUNE_RULE, STYLE_QUIET);
    screen_text(&ui->screen, area.x, area.y, area.width, STYLE_HEADING, text.data);
    buf_free(&text);
}

static void draw_pane(struct ui *ui, struct pane *pane, int number, struct area area)
{
    struct area row = {area.x, area.y + 1, area.width, area.height - 1};
    struct buf text = {0};

    place_window(pane, row.height);
    draw_heading(ui, pane, area);
    if (pane->count == 0)
        page_draw_text(ui, row, STYLE_PLAIN, pane->empty);
    row.height = 1;
    for (size_t i = pane->top; i < pane->count && i < pane->top + pane->rows; i++, row.y++) {
        struct style style;

        buf_cut(&text, 0);
        style = pane->row(pane->context, i, row.width, &text);
        if (pane->name(pane->context, i) == pane->chosen) {
            style = STYLE_SELECTED;
            screen_put(&ui->screen, row.x - 2, row.y, RUNE_POINTER, STYLE_KEY);
            screen_fill(&ui->screen, row, ' ', style);
        }
        screen_text(&ui->screen, row.x, row.y, row.width, style, buf_text(&text));
        screen_add_zone(&ui->screen, row, key_for_click(CLICK_ROW, (int)i * PANE_COUNT + number));
    }
    buf_free(&text);
}

void panes_draw(struct ui *ui, struct pane panes[PANE_COUNT], int first_width, int rows)
{
    int second_x = first_width + GUTTER;

    if (ui_scrolls(ui)) {
        ui->adds_lines = true;
        print_pane(ui, &panes[0], rows);
        print_pane(ui, &panes[1], rows);
        return;
    }
    draw_pane(ui, &panes[0], 0, (struct area){PAGE_MARGIN, ui->row, first_width, rows});
    draw_pane(ui, &panes[1], 1,
              (struct area){PAGE_MARGIN + second_x, ui->row, page_width(ui) - second_x, rows});
    ui->row += rows;
}

static void choose(struct pane panes[PANE_COUNT], int number, int64_t index)
{
    struct pane *pane = &panes[number];
    int64_t last = (int64_t)pane->count - 1;

    if (last < 0)
        return;
    index = index < 0 ? 0 : index > last ? last : index;
    pane->chosen = pane->name(pane->context, (size_t)index);
    panes[1 - number].chosen = 0;
}

static bool turn_pages(struct pane panes[PANE_COUNT], struct key key)
{
    if (!key_is(key, '>'))
        return false;
    for (int i = 0; i < PANE_COUNT; i++)
        panes[i].top += panes[i].rows;
    return true;
}

bool panes_key(const struct ui *ui, struct pane panes[PANE_COUNT], struct key key)
{
    int number = panes[1].chosen || panes[0].count == 0;
    int64_t page = (int64_t)panes[number].rows;
    size_t index;
    int64_t at = pane_chosen(&panes[number], &index) ? (int64_t)index : -1;

    if (ui_scrolls(ui))
        return turn_pages(panes, key);
    if (key_is_click(key, CLICK_ROW))
        choose(panes, key.x % PANE_COUNT, key.x / PANE_COUNT);
    else if (key.kind == KEY_UP || key.kind == KEY_WHEEL_UP)
        choose(panes, number, at - 1);
    else if (key.kind == KEY_DOWN || key.kind == KEY_WHEEL_DOWN)
        choose(panes, number, at + 1);
    else if (key.kind == KEY_PAGE_UP || key_is(key, '<'))
        choose(panes, number, at - page);
    else if (key.kind == KEY_PAGE_DOWN || key_is(key, '>'))
        choose(panes, number, at + page + (at < 0));
    else if (key.kind == KEY_LEFT || key.kind == KEY_RIGHT)
        choose(panes, key.kind == KEY_RIGHT, (int64_t)panes[key.kind == KEY_RIGHT].top);
    else if (key.kind == KEY_TAB)
        choose(panes, 1 - number, (int64_t)panes[1 - number].top);
    else
        return false;
    return true;
}
