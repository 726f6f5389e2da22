/* The pieces for a caller who has no icons. Each point costs four bytes on the line. */
#include "rip_parts.h"
#include "zchess/base/memory.h"
#include "zchess/term/icon.h"

enum {
    MOST_POINTS = 20,
    MOST_LINES = 2,
};

struct point {
    uint8_t x, y;
};

/* Each list ends at its first x of 0. A piece that is `mirrored` has only its left half here. */
static const struct outline {
    char piece;
    bool mirrored;
    struct point points[MOST_POINTS];
    struct box lines[MOST_LINES]; /* from one corner to the other */
} outlines[] = {
    {'K',
     true,
     {{14, 1},
      {14, 3},
      {10, 3},
      {10, 6},
      {14, 6},
      {14, 10},
      {6, 9},
      {2, 12},
      {2, 16},
      {9, 26},
      {4, 30},
      {4, 33}},
     {{10, 26, 21, 26}, {15, 12, 15, 22}}},
    {'Q',
     true,
     {{15, 2}, {12, 16}, {8, 4}, {7, 17}, {1, 7}, {9, 26}, {4, 30}, {4, 33}},
     {{10, 26, 21, 26}}},
    {'R',
     true,
     {{13, 6}, {13, 9}, {10, 9}, {10, 6}, {5, 6}, {5, 12}, {9, 15}, {8, 26}, {4, 30}, {4, 33}},
     {{9, 26, 22, 26}, {10, 15, 21, 15}}},
    {'B',
     true,
     {{15, 3}, {13, 5}, {14, 7}, {8, 13}, {7, 17}, {12, 23}, {11, 26}, {5, 30}, {5, 33}},
     {{12, 26, 19, 26}, {19, 12, 15, 17}}},
    {'N',
     false,
     {{6, 33},
      {6, 30},
      {9, 25},
      {16, 17},
      {11, 18},
      {6, 21},
      {2, 18},
      {7, 10},
      {11, 7},
      {11, 3},
      {16, 6},
      {22, 8},
      {27, 14},
      {28, 22},
      {28, 33}},
     {{7, 29, 27, 29}, {10, 11, 12, 11}}},
    {'P',
     true,
     {{14, 10}, {11, 12}, {11, 15}, {13, 17}, {10, 20}, {13, 20}, {12, 26}, {7, 30}, {7, 33}},
     {{0}}},
};

static void draw_body(struct pen *pen, int x, int y, const struct outline *outline)
{
    int count = 0;

    while (count < MOST_POINTS && outline->points[count].x > 0)
        count++;
    pen_command(pen, "p");
    pen_number(pen, outline->mirrored ? 2 * count : count);
    for (int i = 0; i < count; i++) {
        pen_number(pen, x + outline->points[i].x);
        pen_number(pen, y + outline->points[i].y);
    }
    for (int i = count - 1; outline->mirrored && i >= 0; i--) {
        pen_number(pen, x + ICON_WIDTH - 1 - outline->points[i].x);
        pen_number(pen, y + outline->points[i].y);
    }
}

void rip_draw_polygons(struct pen *pen, int x, int y, bool white, char piece)
{
    const struct outline *outline = outlines;

    while (outline->piece != piece && outline + 1 < outlines + COUNT_OF(outlines))
        outline++;
    pen_fill(pen, white ? EGA_WHITE : EGA_BLACK);
    /* Terminals leave out a black outline. */
    pen_colour(pen, white ? EGA_DARK_GREY : EGA_BLACK);
    draw_body(pen, x, y, outline);
    for (int i = 0; i < MOST_LINES && outline->lines[i].left > 0; i++) {
        struct box line = outline->lines[i];

        pen_colour(pen, white ? EGA_DARK_GREY : EGA_GREY);
        pen_command(pen, "L");
        pen_box(pen, (struct box){x + line.left, y + line.top, x + line.right, y + line.bottom});
    }
}
