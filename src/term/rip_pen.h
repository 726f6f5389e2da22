/* Writes RIPscrip commands. Places are pixels of the 640x350 screen; colours are EGA's. */
#ifndef ZCHESS_TERM_RIP_PEN_H
#define ZCHESS_TERM_RIP_PEN_H

#include "zchess/term/screen.h"

enum {
    CELL_WIDTH = 8,
    CELL_HEIGHT = 14,
    GLYPH_SIZE = 8,
};

enum ega {
    EGA_BLACK = 0,
    EGA_BLUE = 1,
    EGA_RED = 4,
    EGA_GREY = 7,
    EGA_DARK_GREY = 8,
    EGA_WHITE = 15,
    EGA_COLOURS = 16,
};

/* Both corners are inside it. */
struct box {
    int left, top, right, bottom;
};

struct pen {
    struct buf *out;
    size_t line_start; /* in `out` */
    bool line_is_open;
    int colour, fill; /* negative when not known */
};

/* The terminal must be at the start of a line, where pen_end leaves it too. */
struct pen pen_begin(struct buf *out);
void pen_end(struct pen *pen);

/* Starts a command, which may have fixed arguments after its name. Never a caller's text. */
void pen_command(struct pen *pen, const char *command);
/* Each adds arguments to the command. */
void pen_number(struct pen *pen, int number);
void pen_box(struct pen *pen, struct box box);

void pen_colour(struct pen *pen, int colour);
void pen_fill(struct pen *pen, int colour);
void pen_bar(struct pen *pen, struct box box, int colour);
void pen_frame(struct pen *pen, struct box box, int colour);
/* The one way for text to reach the terminal. Whatever the CP437 bytes are, they stay text. */
void pen_text(struct pen *pen, int x, int y, int colour, const char *bytes, size_t len);

int ega_of_ink(int ink);
struct box box_of_cells(struct area area);
/* Moves each side outward, or inward if negative. */
struct box box_grown(struct box box, int across, int down);

#endif
