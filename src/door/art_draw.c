/* A sysop's picture on each kind of terminal. */
#include "art.h"
#include "look_screens.h"

#include <utf8proc.h>

static bool is_blank(const struct cell *cell)
{
    return cell->rune == ' ' && cell->style.paper == INK_BLACK;
}

/* A key in brackets, as in "[P] Play", can be clicked along with the words after it. */
static void add_zones(struct ui *ui, const struct cell *row, int width)
{
    for (int x = 0; x + 2 < width; x++) {
        uint32_t key = row[x + 1].rune;
        int end = x + 3;

        if (key <= ' ' || key > '~' ||
            !((row[x].rune == '[' && row[x + 2].rune == ']') ||
              (row[x].rune == '(' && row[x + 2].rune == ')')))
            continue;
        while (end + 1 < width && !rune_is_drawing(row[end].rune) &&
               (row[end].rune != ' ' || row[end + 1].rune != ' '))
            end++;
        screen_add_zone(&ui->screen, (struct area){x, ui->row, end - x, 1},
                        key_for_char((char)key));
    }
}

static void paint_row(struct ui *ui, const struct cell *row, int width)
{
    int margin = ui->screen.width > width ? (ui->screen.width - width) / 2 : 0;
    size_t old_zones = ui->screen.zone_count;

    for (int x = 0; x < width; x++) {
        struct cell cell = ui->kind == TERM_UTF8 ? row[x] : art_cell_for_pc(row[x]);

        if (x == ui->screen.width && !is_blank(&cell))
            ui_put_in_last_column(ui, ui->row, cell);
        else
            screen_put(&ui->screen, margin + x, ui->row, cell.rune, cell.style);
    }
    add_zones(ui, row, width);
    for (size_t i = old_zones; i < ui->screen.zone_count; i++)
        ui->screen.zones[i].area.x += margin;
}

static void print_row(struct ui *ui, const struct cell *row, int width)
{
    size_t end = ui->body.len;

    for (int x = 0; x < width && x < ui->screen.width; x++) {
        char letter = art_cell_as_ascii(row[x]);

        buf_add_char(&ui->body, letter);
        end = letter == ' ' ? end : ui->body.len;
    }
    buf_cut(&ui->body, end);
    buf_add_char(&ui->body, '\n');
}

static bool is_spoken(uint32_t rune)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)rune);

    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
           category == UTF8PROC_CATEGORY_ND || rune == '&' || rune == '?';
}

/* Only the words: what has a letter or a digit, or is a key of the menu. */
static void speak_row(struct ui *ui, const struct cell *row, int width)
{
    size_t start = ui->body.len;
    struct buf word = {0};
    bool spoken = false;

    for (int x = 0; x <= width; x++) {
        if (x < width && row[x].rune != ' ' && !rune_is_drawing(row[x].rune)) {
            if (row[x].rune != CELL_RIGHT_HALF)
                buf_add_rune(&word, row[x].rune);
            spoken |= is_spoken(row[x].rune);
            continue;
        }
        if (spoken)
            buf_printf(&ui->body, "%s%s", ui->body.len > start ? " " : "", word.data);
        buf_cut(&word, 0);
        spoken = false;
    }
    if (ui->body.len > start)
        buf_add_char(&ui->body, '\n');
    buf_free(&word);
}

void art_draw(struct ui *ui, const struct screen *picture, int first, int count)
{
    for (int y = first; y < first + count && y < picture->height; y++) {
        const struct cell *row = screen_cell(picture, 0, y);

        if (ui_reads(ui))
            speak_row(ui, row, picture->width);
        else if (ui_scrolls(ui))
            print_row(ui, row, picture->width);
        else
            paint_row(ui, row, picture->width);
        ui->row += !ui_reads(ui);
    }
}
