/* The parts of the RIP painter. */
#ifndef ZCHESS_TERM_RIP_PARTS_H
#define ZCHESS_TERM_RIP_PARTS_H

#include "rip_pen.h"
#include "zchess/term/picture.h"
#include "zchess/term/rip.h"

/* rip_sheet.c */

enum button_part {
    NO_BUTTON,
    BUTTON_START,
    BUTTON_MIDDLE,
    BUTTON_END,
};

/* A cell as RIP shows it. Two that look the same have the same bytes. */
struct glyph {
    unsigned char byte; /* CP437 */
    uint8_t ink, paper; /* EGA */
    uint8_t part;
};

struct sheet {
    struct glyph rows[RIP_ROWS][RIP_COLUMNS];
};

void sheet_clear(struct sheet *sheet);
/* The screen's cells, with its buttons and its cursor. */
void sheet_from_screen(struct sheet *sheet, const struct screen *screen);

/* rip_text.c */

void rip_set_button_style(struct pen *pen);
void rip_paint_text(struct pen *pen, const struct sheet *shown, const struct sheet *wanted);

/* picture.c */

struct box picture_tile_box(const struct picture *picture, int place);

/* rip_picture.c */

/* Whether one can be made into the other by painting tiles. */
bool rip_same_layout(const struct picture *a, const struct picture *b);
/* `shown` has the same layout, or is NULL on a clear screen. */
void rip_paint_picture(struct pen *pen, const struct picture *shown, const struct picture *wanted,
                       bool icons);

/* rip_polygons.c */

/* In the space of an icon whose top left pixel is (x, y). `piece` is one of ICON_PIECES. */
void rip_draw_polygons(struct pen *pen, int x, int y, bool white, char piece);

/* rip_regions.c */

enum {
    MOST_REGIONS = 128
};

struct region {
    struct box box;
    int x, y; /* the cell that it reports */
};

/* The terminal's mouse regions, oldest first. */
struct regions {
    struct region rows[MOST_REGIONS];
    int count;
};

/* Makes every zone clickable. Regions that are no longer wanted are left if `may_keep`. */
void rip_paint_regions(struct pen *pen, struct regions *sent, const struct screen *screen,
                       bool may_keep);

#endif
