/* The sysop's own screens, and the options for a player's look and notices. */
#ifndef ZCHESS_DOOR_LOOK_SCREENS_H
#define ZCHESS_DOOR_LOOK_SCREENS_H

#include "look.h"
#include "page.h"
#include "visit.h"

/* own_screens.c. Each is false, having done nothing, if the sysop has no such screen. */

/* Begins a page with as much of the screen as leaves `spare_rows` of the terminal. */
bool own_screen_draw(struct visit *visit, enum own_screen which, const char *title, int spare_rows);

struct showing {
    const char *title;
    const char *last_prompt; /* under the last page */
    int page_ms;             /* a page then turns by itself; 0 for never */
    struct key key;          /* comes back as the last that was pressed */
};

/* Shows it a page at a time, until the last has been passed, or X or Esc. */
bool own_screen_show(struct visit *visit, enum own_screen which, struct showing *showing);
void goodbye_show(struct visit *visit);

/* art_draw.c */

/* Adds `count` of a picture's rows to the page, as the terminal can show them. */
void art_draw(struct ui *ui, const struct screen *picture, int first, int count);

/* look_screen.c */

/* Puts the player's theme and pieces into effect. */
void visit_apply_look(struct visit *visit);
void look_screen(struct visit *visit);
/* The theme and pieces in use, in at most `rows` rows. */
void look_draw_preview(struct ui *ui, int rows);
/* The name that follows `name` among the home's; "" after the last. `out` may be `name`. */
void look_next_name(const struct home *home, enum look_kind kind, const char *name,
                    char out[LOOK_NAME_BYTES]);

/* notices_screen.c */

void notices_screen(struct visit *visit);

#endif
