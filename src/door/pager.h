/* Text to read a page at a time, with or without a line to type under it. */
#ifndef ZCHESS_DOOR_PAGER_H
#define ZCHESS_DOOR_PAGER_H

#include "page.h"

struct paragraph {
    struct style style;
    char *text;
    size_t ends; /* of a wrapped row that ends a paragraph: its number, from 1 */
};

struct pager {
    const char *title;
    struct paragraph *paragraphs;
    size_t count;
    size_t read;         /* the paragraphs up to the furthest that has been shown whole */
    size_t start;        /* the paragraph to open at; the page is filled from above if need be */
    const char *verb;    /* what Enter does with the field */
    const char *label;   /* of the field */
    struct field *field; /* NULL for text that is only read */
    /* May be NULL. Called on UI_CHANGED; true if it has set the paragraphs and `start` afresh. */
    bool (*refill)(struct pager *pager);
    void *context;
};

/* ASCII before a tab is a label, and the rest wraps beside it. */
void pager_add(struct pager *pager, struct style style, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void pager_add_gap(struct pager *pager);
/* Adds a paragraph for each line. One that starts with "# " is a heading. */
void pager_add_document(struct pager *pager, const char *text);

/* True if Enter was pressed on a field that holds text. */
bool pager_run(struct ui *ui, struct pager *pager);
void pager_free(struct pager *pager);

#endif
