/* Paints a picture's border and the tiles that have changed. */
#include "rip_parts.h"
#include "zchess/term/icon.h"

#include <ctype.h>
#include <string.h>

enum {
    BORDER = 3,
    LABELLED_SIDE = 15,
    LABELLED_FOOT = 12,
    DOT_ACROSS = 7,
    DOT_DOWN = 5,
};

bool rip_same_layout(const struct picture *a, const struct picture *b)
{
    return a->x == b->x && a->y == b->y && a->rows == b->rows && strcmp(a->files, b->files) == 0 &&
           strcmp(a->ranks, b->ranks) == 0;
}

static int colour_of(const struct tile *tile)
{
    return tile->light ? ICON_LIGHT_SQUARE : ICON_DARK_SQUARE;
}

static int middle_of(int from, int to, int size)
{
    return (from + to + 1 - size) / 2;
}

/* Leaves every tile light. */
static void paint_border(struct pen *pen, const struct picture *picture)
{
    struct box first = picture_tile_box(picture, 0);
    struct box last = picture_tile_box(picture, picture->rows * PICTURE_SIDE - 1);
    struct box tiles = {first.left, first.top, last.right, last.bottom};
    struct box border = box_grown(tiles, BORDER + 1, BORDER);

    if (picture->files[0]) {
        border.left = tiles.left - LABELLED_SIDE;
        border.bottom = tiles.bottom + LABELLED_FOOT;
    }
    pen_bar(pen, border, EGA_DARK_GREY);
    pen_frame(pen, box_grown(tiles, 1, 1), EGA_BLACK);
    pen_bar(pen, tiles, ICON_LIGHT_SQUARE);
    for (int i = 0; picture->files[0] && i < picture->rows; i++) {
        struct box tile = picture_tile_box(picture, i * PICTURE_SIDE + i);

        pen_text(pen, middle_of(tile.left, tile.right, GLYPH_SIZE), tiles.bottom + BORDER + 1,
                 EGA_WHITE, &picture->files[i], 1);
        pen_text(pen, border.left + BORDER + 1, middle_of(tile.top, tile.bottom, GLYPH_SIZE),
                 EGA_WHITE, &picture->ranks[i], 1);
    }
}

static void paint_piece(struct pen *pen, const struct tile *tile, struct box box, bool icons)
{
    int x = middle_of(box.left, box.right, ICON_WIDTH);
    int y = middle_of(box.top, box.bottom, ICON_HEIGHT);
    bool white = isupper((unsigned char)tile->piece);
    char piece = (char)toupper((unsigned char)tile->piece);
    char name[ICON_NAME_BYTES];

    if (!icons) {
        rip_draw_polygons(pen, x, y, white, piece);
        return;
    }
    pen_command(pen, "1I");
    pen_number(pen, x);
    pen_number(pen, y);
    buf_printf(pen->out, "00010%s", icon_name(white, piece, tile->light, name));
}

static void paint_dot(struct pen *pen, struct box box)
{
    pen_colour(pen, EGA_BLACK);
    pen_fill(pen, ega_of_ink(INK_BRIGHT_GREEN));
    pen_command(pen, "o");
    pen_number(pen, middle_of(box.left, box.right, 0));
    pen_number(pen, middle_of(box.top, box.bottom, 1));
    pen_number(pen, DOT_ACROSS);
    pen_number(pen, DOT_DOWN);
}

static void paint_frame(struct pen *pen, struct box box, int colour)
{
    pen_frame(pen, box, colour);
    pen_frame(pen, box_grown(box, -1, -1), colour);
}

static void paint_marks(struct pen *pen, const struct tile *tile, struct box box)
{
    if (tile->dot)
        paint_dot(pen, box);
    if (tile->ink != INK_BLACK)
        paint_frame(pen, box, ega_of_ink(tile->ink));
    if (tile->left)
        pen_text(pen, box.left + BORDER, box.top + BORDER, EGA_BLACK, &tile->left, 1);
    if (tile->right)
        pen_text(pen, box.right - BORDER - GLYPH_SIZE + 1, box.top + BORDER, EGA_BLACK,
                 &tile->right, 1);
}

/* Whether `wanted` can be had without wiping the tile. No piece reaches a frame. */
static bool can_paint_over(const struct tile *shown, const struct tile *wanted)
{
    return shown->light == wanted->light && !shown->dot && !shown->left && !shown->right &&
           (!shown->piece || shown->piece == wanted->piece);
}

void rip_paint_picture(struct pen *pen, const struct picture *shown, const struct picture *wanted,
                       bool icons)
{
    const struct tile bare = {.light = true};
    struct tile now[PICTURE_SIDE * PICTURE_SIDE];
    int count = wanted->rows * PICTURE_SIDE;

    if (!shown)
        paint_border(pen, wanted);
    for (int place = 0; place < count; place++) {
        const struct tile *tile = &wanted->tiles[place];

        now[place] = shown ? shown->tiles[place] : bare;
        if (memcmp(&now[place], tile, sizeof *tile) == 0 || can_paint_over(&now[place], tile))
            continue;
        pen_bar(pen, picture_tile_box(wanted, place), colour_of(tile));
        now[place] = (struct tile){.light = tile->light};
    }
    for (int place = 0; place < count; place++) {
        const struct tile *tile = &wanted->tiles[place];
        struct box box = picture_tile_box(wanted, place);

        if (memcmp(&now[place], tile, sizeof *tile) == 0)
            continue;
        if (now[place].ink != INK_BLACK && tile->ink == INK_BLACK)
            paint_frame(pen, box, colour_of(tile));
        if (tile->piece != now[place].piece)
            paint_piece(pen, tile, box, icons);
        paint_marks(pen, tile, box);
    }
}
