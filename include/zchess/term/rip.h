/* The RIPscrip 1.54 commands that bring a terminal from what it shows to what a screen holds.
 * No I/O.
 *
 * Everything is drawn as graphics, with the text window hidden. A zone of one row that presses a
 * key is drawn as a button. A click on any zone comes back as a mouse report of one of its cells.
 */
#ifndef ZCHESS_TERM_RIP_H
#define ZCHESS_TERM_RIP_H

#include "zchess/term/screen.h"

/* The size of every screen that is painted. */
enum {
    RIP_COLUMNS = 79,
    RIP_ROWS = 24,
};

struct rip;

/* Clears the terminal and takes it into graphics. */
struct rip *rip_begin(struct buf *out);
/* Adds only what has changed since the last call. Without `icons`, pieces are polygons. */
void rip_paint(struct rip *rip, const struct screen *screen, bool icons, struct buf *out);
/* Gives the terminal its text window back, and frees the memory. */
void rip_end(struct rip *rip, struct buf *out);

/* These are for a terminal that is in graphics. */

void rip_ring(struct buf *out);
/* Returns how many KEY_RIP_FILE answers to expect. The terminal has the icons if any of them is
 * yes. One that `converts`, as RIP 2.00 does, may hold them as bitmaps instead. */
int rip_ask_icons(bool converts, struct buf *out);

/* For any ANSI terminal. The answer, if any, is KEY_RIP_VERSION. It may leave a mark on the screen.
 */
void rip_ask_version(struct buf *out);

#endif
