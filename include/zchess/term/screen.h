/* A screenful of cells, drawn in memory. Whatever falls outside it is dropped, and so is any
 * character that is not printable, so no text can carry an escape code to a terminal. */
#ifndef ZCHESS_TERM_SCREEN_H
#define ZCHESS_TERM_SCREEN_H

#include "zchess/base/buf.h"
#include "zchess/term/keys.h"

/* The 16 ANSI colours, of which the first 8 can be backgrounds. Numbers from 16 up are xterm's
 * palette, for terminals known to have it. */
enum colour {
    INK_BLACK,
    INK_RED,
    INK_GREEN,
    INK_BROWN,
    INK_BLUE,
    INK_MAGENTA,
    INK_CYAN,
    INK_GREY,
    INK_DARK_GREY,
    INK_BRIGHT_RED,
    INK_BRIGHT_GREEN,
    INK_YELLOW,
    INK_BRIGHT_BLUE,
    INK_BRIGHT_MAGENTA,
    INK_BRIGHT_CYAN,
    INK_WHITE,
};

struct style {
    uint8_t ink;
    uint8_t paper;
};

#define STYLE(ink, paper) ((struct style){(ink), (paper)})
#define STYLE_PLAIN STYLE(INK_GREY, INK_BLACK)

enum {
    CELL_RIGHT_HALF = 0
}; /* the rune of the cell after a wide character */

struct cell {
    uint32_t rune;
    struct style style;
    uint16_t zero; /* in place of padding, so that rows can be compared as bytes */
};

struct area {
    int x, y, width, height;
};

/* A place where a click counts as a key. */
struct zone {
    struct area area;
    struct key key;
};

struct screen {
    int width, height;
    struct cell *cells;
    int cursor_x, cursor_y; /* hidden while cursor_x is negative */
    struct zone *zones;
    size_t zone_count;
    struct picture *picture; /* NULL for none; see picture.h */
};

/* Makes a zeroed or used screen blank, at this size, with no cursor, zones or picture. */
void screen_reset(struct screen *screen, int width, int height);
void screen_free(struct screen *screen);

static inline const struct cell *screen_cell(const struct screen *screen, int x, int y)
{
    return &screen->cells[y * screen->width + x];
}

void screen_put(struct screen *screen, int x, int y, uint32_t rune, struct style style);
void screen_fill(struct screen *screen, struct area area, uint32_t rune, struct style style);
/* Writes at most `width` cells of UTF-8, ending in '>' if the text was cut. Returns the next x. */
int screen_text(struct screen *screen, int x, int y, int width, struct style style,
                const char *text);

void screen_add_zone(struct screen *screen, struct area area, struct key key);
/* False when no zone holds that cell. */
bool screen_zone_at(const struct screen *screen, int x, int y, struct key *key);

/* Adds `text` cut in the same way, or padded with blanks, to exactly `width` cells. */
void screen_add_fitted(struct buf *out, const char *text, int width);

#endif
