/* Painting a frame of cells, with the terminal's last column when a picture needs it. */
#include "ui.h"

#include <string.h>

void ui_put_in_last_column(struct ui *ui, int row, struct cell cell)
{
    if (!ui->last_column.cells)
        screen_reset(&ui->last_column, 1, ui->screen.height);
    screen_put(&ui->last_column, 0, row, cell.rune, cell.style);
}

void ui_paint(struct ui *ui)
{
    const struct screen *frame = &ui->screen;
    struct screen wide = {0};

    if (ui->last_column.height != frame->height) {
        ansi_paint(&ui->ansi, frame, &ui->out);
        return;
    }
    screen_reset(&wide, frame->width + 1, frame->height);
    wide.cursor_x = frame->cursor_x;
    wide.cursor_y = frame->cursor_y;
    for (int y = 0; y < frame->height; y++) {
        struct cell *row = wide.cells + (size_t)y * (size_t)wide.width;

        memcpy(row, screen_cell(frame, 0, y), (size_t)frame->width * sizeof *row);
        /* Writing the very last cell would scroll the terminal. */
        if (y + 1 < frame->height)
            row[frame->width] = *screen_cell(&ui->last_column, 0, y);
    }
    ansi_paint(&ui->ansi, &wide, &ui->out);
    screen_free(&wide);
}
