/* The opening screen's pieces, for a RIP terminal. */
#ifndef ZCHESS_DOOR_OPENING_PICTURE_H
#define ZCHESS_DOOR_OPENING_PICTURE_H

#include "ui.h"

/* Both back ranks, at the page's present row. */
void opening_draw_rip_ranks(struct ui *ui);

#endif
