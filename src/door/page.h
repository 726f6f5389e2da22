/* The frame of an ordinary screen: title bar, text from the top down, prompt, notice, keys and
 * status line. The same calls serve terminals that only scroll. */
#ifndef ZCHESS_DOOR_PAGE_H
#define ZCHESS_DOOR_PAGE_H

#include "field.h"
#include "zchess/look/theme.h"

#define RUNE_RULE u'─'
#define RUNE_POINTER u'»'

enum {
    PAGE_MARGIN = 2
};

/* A key to show. A click on it presses it, if the label is one character, Enter, Esc or Tab. */
struct hint {
    const char *label; /* NULL ends a list; "Arrows" is left out where the terminal scrolls */
    const char *text;
};

#define HINTS(...) ((const struct hint[]){__VA_ARGS__, {NULL, NULL}})

/* Starts an empty frame. */
void page_clear(struct ui *ui);
void page_begin(struct ui *ui, const char *title);

/* Inside the margins, and above the prompt. */
int page_width(const struct ui *ui);
int page_rows_left(const struct ui *ui);

void page_heading(struct ui *ui, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* A paragraph, wrapped. */
void page_text(struct ui *ui, struct style style, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* One row, cut to fit, that a click turns into `click` unless that is NULL. */
void page_row(struct ui *ui, struct style style, const char *text, bool selected,
              const struct key *click);
void page_gap(struct ui *ui);

/* With no `field`, `label` is a prompt only where the terminal scrolls. */
void page_end(struct ui *ui, const char *label, const struct field *field,
              const struct hint *hints);

/* The parts of page_end, for screens with a layout of their own. */
void page_draw_hints(struct ui *ui, struct area area, const struct hint *hints);
void page_draw_status(struct ui *ui, struct area area);
/* "Ada, node 2, 58 minutes left" */
void page_add_status(const struct ui *ui, struct buf *out);
/* Wraps text into an area. Returns the rows that all of it needs. */
int page_draw_text(struct ui *ui, struct area area, struct style style, const char *text);
int page_text_rows(const char *text, int width);

#endif
