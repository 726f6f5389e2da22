/* A long list, a page at a time. A row is chosen by the arrows and Enter, a click, or its number.
 */
#ifndef ZCHESS_DOOR_LIST_H
#define ZCHESS_DOOR_LIST_H

#include "page.h"

enum list_outcome {
    LIST_BACK,
    LIST_CHOSEN, /* row `selected` */
    LIST_NUMBER, /* with `own_numbers`, `number` was typed */
    LIST_KEY,    /* the character of `extra` */
};

struct list {
    const char *title;
    const char *empty;  /* said when there are no rows */
    const char *choose; /* what Enter does: "open" */
    const char *label;  /* of the prompt for a number */
    bool own_numbers;   /* the rows are not numbered from 1 */
    struct hint extra[3];
    void *context;
    /* Reads the rows afresh and returns how many there are. */
    size_t (*load)(void *context);
    /* Each may be NULL. `intro` draws above the rows. */
    void (*intro)(void *context);
    void (*outro)(void *context); /* draws over them */
    void (*header)(void *context, struct buf *out);
    /* Adds a row as columns, or as a sentence for a screen reader. */
    struct style (*row)(void *context, size_t index, struct buf *out);

    size_t selected;
    int64_t number;
    char key;
};

/* May be called again to go on from the same row. */
enum list_outcome list_run(struct ui *ui, struct list *list);

#endif
