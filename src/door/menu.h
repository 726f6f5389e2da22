/* A few choices, each with its own key. The arrows and Enter, or a click, work too. */
#ifndef ZCHESS_DOOR_MENU_H
#define ZCHESS_DOOR_MENU_H

#include "ask.h"

enum {
    MENU_NOTHING = -1
};

struct menu_item {
    char key;
    char label[96];
};

struct menu {
    const struct menu_item *items;
    int count;
    int columns;  /* the items run down each column in turn */
    int selected; /* MENU_NOTHING until an arrow is pressed, so that an Enter after a key is
                     harmless */
};

int menu_rows(const struct menu *menu);
/* At the page's present row. */
void menu_draw(struct ui *ui, const struct menu *menu);
/* The item that the key chooses, or MENU_NOTHING. Enter needs a selection that can be seen. */
int menu_key(const struct ui *ui, struct menu *menu, struct key key);

/* A page with one column of items. MENU_NOTHING on X, Esc or the end of the visit. `selected` keeps
 * the selection between calls, and may be NULL. */
int menu_choose(struct ui *ui, const struct backdrop *backdrop, const struct menu_item *items,
                int count, int *selected);

#endif
