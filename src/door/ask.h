/* Questions put at the foot of a page. */
#ifndef ZCHESS_DOOR_ASK_H
#define ZCHESS_DOOR_ASK_H

#include "page.h"

/* What stands above the question: `draw` from page_begin on, or else a title and a paragraph. */
struct backdrop {
    const char *title;
    const char *text;
    void (*draw)(void *context);
    void *context;
};

void backdrop_draw(struct ui *ui, const struct backdrop *backdrop);

/* Edits `field` until Enter. False on Esc or when the visit ends. */
bool ask_text(struct ui *ui, const struct backdrop *backdrop, const char *label,
              struct field *field);

enum answer {
    ANSWER_NONE, /* Esc, or the end of the visit */
    ANSWER_NO,
    ANSWER_YES,
};

enum answer ask_yes(struct ui *ui, const struct backdrop *backdrop, const char *question);

/* Asks twice until both agree. False on Esc or an empty password. `password` must be secret. */
bool ask_new_password(struct ui *ui, const struct backdrop *backdrop, struct field *password);

#endif
