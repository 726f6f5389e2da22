#include "list.h"

#include "zchess/base/memory.h"

#include <ctype.h>

enum {
    NUMBER_DIGITS = 12
};

struct browsing {
    struct ui *ui;
    struct list *list;
    struct field number;
    size_t count;
    size_t page_rows;
};

static void draw_rows(struct browsing *at)
{
    struct ui *ui = at->ui;
    struct list *list = at->list;
    struct buf text = {0};
    size_t first;

    if (list->header && !ui_reads(ui)) {
        list->header(list->context, &text);
        page_row(ui, STYLE_HEADING, buf_text(&text), false, NULL);
    }
    at->page_rows = page_rows_left(ui) > 1 ? (size_t)page_rows_left(ui) - 1 : 1;
    first = list->selected - list->selected % at->page_rows;
    for (size_t i = first; i < at->count && i < first + at->page_rows; i++) {
        struct key click = key_for_click(CLICK_ROW, (int)i);
        struct style style;

        buf_cut(&text, 0);
        style = list->row(list->context, i, &text);
        page_row(ui, style, buf_text(&text), i == list->selected, &click);
    }
    if (at->count > at->page_rows)
        page_text(ui, STYLE_QUIET, "Page %zu of %zu.", first / at->page_rows + 1,
                  (at->count + at->page_rows - 1) / at->page_rows);
    buf_free(&text);
}

static void draw(struct browsing *at)
{
    struct ui *ui = at->ui;
    struct list *list = at->list;
    struct hint hints[COUNT_OF(list->extra) + 5] = {{0}};
    size_t count = 0;

    page_begin(ui, list->title);
    if (list->intro)
        list->intro(list->context);
    if (at->count > 0)
        draw_rows(at);
    else
        page_text(ui, STYLE_PLAIN, "%s", list->empty);
    if (list->outro)
        list->outro(list->context);

    hints[count++] = (struct hint){"X", "back"};
    if (at->count > 0)
        hints[count++] =
            (struct hint){ui_scrolls(ui) ? "A number and Enter" : "Enter", list->choose};
    if (at->count > at->page_rows) {
        hints[count++] = (struct hint){">", "next page"};
        hints[count++] = (struct hint){"<", "previous"};
    }
    for (size_t i = 0; i < COUNT_OF(list->extra) && list->extra[i].label; i++)
        hints[count++] = list->extra[i];
    page_end(ui, list->label, &at->number, hints);
}

static void move_selection(struct browsing *at, struct key key)
{
    int64_t page = (int64_t)at->page_rows;
    int64_t row = (int64_t)at->list->selected;
    int64_t last = (int64_t)at->count - 1;

    if (key.kind == KEY_UP || key.kind == KEY_WHEEL_UP)
        row--;
    else if (key.kind == KEY_DOWN || key.kind == KEY_WHEEL_DOWN)
        row++;
    else if (key.kind == KEY_PAGE_UP || key.kind == KEY_LEFT || key_is(key, '<') ||
             key_is(key, ','))
        row -= page;
    else if (key.kind == KEY_PAGE_DOWN || key.kind == KEY_RIGHT || key_is(key, '>') ||
             key_is(key, '.') || key_is(key, ' '))
        row += page;
    else if (key.kind == KEY_HOME)
        row = 0;
    else if (key.kind == KEY_END)
        row = last;
    row = row > last ? last : row;
    at->list->selected = row < 0 ? 0 : (size_t)row;
}

static bool take_number(struct browsing *at, enum list_outcome *outcome)
{
    struct list *list = at->list;

    text_to_number(field_text(&at->number), &list->number);
    field_set(&at->number, "");
    *outcome = list->own_numbers ? LIST_NUMBER : LIST_CHOSEN;
    if (list->own_numbers)
        return true;
    if (list->number < 1 || list->number > (int64_t)at->count) {
        ui_refuse(at->ui, "There is no number %lld in this list.", (long long)list->number);
        return false;
    }
    list->selected = (size_t)list->number - 1;
    return true;
}

/* True when the key ends the run, with `*outcome`. */
static bool take_key(struct browsing *at, struct key key, enum list_outcome *outcome)
{
    struct list *list = at->list;
    bool digit = key.kind == KEY_CHAR && key.rune < 0x80 && isdigit((int)key.rune);

    for (size_t i = 0; i < COUNT_OF(list->extra) && list->extra[i].label; i++) {
        if (key_is(key, list->extra[i].label[0])) {
            list->key = list->extra[i].label[0];
            *outcome = LIST_KEY;
            return true;
        }
    }
    if (digit || key.kind == KEY_BACKSPACE) {
        field_key(at->ui, &at->number, key);
        return false;
    }
    if (key.kind == KEY_ENTER && !field_is_empty(&at->number))
        return take_number(at, outcome);
    if (key_is_click(key, CLICK_ROW))
        list->selected = (size_t)key.x;
    else
        move_selection(at, key);
    *outcome = key_is_back(key) ? LIST_BACK : LIST_CHOSEN;
    return key_is_back(key) || key_is_click(key, CLICK_ROW) ||
           (key.kind == KEY_ENTER && at->count > 0 && (!ui_scrolls(at->ui) || at->count == 1));
}

enum list_outcome list_run(struct ui *ui, struct list *list)
{
    struct browsing at = {
        .ui = ui, .list = list, .number = {.limit = NUMBER_DIGITS}, .page_rows = 1};
    enum list_outcome outcome = LIST_BACK;
    enum ui_event event = UI_CHANGED;
    struct key key;

    while (!ui->leaving && !(event == UI_KEY && take_key(&at, key, &outcome))) {
        if (event == UI_CHANGED) {
            at.count = list->load(list->context);
            if (list->selected >= at.count)
                list->selected = at.count > 0 ? at.count - 1 : 0;
        }
        draw(&at);
        event = ui_wait(ui, &key);
    }
    field_free(&at.number);
    return ui->leaving ? LIST_BACK : outcome;
}
