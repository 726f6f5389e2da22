/* The opening screen. */
#include "page.h"
#include "pieces.h"
#include "screens.h"
#include "zchess/base/clock.h"
#include "zchess/base/embedded.h"

enum {
    LOGO_WIDTH = 58,
    LOGO_ROWS = 4
};

static void draw_picture(struct ui *ui)
{
    static const enum piece_kind back_rank[] = {ROOK, KNIGHT, BISHOP, QUEEN,
                                                KING, BISHOP, KNIGHT, ROOK};
    struct area logo = {(ui->screen.width - LOGO_WIDTH) / 2, ui->row, LOGO_WIDTH, LOGO_ROWS};
    struct piece_set set;

    page_draw_text(ui, logo, STYLE_KEY, embedded_find("setup/screens/logo.txt")->text);
    ui->row += LOGO_ROWS + 1;
    if (!piece_set_choose(ui->screen.width / 8, (page_rows_left(ui) - 6) / 2, &set))
        return;
    for (int place = 0; place < 16; place++) {
        int file = place % 8;
        int row = place / 8;

        piece_draw(&ui->screen, &set, (ui->screen.width - 8 * set.width) / 2 + file * set.width,
                   ui->row + row * set.height,
                   (struct piece){back_rank[file], row == 0 ? BLACK : WHITE},
                   square_colours(ui, (file + row) % 2 == 0, SQUARE_PLAIN));
    }
    ui->row += 2 * set.height + 1;
}

void opening_say(struct ui *ui, struct style style, const char *text)
{
    int spare = ui->screen.width - text_width(text);

    if (ui_scrolls(ui) || spare < 2 * PAGE_MARGIN)
        page_text(ui, style, "%s", text);
    else
        screen_text(&ui->screen, spare / 2, ui->row++, ui->screen.width, style, text);
}

void opening_draw(struct visit *visit)
{
    struct ui *ui = visit->ui;

    page_begin(ui, "Welcome to ZCHESS");
    if (!ui_scrolls(ui) && !visit->player.options.skip_opening)
        draw_picture(ui);
    opening_say(ui, STYLE_STRONG, "Chess between callers, a move at a time.");
}

void opening_show(struct visit *visit)
{
    struct ui *ui = visit->ui;
    bool checks = visit->drop && visit->config->logging;
    int seconds = visit->config->key_check_seconds;
    char line[NAME_BYTES + 64];
    struct key key;

    if (!checks && visit->player.options.skip_opening)
        return;
    if (checks)
        ui->limits.first_key_by_ms = clock_steady_ms() + (int64_t)seconds * 1000;
    do {
        opening_draw(visit);
        page_gap(ui);
        opening_say(ui, STYLE_PLAIN,
                    text_format(line, sizeof line, "Hello, %s.", visit->player.name));
        opening_say(ui, STYLE_GOOD,
                    checks ? text_format(line, sizeof line, "Press any key within %d second%s.",
                                         seconds, text_plural(seconds))
                           : "Press any key.");
        screen_add_zone(&ui->screen, (struct area){0, 0, ui->screen.width, ui->screen.height},
                        key_for_char(' '));
        page_end(ui, ">", NULL, HINTS({"Enter", "go on"}));
    } while (ui_wait(ui, &key) != UI_KEY && !ui->leaving);
}
