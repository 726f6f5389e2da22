#include "menu.h"

int menu_rows(const struct menu *menu)
{
    return (menu->count + menu->columns - 1) / menu->columns;
}

static void print_row(struct ui *ui, const struct menu *menu, int row)
{
    struct buf line = {0};
    int width = page_width(ui) / menu->columns;

    for (int i = row; i < menu->count; i += menu_rows(menu)) {
        buf_printf(&line, "[%c] ", menu->items[i].key);
        if (i + menu_rows(menu) < menu->count)
            screen_add_fitted(&line, menu->items[i].label, width - 4);
        else
            buf_add_text(&line, menu->items[i].label);
    }
    page_row(ui, STYLE_PLAIN, buf_text(&line), false, NULL);
    buf_free(&line);
}

static void draw_item(struct ui *ui, const struct menu_item *item, struct area area, bool selected)
{
    struct screen *screen = &ui->screen;

    if (selected) {
        screen_put(screen, area.x - 2, area.y, RUNE_POINTER, STYLE_KEY);
        screen_fill(screen, area, ' ', STYLE_SELECTED);
    }
    screen_put(screen, area.x, area.y, (unsigned char)item->key,
               selected ? STYLE_SELECTED : STYLE_KEY);
    screen_text(screen, area.x + 2, area.y, area.width - 2, selected ? STYLE_SELECTED : STYLE_PLAIN,
                item->label);
    screen_add_zone(screen, area, key_for_char(item->key));
}

void menu_draw(struct ui *ui, const struct menu *menu)
{
    int rows = menu_rows(menu);
    int step = (page_width(ui) + 3) / menu->columns;

    if (ui_reads(ui)) {
        for (int i = 0; i < menu->count; i++)
            page_text(ui, STYLE_PLAIN, "%c: %s.", menu->items[i].key, menu->items[i].label);
    } else if (ui_scrolls(ui)) {
        for (int row = 0; row < rows; row++)
            print_row(ui, menu, row);
    } else {
        for (int i = 0; i < menu->count; i++)
            draw_item(ui, &menu->items[i],
                      (struct area){PAGE_MARGIN + i / rows * step, ui->row + i % rows, step - 3, 1},
                      i == menu->selected);
        ui->row += rows;
    }
}

int menu_key(const struct ui *ui, struct menu *menu, struct key key)
{
    int rows = menu_rows(menu);

    for (int i = 0; i < menu->count; i++) {
        if (key_is(key, menu->items[i].key)) {
            menu->selected = MENU_NOTHING;
            return i;
        }
    }
    if (ui_scrolls(ui))
        return MENU_NOTHING;
    if (key.kind == KEY_UP || key.kind == KEY_BACK_TAB)
        menu->selected = (menu->selected > 0 ? menu->selected : menu->count) - 1;
    else if (key.kind == KEY_DOWN || key.kind == KEY_TAB)
        menu->selected = (menu->selected + 1) % menu->count;
    else if (key.kind == KEY_LEFT && menu->selected >= rows)
        menu->selected -= rows;
    else if (key.kind == KEY_RIGHT && menu->selected >= 0 && menu->selected + rows < menu->count)
        menu->selected += rows;
    return key.kind == KEY_ENTER ? menu->selected : MENU_NOTHING;
}

int menu_choose(struct ui *ui, const struct backdrop *backdrop, const struct menu_item *items,
                int count, int *selected)
{
    struct menu menu = {items, count, 1, selected ? *selected : MENU_NOTHING};
    int chosen = MENU_NOTHING;

    while (!ui->leaving && chosen == MENU_NOTHING) {
        struct key key;

        backdrop_draw(ui, backdrop);
        if (backdrop->text || backdrop->draw)
            page_gap(ui);
        menu_draw(ui, &menu);
        page_end(ui, "Your choice:", NULL, HINTS({"Arrows", "and Enter, or a key"}, {"X", "back"}));
        if (ui_wait(ui, &key) != UI_KEY)
            continue;
        if (key_is_back(key))
            break;
        chosen = menu_key(ui, &menu, key);
    }
    if (selected)
        *selected = menu.selected;
    return chosen;
}
