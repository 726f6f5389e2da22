#include "opening_picture.h"

#include "zchess/term/picture.h"

void opening_draw_rip_ranks(struct ui *ui)
{
    static const char pieces[] = "rnbqkbnrRNBQKBNR";
    struct picture *picture =
        picture_add(&ui->screen, (ui->screen.width - PICTURE_COLUMNS) / 2, ui->row, 2);

    for (int place = 0; pieces[place]; place++)
        picture->tiles[place] =
            (struct tile){.piece = pieces[place], .light = (place + place / PICTURE_SIDE) % 2 == 0};
    ui->row += picture_height(picture) + 1;
}
