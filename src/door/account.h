/* The options that decide who can log in as the player. */
#ifndef ZCHESS_DOOR_ACCOUNT_H
#define ZCHESS_DOOR_ACCOUNT_H

#include "menu.h"
#include "visit.h"

enum {
    ACCOUNT_MOST_ITEMS = 2
};

/* Writes the items that apply to this visit, and returns how many. */
int account_items(struct visit *visit, struct menu_item out[ACCOUNT_MOST_ITEMS]);
/* False if the key is not one of theirs. */
bool account_run(struct visit *visit, char key);

#endif
