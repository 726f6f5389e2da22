/* A model of a RIP terminal, for tests. It takes "!|", Ctrl-A and Ctrl-B as the start of commands
 * wherever they stand, and fails the running test on any command that the door has no use for. */
#ifndef ZCHESS_TESTS_RIP_TERMINAL_H
#define ZCHESS_TESTS_RIP_TERMINAL_H

#include "zchess/base/buf.h"

#include <stdbool.h>

enum {
    RIP_WIDTH = 640,
    RIP_HEIGHT = 350,
    RIP_MOST_REGIONS = 128,
};

/* Shapes are not traced: each marks its whole box. */
struct rip_pixel {
    uint8_t colour;
    uint8_t glyph, ink; /* written over that colour; the glyph is 1 where two differ */
    char shape[5];      /* "WKD" for the icon ZCWKD.ICN, or "poly", "dot", "edge" */
};

struct rip_region {
    int left, top, right, bottom;
    char sends[24];
};

struct rip_terminal {
    const char *version; /* its answer to the question; NULL for none */
    const char *holds;   /* ".ICN" or ".BMP" for icons, "" for none; NULL leaves that unanswered */
    struct buf answers;  /* for the test to send and cut */
    bool graphics;       /* the text window is hidden */
    int beeps;
    struct rip_pixel pixels[RIP_HEIGHT][RIP_WIDTH];
    struct rip_region regions[RIP_MOST_REGIONS];
    int region_count;

    int colour, fill;
    struct buf unread;
    struct buf text;
};

struct rip_terminal *rip_terminal_new(const char *version, const char *holds);
void rip_terminal_free(struct rip_terminal *terminal);
void rip_terminal_receive(struct rip_terminal *terminal, const char *bytes);

/* The characters of 24 rows of 79 cells, each row ended by "\n". */
const char *rip_terminal_text(struct rip_terminal *terminal);
/* The middle pixel of the cell where `text` first starts. */
bool rip_terminal_find(struct rip_terminal *terminal, const char *text, int *x, int *y);
/* What a click on the pixel sends; "" for nothing. */
const char *rip_terminal_click(const struct rip_terminal *terminal, int x, int y);

#endif
