#include "field.h"

#include "zchess/base/memory.h"
#include "zchess/look/theme.h"

#include <stdlib.h>
#include <string.h>

const char *field_text(const struct field *field)
{
    return buf_text(&field->text);
}

bool field_is_empty(const struct field *field)
{
    return field->text.len == 0;
}

void field_set(struct field *field, const char *text)
{
    buf_cut(&field->text, 0);
    buf_add_text(&field->text, text);
    field->cursor = field->text.len;
}

void field_free(struct field *field)
{
    if (field->secret && field->text.data)
        explicit_bzero(field->text.data, field->text.room);
    buf_free(&field->text);
    field->cursor = 0;
}

static size_t before_cursor(const struct field *field)
{
    size_t at = field->cursor;

    while (at > 0 && ((unsigned char)field->text.data[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t after_cursor(const struct field *field)
{
    const char *at = field_text(field) + field->cursor;

    text_next(&at);
    return (size_t)(at - field_text(field));
}

static size_t word_before_cursor(const struct field *field)
{
    size_t at = field->cursor;

    while (at > 0 && field->text.data[at - 1] == ' ')
        at--;
    while (at > 0 && field->text.data[at - 1] != ' ')
        at--;
    return at;
}

/* Puts `rune`, or nothing if it is 0, in place of the bytes from `from` up to `to`. */
static void splice(struct field *field, size_t from, size_t to, uint32_t rune)
{
    char *tail = memory_copy_text(field_text(field) + to);

    buf_cut(&field->text, from);
    if (rune)
        buf_add_rune(&field->text, rune);
    field->cursor = field->text.len;
    buf_add_text(&field->text, tail);
    free(tail);
}

static bool move_cursor(struct field *field, enum key_kind kind)
{
    if (kind == KEY_LEFT)
        field->cursor = before_cursor(field);
    else if (kind == KEY_RIGHT)
        field->cursor = after_cursor(field);
    else if (kind == KEY_HOME)
        field->cursor = 0;
    else if (kind == KEY_END)
        field->cursor = field->text.len;
    else
        return false;
    return true;
}

bool field_key(struct ui *ui, struct field *field, struct key key)
{
    bool overflowed = field->overflowed;

    field->overflowed = key.kind == KEY_CHAR && text_length(field_text(field)) >= field->limit;
    if (field->overflowed)
        ui_refuse(ui, "The limit is %zu characters.", field->limit);
    else if (overflowed && key.kind == KEY_ENTER)
        ui_refuse(
            ui,
            "The limit is %zu characters, so the end is missing. Change it, or press Enter again.",
            field->limit);
    else if (key.kind == KEY_CHAR)
        splice(field, field->cursor, field->cursor, key.rune);
    else if (key.kind == KEY_BACKSPACE)
        splice(field, before_cursor(field), field->cursor, 0);
    else if (key.kind == KEY_DELETE)
        splice(field, field->cursor, after_cursor(field), 0);
    else if (key.kind == KEY_CONTROL && key.rune == 'W')
        splice(field, word_before_cursor(field), field->cursor, 0);
    else if (key.kind == KEY_CONTROL && key.rune == 'U')
        field_set(field, "");
    else
        return !ui_scrolls(ui) && move_cursor(field, key.kind);
    return true;
}

/* Returns how many of the added bytes stand before the cursor. */
static size_t add_shown(struct buf *out, const char *label, const struct field *field)
{
    const char *text = field ? field_text(field) : "";
    size_t cursor;

    buf_printf(out, "%s ", label);
    cursor = out->len;
    for (const char *at = text; field && *at;) {
        uint32_t rune = text_next(&at);

        buf_add_rune(out, field->secret ? '*' : rune);
        if ((size_t)(at - text) <= field->cursor)
            cursor = out->len;
    }
    return cursor;
}

int field_rows(int width, const char *label, const struct field *field)
{
    struct buf shown = {0};
    int cells;

    add_shown(&shown, label, field);
    cells = text_width(shown.data);
    buf_free(&shown);
    return cells / width + 1;
}

/* The cells of a field run on from row to row. Place 0 is the area's first cell. */
static int place_of(int place, uint32_t rune, int width)
{
    return place % width + rune_width(rune) > width ? place + 1 : place;
}

static void draw_cells(struct ui *ui, struct area area, const char *shown, size_t label_len,
                       size_t cursor)
{
    int cursor_place = 0;
    int place = 0;
    int hidden;

    for (const char *at = shown; at < shown + cursor;) {
        uint32_t rune = text_next(&at);

        cursor_place = place_of(cursor_place, rune, area.width) + rune_width(rune);
    }
    /* A single row slides sideways. More rows scroll up. */
    hidden = cursor_place + 1 - area.width * area.height;
    if (hidden > 0 && area.height > 1)
        hidden = (hidden + area.width - 1) / area.width * area.width;
    hidden = hidden > 0 ? hidden : 0;

    screen_fill(&ui->screen, area, ' ', STYLE_PLAIN);
    for (const char *at = shown; *at;) {
        struct style style = at < shown + label_len ? STYLE_KEY : STYLE_STRONG;
        uint32_t rune = text_next(&at);
        int seen;

        place = place_of(place, rune, area.width);
        seen = place - hidden;
        if (seen >= 0 && seen < area.width * area.height)
            screen_put(&ui->screen, area.x + seen % area.width, area.y + seen / area.width, rune,
                       style);
        place += rune_width(rune);
    }
    ui->screen.cursor_x = area.x + (cursor_place - hidden) % area.width;
    ui->screen.cursor_y = area.y + (cursor_place - hidden) / area.width;
}

void field_draw(struct ui *ui, struct area area, const char *label, const struct field *field)
{
    size_t cursor;

    ui->typing = field && !field_is_empty(field);
    buf_cut(&ui->prompt, 0);
    cursor = add_shown(&ui->prompt, label, field);
    if (!ui_scrolls(ui))
        draw_cells(ui, area, ui->prompt.data, strlen(label), cursor);
}
