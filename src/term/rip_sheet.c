/* A screen's cells as RIP will show them: in CP437 and EGA colours, with buttons and a cursor. */
#include "rip_parts.h"
#include "zchess/base/cp437.h"

enum {
    FULL_BLOCK = 0xDB
};

static struct glyph glyph_new(unsigned char byte, int ink, int paper, enum button_part part)
{
    if (byte == FULL_BLOCK && part == NO_BUTTON)
        return (struct glyph){' ', 0, (uint8_t)ink, NO_BUTTON};
    return (struct glyph){byte, (uint8_t)(byte == ' ' ? 0 : ink), (uint8_t)paper, (uint8_t)part};
}

void sheet_clear(struct sheet *sheet)
{
    for (int y = 0; y < RIP_ROWS; y++) {
        for (int x = 0; x < RIP_COLUMNS; x++)
            sheet->rows[y][x] = glyph_new(' ', 0, EGA_BLACK, NO_BUTTON);
    }
}

static unsigned char byte_of(const struct cell *cell)
{
    return cp437_nearest(cell->rune == CELL_RIGHT_HALF ? ' ' : cell->rune);
}

static bool is_button(const struct sheet *sheet, const struct zone *zone)
{
    struct area area = zone->area;

    if (zone->key.kind == KEY_CLICK || area.height != 1 || area.width < 1 || area.x < 0 ||
        area.x + area.width > RIP_COLUMNS || area.y < 0 || area.y >= RIP_ROWS)
        return false;
    for (int x = area.x; x < area.x + area.width; x++) {
        if (sheet->rows[area.y][x].part != NO_BUTTON)
            return false;
    }
    return true;
}

static bool is_spare(const struct sheet *sheet, const struct screen *screen, int x, int y)
{
    for (size_t i = 0; i < screen->zone_count; i++) {
        struct area area = screen->zones[i].area;

        if (area.height == 1 && area.y == y && x >= area.x && x < area.x + area.width)
            return false;
    }
    return x >= 0 && x < RIP_COLUMNS && sheet->rows[y][x].byte == ' ' &&
           sheet->rows[y][x].part == NO_BUTTON;
}

/* A button takes a blank cell on each side for its edges. Its first word is its key. A zone on
 * other paper than its surroundings is the selected one. */
static void add_button(struct sheet *sheet, const struct screen *screen, struct area area)
{
    struct glyph *row = sheet->rows[area.y];
    int first = area.x - is_spare(sheet, screen, area.x - 1, area.y);
    int last = area.x + area.width - !is_spare(sheet, screen, area.x + area.width, area.y);
    bool selected = row[first].paper != row[area.x].paper;
    bool in_key = true;

    for (int x = first; first < last && x <= last; x++) {
        int ink = selected ? EGA_WHITE : EGA_BLACK;

        in_key &= x <= area.x || row[x].byte != ' ';
        row[x] = glyph_new(row[x].byte, in_key && !selected ? EGA_RED : ink,
                           selected ? EGA_BLUE : EGA_GREY,
                           x == first  ? BUTTON_START
                           : x == last ? BUTTON_END
                                       : BUTTON_MIDDLE);
    }
}

static void add_cursor(struct glyph *glyph)
{
    if (glyph->byte == ' ')
        *glyph = glyph_new('_', glyph->paper >= EGA_GREY ? EGA_BLACK : EGA_WHITE, glyph->paper,
                           glyph->part);
    else if (glyph->part == NO_BUTTON)
        *glyph = glyph_new(glyph->byte, glyph->paper, glyph->ink, NO_BUTTON);
}

void sheet_from_screen(struct sheet *sheet, const struct screen *screen)
{
    for (int y = 0; y < RIP_ROWS; y++) {
        for (int x = 0; x < RIP_COLUMNS; x++) {
            const struct cell *cell = screen_cell(screen, x, y);

            sheet->rows[y][x] = glyph_new(byte_of(cell), ega_of_ink(cell->style.ink),
                                          ega_of_ink(cell->style.paper), NO_BUTTON);
        }
    }
    for (size_t i = screen->zone_count; i-- > 0;) {
        if (is_button(sheet, &screen->zones[i]))
            add_button(sheet, screen, screen->zones[i].area);
    }
    if (screen->cursor_x >= 0 && screen->cursor_x < RIP_COLUMNS && screen->cursor_y >= 0 &&
        screen->cursor_y < RIP_ROWS)
        add_cursor(&sheet->rows[screen->cursor_y][screen->cursor_x]);
}
