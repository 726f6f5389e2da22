#include "zchess/term/screen.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <stdlib.h>

#define CUT_MARK '>'

void screen_reset(struct screen *screen, int width, int height)
{
    size_t count = (size_t)width * (size_t)height;

    if (width != screen->width || height != screen->height)
        screen->cells = memory_resize(screen->cells, count, sizeof *screen->cells);
    for (size_t i = 0; i < count; i++)
        screen->cells[i] = (struct cell){' ', STYLE_PLAIN, 0};
    free(screen->zones);
    free(screen->picture);
    *screen =
        (struct screen){.width = width, .height = height, .cells = screen->cells, .cursor_x = -1};
}

void screen_free(struct screen *screen)
{
    free(screen->cells);
    free(screen->zones);
    free(screen->picture);
    *screen = (struct screen){0};
}

static void set_cell(struct screen *screen, int x, int y, struct cell cell)
{
    struct cell *at = &screen->cells[y * screen->width + x];

    /* Half of a wide character cannot be shown. */
    if (at->rune == CELL_RIGHT_HALF && cell.rune != CELL_RIGHT_HALF)
        at[-1].rune = ' ';
    if (x + 1 < screen->width && at[1].rune == CELL_RIGHT_HALF)
        at[1].rune = ' ';
    *at = cell;
}

void screen_put(struct screen *screen, int x, int y, uint32_t rune, struct style style)
{
    int width = rune_is_printable(rune) ? rune_width(rune) : 0;

    if (width == 0 || x < 0 || y < 0 || x + width > screen->width || y >= screen->height)
        return;
    set_cell(screen, x, y, (struct cell){rune, style, 0});
    if (width == 2)
        set_cell(screen, x + 1, y, (struct cell){CELL_RIGHT_HALF, style, 0});
}

void screen_fill(struct screen *screen, struct area area, uint32_t rune, struct style style)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            screen_put(screen, x, y, rune, style);
    }
}

/* The characters of a text that show in so many cells, with a mark last if it was cut. */
struct fitting {
    const char *rest;
    int room;
    bool cut;
};

static struct fitting fit(const char *text, int width)
{
    bool cut = width > 0 && text_width(text) > width;

    return (struct fitting){text, width - cut, cut};
}

/* 0 at the end. */
static uint32_t next_fitting(struct fitting *fitting)
{
    bool marked = fitting->cut;

    while (*fitting->rest) {
        uint32_t rune = text_next(&fitting->rest);

        if (!rune_is_printable(rune))
            continue;
        fitting->room -= rune_width(rune);
        if (fitting->room >= 0)
            return rune;
        break;
    }
    *fitting = (struct fitting){.rest = ""};
    return marked ? CUT_MARK : 0;
}

int screen_text(struct screen *screen, int x, int y, int width, struct style style,
                const char *text)
{
    struct fitting fitting = fit(text, width < screen->width - x ? width : screen->width - x);

    for (uint32_t rune; (rune = next_fitting(&fitting)) != 0; x += rune_width(rune))
        screen_put(screen, x, y, rune, style);
    return x;
}

void screen_add_fitted(struct buf *out, const char *text, int width)
{
    struct fitting fitting = fit(text, width);

    for (uint32_t rune; (rune = next_fitting(&fitting)) != 0; width -= rune_width(rune))
        buf_add_rune(out, rune);
    for (; width > 0; width--)
        buf_add_char(out, ' ');
}

void screen_add_zone(struct screen *screen, struct area area, struct key key)
{
    screen->zones = memory_grow(screen->zones, screen->zone_count, sizeof *screen->zones);
    screen->zones[screen->zone_count++] = (struct zone){area, key};
}

bool screen_zone_at(const struct screen *screen, int x, int y, struct key *key)
{
    for (size_t i = screen->zone_count; i-- > 0;) {
        const struct area *area = &screen->zones[i].area;

        if (x >= area->x && x < area->x + area->width && y >= area->y &&
            y < area->y + area->height) {
            *key = screen->zones[i].key;
            return true;
        }
    }
    return false;
}
