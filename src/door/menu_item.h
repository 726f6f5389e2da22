#ifndef ZCHESS_DOOR_MENU_ITEM_H
#define ZCHESS_DOOR_MENU_ITEM_H

#include "menu.h"

struct menu_item menu_item(char key, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
