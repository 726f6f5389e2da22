#include "rip_parts.h"
#include "zchess/base/memory.h"

#include <stdlib.h>

/* In pixels, which are taller than they are wide, so that a tile looks square. */
enum {
    TILE_WIDTH = 48,
    TILE_HEIGHT = 37,
    TILES_LEFT = 16,
    TILES_TOP = 5,
    LABELS_HEIGHT = 14,
};

struct picture *picture_add(struct screen *screen, int x, int y, int rows)
{
    free(screen->picture);
    screen->picture = memory_new(1, sizeof *screen->picture);
    screen->picture->x = x;
    screen->picture->y = y;
    screen->picture->rows = rows;
    return screen->picture;
}

int picture_height(const struct picture *picture)
{
    int pixels =
        TILES_TOP + picture->rows * TILE_HEIGHT + (picture->files[0] ? LABELS_HEIGHT : TILES_TOP);

    return (pixels + CELL_HEIGHT - 1) / CELL_HEIGHT;
}

struct box picture_tile_box(const struct picture *picture, int place)
{
    struct box corner = box_of_cells((struct area){picture->x, picture->y, 1, 1});
    int left = corner.left + TILES_LEFT + place % PICTURE_SIDE * TILE_WIDTH;
    int top = corner.top + TILES_TOP + place / PICTURE_SIDE * TILE_HEIGHT;

    return (struct box){left, top, left + TILE_WIDTH - 1, top + TILE_HEIGHT - 1};
}

struct area picture_zone(const struct picture *picture, int place)
{
    struct box box = picture_tile_box(picture, place);

    return (struct area){(box.left + box.right) / 2 / CELL_WIDTH,
                         (box.top + box.bottom) / 2 / CELL_HEIGHT, 1, 1};
}
