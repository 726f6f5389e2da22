#include "page.h"

#include <string.h>

enum {
    FOOT_ROWS = 4, /* notice, prompt, keys, status */
    WIDEST_TEXT = 96,
    PROMPT_MOST_ROWS = 6,
    BANNER_MOST_ROWS = 5,
};

void page_clear(struct ui *ui)
{
    screen_reset(&ui->screen, ui->screen.width, ui->screen.height);
    screen_free(&ui->last_column);
    buf_cut(&ui->body, 0);
    buf_cut(&ui->prompt, 0);
    ui->row = 0;
    ui->typing = ui->adds_lines = false;
}

/* In the blank row under the title, and as many more as it needs. */
static void draw_banner(struct ui *ui)
{
    struct area area = {PAGE_MARGIN, 1, page_width(ui), BANNER_MOST_ROWS};
    struct buf text = {0};
    int rows;

    ui_add_banner(ui, &text);
    rows = page_draw_text(ui, area, STYLE_ALERT, buf_text(&text));
    if (rows > 1)
        ui->row = area.y + (rows < area.height ? rows : area.height);
    buf_free(&text);
}

void page_begin(struct ui *ui, const char *title)
{
    struct screen *screen = &ui->screen;
    int right = screen->width - PAGE_MARGIN;
    int x;

    page_clear(ui);
    ui->row = 2;
    if (ui_scrolls(ui)) {
        buf_printf(&ui->body, ui_reads(ui) ? "%s.\n" : "== %s ==\n\n", title);
        return;
    }
    screen_fill(screen, (struct area){0, 0, screen->width, 1}, ' ', STYLE_BAR);
    x = screen_text(screen, PAGE_MARGIN, 0, right - PAGE_MARGIN, STYLE_BAR, title) + 3;
    if (right - text_width(ui->corner) > x)
        x = right - text_width(ui->corner);
    screen_text(screen, x, 0, right - x, STYLE_BAR_QUIET, ui->corner);
    draw_banner(ui);
}

int page_width(const struct ui *ui)
{
    int width = ui->screen.width - 2 * PAGE_MARGIN;

    return width < WIDEST_TEXT ? width : WIDEST_TEXT;
}

int page_rows_left(const struct ui *ui)
{
    int left = ui->screen.height - FOOT_ROWS - ui->row;

    return left > 0 ? left : 0;
}

int page_text_rows(const char *text, int width)
{
    int rows = 0;

    for (; *text; rows++)
        text_wrap(text, width, &text);
    return rows;
}

int page_draw_text(struct ui *ui, struct area area, struct style style, const char *text)
{
    struct buf line = {0};
    int rows = 0;

    for (const char *rest; *text; text = rest, rows++) {
        buf_cut(&line, 0);
        buf_add(&line, text, text_wrap(text, area.width, &rest));
        if (ui->kind == TERM_ASCII)
            buf_printf(&ui->body, "%s\n", line.data);
        else if (rows < area.height)
            screen_text(&ui->screen, area.x, area.y + rows, area.width, style, line.data);
    }
    buf_free(&line);
    return rows;
}

void page_text(struct ui *ui, struct style style, const char *format, ...)
{
    struct area area = {PAGE_MARGIN, ui->row, page_width(ui), page_rows_left(ui)};
    struct buf text = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    if (ui_reads(ui))
        buf_printf(&ui->body, "%s\n", buf_text(&text));
    ui->row += ui_reads(ui) ? 1 : page_draw_text(ui, area, style, buf_text(&text));
    buf_free(&text);
}

void page_heading(struct ui *ui, const char *format, ...)
{
    struct buf text = {0};
    int end = PAGE_MARGIN + page_width(ui);
    va_list args;

    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    if (ui_scrolls(ui)) {
        page_text(ui, STYLE_HEADING, "%s:", buf_text(&text));
    } else {
        int x = screen_text(&ui->screen, PAGE_MARGIN, ui->row, page_width(ui), STYLE_HEADING,
                            buf_text(&text)) +
                1;

        screen_fill(&ui->screen, (struct area){x, ui->row++, end - x, 1}, RUNE_RULE, STYLE_QUIET);
    }
    buf_free(&text);
}

void page_row(struct ui *ui, struct style style, const char *text, bool selected,
              const struct key *click)
{
    struct area area = {PAGE_MARGIN, ui->row++, page_width(ui), 1};

    if (ui_reads(ui)) {
        buf_printf(&ui->body, "%s\n", text);
    } else if (ui_scrolls(ui)) {
        screen_add_fitted(&ui->body, text,
                          text_width(text) < area.width ? text_width(text) : area.width);
        buf_add_char(&ui->body, '\n');
    } else {
        if (selected) {
            screen_put(&ui->screen, area.x - 2, area.y, RUNE_POINTER, STYLE_KEY);
            screen_fill(&ui->screen, area, ' ', STYLE_SELECTED);
        }
        screen_text(&ui->screen, area.x, area.y, area.width, selected ? STYLE_SELECTED : style,
                    text);
        if (click)
            screen_add_zone(&ui->screen, area, *click);
    }
}

void page_gap(struct ui *ui)
{
    if (ui->kind == TERM_ASCII)
        buf_add_char(&ui->body, '\n');
    ui->row++;
}

static bool key_of_label(const char *label, struct key *key)
{
    if (strlen(label) == 1)
        *key = key_for_char(label[0]);
    else if (strcmp(label, "Enter") == 0)
        *key = (struct key){.kind = KEY_ENTER};
    else if (strcmp(label, "Esc") == 0)
        *key = (struct key){.kind = KEY_ESCAPE};
    else if (strcmp(label, "Tab") == 0)
        *key = (struct key){.kind = KEY_TAB};
    else
        return false;
    return true;
}

static void print_hints(struct ui *ui, const struct hint *hints)
{
    struct buf text = {0};

    for (; hints->label; hints++) {
        if (strcmp(hints->label, "Arrows") == 0)
            continue;
        if (ui_reads(ui))
            buf_printf(&text, "%s %s: %s.", text.len ? "" : "Keys.", hints->label, hints->text);
        else
            buf_printf(&text, "%s[%s] %s", text.len ? "  " : "", hints->label, hints->text);
    }
    page_gap(ui);
    if (text.len > 0)
        page_text(ui, STYLE_PLAIN, "%s", text.data);
    buf_free(&text);
}

void page_draw_hints(struct ui *ui, struct area area, const struct hint *hints)
{
    int x = area.x;
    int y = area.y;

    if (ui_scrolls(ui)) {
        print_hints(ui, hints);
        return;
    }
    for (; hints->label; hints++) {
        int width = text_width(hints->label) + 1 + text_width(hints->text);
        struct key key;

        if (x + width > area.x + area.width) {
            if (y + 1 == area.y + area.height)
                continue;
            x = area.x;
            y++;
        }
        if (key_of_label(hints->label, &key))
            screen_add_zone(&ui->screen, (struct area){x, y, width, 1}, key);
        x = screen_text(&ui->screen, x, y, width, STYLE_KEY, hints->label) + 1;
        if (*hints->text)
            x = screen_text(&ui->screen, x, y, width, STYLE_QUIET, hints->text) + 2;
    }
}

void page_add_status(const struct ui *ui, struct buf *out)
{
    buf_add_text(out, ui->status.name);
    if (ui->status.node > 0)
        buf_printf(out, ", node %d", ui->status.node);
    if (ui->status.minutes_left >= 0)
        buf_printf(out, ", %lld minute%s left", (long long)ui->status.minutes_left,
                   text_plural(ui->status.minutes_left));
}

void page_draw_status(struct ui *ui, struct area area)
{
    const struct ui_status *status = &ui->status;
    bool narrow = area.width < 50;
    int inset = narrow ? 0 : PAGE_MARGIN;
    struct buf right = {0};
    int right_x;

    if (status->every_seconds == 0 || ui_scrolls(ui))
        return;
    if (status->node > 0)
        buf_printf(&right, narrow ? " N%d" : "  Node %d", status->node);
    if (status->minutes_left >= 0)
        buf_printf(&right, narrow ? " %lld min" : "   %lld min left",
                   (long long)status->minutes_left);
    right_x = area.x + area.width - inset - (int)right.len;
    screen_fill(&ui->screen, area, ' ', STYLE_BAR);
    screen_text(&ui->screen, area.x + inset, area.y, right_x - area.x - inset, STYLE_BAR,
                status->name);
    screen_text(&ui->screen, right_x, area.y, (int)right.len, STYLE_BAR_QUIET, buf_text(&right));
    buf_free(&right);
}

/* Takes `rows` from the bottom of what is left above `*bottom`, and blanks them. */
static struct area claim_rows(struct ui *ui, int *bottom, int rows)
{
    *bottom -= rows;
    screen_fill(&ui->screen, (struct area){0, *bottom, ui->screen.width, rows}, ' ', STYLE_PLAIN);
    return (struct area){PAGE_MARGIN, *bottom, page_width(ui), rows};
}

void page_end(struct ui *ui, const char *label, const struct field *field, const struct hint *hints)
{
    int bottom = ui->screen.height - 1;
    const char *notice = buf_text(&ui->notice);

    page_draw_status(ui, (struct area){0, bottom, ui->screen.width, 1});
    page_draw_hints(ui, claim_rows(ui, &bottom, 1), hints);
    if (field || ui_scrolls(ui)) {
        int rows = field_rows(page_width(ui), label, field);

        field_draw(ui, claim_rows(ui, &bottom, rows < PROMPT_MOST_ROWS ? rows : PROMPT_MOST_ROWS),
                   label, field);
    }
    if (!ui_scrolls(ui))
        page_draw_text(ui, claim_rows(ui, &bottom, page_text_rows(notice, page_width(ui))),
                       ui->notice_is_bad ? STYLE_BAD : STYLE_GOOD, notice);
}
