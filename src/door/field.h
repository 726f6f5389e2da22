/* One line of text being typed. */
#ifndef ZCHESS_DOOR_FIELD_H
#define ZCHESS_DOOR_FIELD_H

#include "ui.h"

struct field {
    struct buf text;
    size_t cursor;   /* in bytes */
    size_t limit;    /* in characters */
    bool overflowed; /* the last keys were beyond the limit, so Enter first warns */
    bool secret;     /* shown as stars */
};

const char *field_text(const struct field *field);
bool field_is_empty(const struct field *field);
void field_set(struct field *field, const char *text);
void field_free(struct field *field);

/* Types, erases or moves. False for a key that does none of those. */
bool field_key(struct ui *ui, struct field *field, struct key key);

/* Draws the label and the text, running on through the area, and places the cursor. A scrolling
 * terminal gets them as its prompt. `field` may be NULL. */
void field_draw(struct ui *ui, struct area area, const char *label, const struct field *field);
/* The rows that field_draw needs to show everything. */
int field_rows(int width, const char *label, const struct field *field);

#endif
