/* Mouse regions. A terminal can only drop them all at once, and a board's cost two thousand bytes.
 * So a region reports a cell, not a key, and stays right for whatever zone comes to lie there. */
#include "rip_parts.h"

#include <string.h>

static bool same(const struct region *a, const struct region *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static bool overlap(struct box a, struct box b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/* Whether it is in the list, at `from` or after. */
static bool is_among(const struct region *region, const struct regions *regions, int from)
{
    for (int i = from; i < regions->count; i++) {
        if (same(region, &regions->rows[i]))
            return true;
    }
    return false;
}

static struct region region_of(const struct screen *screen, struct area area)
{
    const struct picture *picture = screen->picture;

    for (int place = 0; picture && place < picture->rows * PICTURE_SIDE; place++) {
        struct area middle = picture_zone(picture, place);

        if (memcmp(&middle, &area, sizeof area) == 0)
            return (struct region){picture_tile_box(picture, place), area.x, area.y};
    }
    return (struct region){box_of_cells(area), area.x, area.y};
}

static void find_wanted(const struct screen *screen, struct regions *wanted)
{
    wanted->count = 0;
    for (size_t i = 0; i < screen->zone_count && wanted->count < MOST_REGIONS; i++) {
        struct area area = screen->zones[i].area;

        if (area.x >= 0 && area.y >= 0 && area.width > 0 && area.height > 0 &&
            area.x + area.width <= RIP_COLUMNS && area.y + area.height <= RIP_ROWS)
            wanted->rows[wanted->count++] = region_of(screen, area);
    }
}

/* The newest region under a click takes it, so only those wanted later may lie over this one. */
static bool is_on_top(const struct regions *sent, const struct regions *wanted, int index)
{
    const struct region *region = &wanted->rows[index];

    for (int i = sent->count - 1; i >= 0; i--) {
        if (same(&sent->rows[i], region))
            return true;
        if (overlap(sent->rows[i].box, region->box) && !is_among(&sent->rows[i], wanted, index))
            return false;
    }
    return false;
}

/* False if there is no room. */
static bool add_missing(struct regions *sent, const struct regions *wanted)
{
    for (int i = 0; i < wanted->count; i++) {
        if (is_on_top(sent, wanted, i))
            continue;
        if (sent->count == MOST_REGIONS)
            return false;
        sent->rows[sent->count++] = wanted->rows[i];
    }
    return true;
}

static bool has_unwanted(const struct regions *sent, const struct regions *wanted)
{
    for (int i = 0; i < sent->count; i++) {
        if (!is_among(&sent->rows[i], wanted, 0))
            return true;
    }
    return false;
}

static void send_region(struct pen *pen, const struct region *region)
{
    pen_command(pen, "1M00");
    pen_box(pen, region->box);
    /* It is inverted while pressed, and sends xterm's report of the left button. */
    buf_printf(pen->out, "1000000^[[<0;%d;%dM", region->x + 1, region->y + 1);
}

void rip_paint_regions(struct pen *pen, struct regions *sent, const struct screen *screen,
                       bool may_keep)
{
    struct regions wanted;
    int first_new = sent->count;

    find_wanted(screen, &wanted);
    if (((!may_keep || wanted.count == 0) && has_unwanted(sent, &wanted)) ||
        !add_missing(sent, &wanted)) {
        pen_command(pen, "1K");
        *sent = wanted;
        first_new = 0;
    }
    for (int i = first_new; i < sent->count; i++)
        send_region(pen, &sent->rows[i]);
}
