/* A RIP terminal: finding it, asking whether it has the icons, and painting it. */
#include "ui.h"

#include "zchess/base/clock.h"

enum {
    ICONS_WAIT_MS = 1000
};

void ui_ask_rip(struct ui *ui)
{
    if (ui->rip.asked)
        return;
    ui->rip.asked = true;
    rip_ask_version(&ui->out);
    keys_expect_rip_version(ui->keys);
    ansi_forget(&ui->ansi);
}

struct terminal ui_with_rip_found(const struct ui *ui, struct terminal terminal)
{
    if (terminal.seeks_rip && ui->rip.version > 0) {
        terminal.kind = TERM_RIP;
        terminal.rip_converts = ui->rip.version >= 2;
    }
    return terminal;
}

static void begin(struct ui *ui)
{
    struct ui_rip *rip = &ui->rip;

    rip->painter = rip_begin(&ui->out);
    rip->answers_due = rip_ask_icons(ui->terminal.rip_converts, &ui->out);
    rip->wait_until_ms = clock_steady_ms() + ICONS_WAIT_MS;
    rip->has_icons = false;
    keys_expect_rip_files(ui->keys, rip->answers_due);
}

void ui_show_rip(struct ui *ui)
{
    struct ui_rip *rip = &ui->rip;

    if (!rip->painter)
        begin(ui);
    if (!ui->terminal.mouse)
        ui->screen.zone_count = 0;
    /* Polygons take a modem longer than the answer does. */
    if (ui->screen.picture && rip->answers_due > 0 && clock_steady_ms() < rip->wait_until_ms)
        ui_redraw_at(ui, rip->wait_until_ms);
    else
        rip_paint(rip->painter, &ui->screen, rip->has_icons, &ui->out);
}

void ui_end_rip(struct ui *ui)
{
    if (ui->rip.painter)
        rip_end(ui->rip.painter, &ui->out);
    ui->rip.painter = NULL;
}

bool ui_take_rip_answer(struct ui *ui, struct key key)
{
    if (key.kind == KEY_RIP_VERSION) {
        ui->rip.version = key.x;
        ui_set_terminal(ui, ui_with_rip_found(ui, ui->terminal));
    } else if (key.kind == KEY_RIP_FILE) {
        ui->rip.answers_due--;
        ui->rip.has_icons |= key.x > 0;
    } else {
        return false;
    }
    return true;
}
