/* Words that come from elsewhere, whatever the screen. */
#include "ui.h"

#include "zchess/base/clock.h"

#include <string.h>

enum {
    MESSAGE_LEAST_MS = 8000
};

void ui_announce(struct ui *ui, const char *line)
{
    if (ui_scrolls(ui))
        buf_printf(&ui->banner.unprinted, "%s\n", line);
}

static void ring_out(struct ui *ui, const char *text)
{
    if (!*text)
        return;
    ui_ring(ui);
    ui_announce(ui, text);
}

static void set_text(struct buf *place, const char *text)
{
    buf_cut(place, 0);
    buf_add_text(place, text);
}

void ui_post_call(struct ui *ui, const char *text)
{
    set_text(&ui->banner.call, text);
}

void ui_sound_call(struct ui *ui)
{
    const char *call = buf_text(&ui->banner.call);

    if (strcmp(call, buf_text(&ui->banner.call_sounded)) != 0)
        ring_out(ui, call);
    set_text(&ui->banner.call_sounded, call);
}

static bool shows_message(const struct ui *ui)
{
    return ui->banner.message.len > 0 &&
           ui->key_at_ms < ui->banner.message_at_ms + MESSAGE_LEAST_MS;
}

void ui_post_message(struct ui *ui, const char *text)
{
    struct ui_banner *banner = &ui->banner;

    banner->covered = shows_message(ui) ? banner->covered + 1 : 0;
    banner->message_at_ms = clock_steady_ms();
    set_text(&banner->message, text);
    ring_out(ui, text);
}

void ui_add_banner(const struct ui *ui, struct buf *out)
{
    const struct ui_banner *banner = &ui->banner;

    if (banner->call.len > 0)
        buf_printf(out, "%s\n", banner->call.data);
    if (!shows_message(ui))
        return;
    buf_add_text(out, banner->message.data);
    if (banner->covered > 0)
        buf_printf(out, " (%d more in the lobby)", banner->covered);
    buf_add_char(out, '\n');
}
