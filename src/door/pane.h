/* A live list in one part of a page. Its selection follows a row as others come and go, and is
 * dropped when that row goes, so a key never acts on a row that the caller did not choose. */
#ifndef ZCHESS_DOOR_PANE_H
#define ZCHESS_DOOR_PANE_H

#include "page.h"

struct pane {
    const char *title;
    const char *empty; /* said when there are no rows */
    size_t count;
    void *context;
    /* Never 0, and the same for as long as the row lasts. */
    int64_t (*name)(void *context, size_t index);
    /* Adds a row of that width, or a sentence where the terminal scrolls. */
    struct style (*row)(void *context, size_t index, int width, struct buf *out);

    int64_t chosen; /* a name, or 0 */
    size_t top;
    size_t rows; /* as last drawn */
};

enum {
    PANE_COUNT = 2
};

/* Draws two side by side from the page's present row, or one after the other where it scrolls. */
void panes_draw(struct ui *ui, struct pane panes[PANE_COUNT], int first_width, int rows);
/* False for a key that does not move or choose. */
bool panes_key(const struct ui *ui, struct pane panes[PANE_COUNT], struct key key);
/* False if nothing is chosen in it. */
bool pane_chosen(const struct pane *pane, size_t *index);

#endif
