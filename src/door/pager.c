#include "pager.h"

#include "zchess/base/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

void pager_add(struct pager *pager, struct style style, const char *format, ...)
{
    struct buf text = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    pager->paragraphs = memory_grow(pager->paragraphs, pager->count, sizeof *pager->paragraphs);
    pager->paragraphs[pager->count++] = (struct paragraph){.style = style, .text = buf_take(&text)};
}

void pager_add_gap(struct pager *pager)
{
    pager_add(pager, STYLE_PLAIN, "%s", "");
}

void pager_add_document(struct pager *pager, const char *text)
{
    while (*text) {
        int len = (int)strcspn(text, "\n");
        int mark = strncmp(text, "# ", 2) == 0 ? 2 : 0;

        pager_add(pager, mark ? STYLE_HEADING : STYLE_PLAIN, "%.*s", len - mark, text + mark);
        text += len + (text[len] == '\n');
    }
}

void pager_free(struct pager *pager)
{
    for (size_t i = 0; i < pager->count; i++)
        free(pager->paragraphs[i].text);
    free(pager->paragraphs);
    pager->paragraphs = NULL;
    pager->count = 0;
}

/* The paragraphs as rows of one width. */
struct reading {
    struct pager rows;
    int width;
    int top;
    int page_rows;
};

static void wrap_paragraph(struct pager *rows, const struct paragraph *paragraph, int width)
{
    const char *tab = strchr(paragraph->text, '\t');
    const char *text = tab ? tab + 1 : paragraph->text;
    int indent = (int)(text - paragraph->text);
    int label_len = tab ? indent - 1 : 0;

    do {
        const char *line = text;
        int len = (int)text_wrap(line, width - indent, &text);

        pager_add(rows, paragraph->style, "%-*.*s%.*s", indent, label_len, paragraph->text, len,
                  line);
        label_len = 0;
    } while (*text);
}

static void wrap(struct reading *reading, const struct pager *pager, int width)
{
    bool first_time = reading->width == 0;

    pager_free(&reading->rows);
    reading->width = width;
    for (size_t i = 0; i < pager->count; i++) {
        if (first_time && i == pager->start)
            reading->top = (int)reading->rows.count;
        wrap_paragraph(&reading->rows, &pager->paragraphs[i], width);
        reading->rows.paragraphs[reading->rows.count - 1].ends = i + 1;
    }
}

static bool at_end(const struct reading *reading)
{
    return reading->top + reading->page_rows >= (int)reading->rows.count;
}

static void draw_rows(struct ui *ui, struct reading *reading, struct pager *pager)
{
    int width = ui_reads(ui) ? INT_MAX : page_width(ui);
    int last_top;

    if (width != reading->width)
        wrap(reading, pager, width);
    reading->page_rows = page_rows_left(ui) > 0 ? page_rows_left(ui) : 1;
    /* A scrolling terminal still has the last page in view, so nothing is printed twice. */
    last_top =
        (int)reading->rows.count - (ui_scrolls(ui) && !pager->field ? 1 : reading->page_rows);
    reading->top = reading->top > last_top ? last_top : reading->top;
    reading->top = reading->top < 0 ? 0 : reading->top;
    for (size_t i = (size_t)reading->top; i < reading->rows.count && page_rows_left(ui) > 0; i++) {
        const struct paragraph *row = &reading->rows.paragraphs[i];

        if (row->ends > pager->read)
            pager->read = row->ends;
        if (*row->text)
            page_row(ui, row->style, row->text, false, NULL);
        else
            page_gap(ui);
    }
}

static void draw(struct ui *ui, struct reading *reading, struct pager *pager)
{
    struct hint hints[5] = {{0}};
    size_t count = 0;
    bool typing = pager->field && !field_is_empty(pager->field);

    page_begin(ui, pager->title);
    draw_rows(ui, reading, pager);
    if (pager->field)
        hints[count++] = (struct hint){"Enter", pager->verb};
    hints[count++] = (struct hint){pager->field ? "Esc" : "X", "back"};
    if (!at_end(reading))
        hints[count++] = (struct hint){typing && !ui_scrolls(ui) ? "PgDn" : ">", "more"};
    if (reading->top > 0)
        hints[count++] = (struct hint){typing && !ui_scrolls(ui) ? "PgUp" : "<", "earlier"};
    page_end(ui, pager->field ? pager->label : "Your choice:", pager->field, hints);
}

static bool scroll_by_key(struct reading *reading, struct key key, bool typing)
{
    if (key.kind == KEY_UP || key.kind == KEY_WHEEL_UP)
        reading->top--;
    else if (key.kind == KEY_DOWN || key.kind == KEY_WHEEL_DOWN)
        reading->top += !at_end(reading);
    else if (key.kind == KEY_PAGE_UP || (!typing && key_is(key, '<') && reading->top > 0))
        reading->top -= reading->page_rows;
    else if ((key.kind == KEY_PAGE_DOWN || (!typing && key_is(key, '>'))) && !at_end(reading))
        reading->top += reading->page_rows;
    else
        return false;
    return true;
}

/* True when the key ends the reading. */
static bool take_key(struct ui *ui, struct reading *reading, struct field *field, struct key key)
{
    bool onward = key.kind == KEY_ENTER || key_is(key, ' ');

    if (scroll_by_key(reading, key, field && !field_is_empty(field)))
        return false;
    if (field)
        return !field_key(ui, field, key) && (key.kind == KEY_ENTER || key.kind == KEY_ESCAPE);
    if (onward && !at_end(reading)) {
        reading->top += reading->page_rows;
        return false;
    }
    return onward || key_is_back(key);
}

bool pager_run(struct ui *ui, struct pager *pager)
{
    struct reading reading = {0};
    struct key key = {0};

    while (!ui->leaving) {
        enum ui_event event;

        draw(ui, &reading, pager);
        event = ui_wait(ui, &key);
        if (event == UI_KEY && take_key(ui, &reading, pager->field, key))
            break;
        if (event == UI_CHANGED && pager->refill && pager->refill(pager)) {
            reading.width = 0;
            pager->read = 0;
        }
    }
    pager_free(&reading.rows);
    return !ui->leaving && pager->field && key.kind == KEY_ENTER && !field_is_empty(pager->field);
}
