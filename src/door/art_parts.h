/* What art_read.c makes and art_fill.c draws. */
#ifndef ZCHESS_DOOR_ART_PARTS_H
#define ZCHESS_DOOR_ART_PARTS_H

#include "art.h"

/* In the template of ANSI art, this follows each placeholder. */
#define SLOT_END "|"

struct art {
    /* Of text, all of it. Of ANSI art, the placeholders of each row on a line. */
    struct template *template;
    struct screen picture; /* no cells for text */
};

/* The cells that a placeholder takes if one starts there, else 0. Other braces are part of the art.
 */
int art_slot_length(const struct screen *picture, int x, int y);
/* Adds empty rows until it has row `y`. False if that is beyond ART_MOST_ROWS. */
bool art_reach(struct screen *picture, int y);
/* Drops the empty rows at the bottom. */
void art_trim(struct screen *picture);

#endif
