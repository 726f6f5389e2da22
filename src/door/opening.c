/* The opening screen. */
#include "look_screens.h"
#include "opening_picture.h"
#include "pieces.h"
#include "screens.h"
#include "zchess/base/clock.h"
#include "zchess/base/embedded.h"

#define TITLE "Welcome to ZCHESS"

enum {
    LOGO_WIDTH = 58,
    LOGO_ROWS = 4,
    LOGIN_ROWS = 6, /* under the sysop's picture */
};

static void draw_picture(struct ui *ui)
{
    struct area logo = {(ui->screen.width - LOGO_WIDTH) / 2, ui->row, LOGO_WIDTH, LOGO_ROWS};

    page_draw_text(ui, logo, STYLE_KEY, embedded_find("setup/screens/logo.txt")->text);
    ui->row += LOGO_ROWS + 1;
    if (ui->kind == TERM_RIP)
        opening_draw_rip_ranks(ui);
    else
        pieces_draw_ranks(ui, page_rows_left(ui) - 6, false);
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

    if (!visit->player.options.skip_opening &&
        own_screen_draw(visit, OWN_OPENING, TITLE, LOGIN_ROWS))
        return;
    page_begin(ui, TITLE);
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
    char prompt[64] = "Press any key.";
    struct key key;

    if (!checks && visit->player.options.skip_opening)
        return;
    if (checks) {
        ui->limits.first_key_by_ms = clock_steady_ms() + (int64_t)seconds * 1000;
        text_format(prompt, sizeof prompt, "Press any key within %d second%s.", seconds,
                    text_plural(seconds));
    }
    if (!visit->player.options.skip_opening &&
        own_screen_show(visit, OWN_OPENING, &(struct showing){TITLE, .last_prompt = prompt}))
        return;
    do {
        opening_draw(visit);
        page_gap(ui);
        opening_say(ui, STYLE_PLAIN,
                    text_format(line, sizeof line, "Hello, %s.", visit->player.name));
        opening_say(ui, STYLE_GOOD, prompt);
        screen_add_zone(&ui->screen, (struct area){0, 0, ui->screen.width, ui->screen.height},
                        key_for_char(' '));
        page_end(ui, ">", NULL, HINTS({"Enter", "go on"}));
    } while (ui_wait(ui, &key) != UI_KEY && !ui->leaving);
}
