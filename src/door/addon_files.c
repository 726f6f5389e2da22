/* What an add-on is told about its caller. */
#include "addons.h"

#include "handout.h"
#include "zchess/base/clock.h"
#include "zchess/base/cp437.h"
#include "zchess/base/memory.h"
#include "zchess/look/look.h"

static long long seconds_left(const struct ui *ui)
{
    int64_t seconds = (ui->limits.leave_at_ms - clock_steady_ms()) / 1000;

    return seconds < 0 ? 0 : ui_sooner(seconds, DROPFILE_MAX_SECONDS);
}

/* Old doors read these into 16 bits. */
static long long in_16_bits(long long number)
{
    return number < INT16_MAX ? number : INT16_MAX;
}

static void add_door_sys(struct visit *visit, struct buf *out)
{
    const struct player *player = &visit->player;
    const struct ui *ui = visit->ui;
    long long seconds = seconds_left(ui);

    buf_printf(out, "COM0:\n38400\n8\n%d\n38400\nY\nN\nN\nN\n", ui->status.node);
    buf_printf(out, "%s\n\n\n\n\n%lld\n1\n01/01/80\n", player->name, in_16_bits(player->security));
    buf_printf(out, "%lld\n%lld\n%s\n%d\n", in_16_bits(seconds),
               in_16_bits(seconds / MINUTE_SECONDS), ui_scrolls(ui) ? "NG" : "GR",
               ui->terminal.rows);
    buf_printf(out, "N\n\n0\n12/31/79\n%lld\nZ\n0\n0\n0\n0\n01/01/80\n\n\n", (long long)player->id);
    buf_printf(out, "%s\n%s\n00:00\nY\n%c\nY\n7\n0\n", visit->config->sysop, player->name,
               ui_scrolls(ui) ? 'N' : 'Y');
    buf_add_text(out, "01/01/80\n00:00\n00:00\n0\n0\n0\n0\n\n0\n0\n");
}

static void add_door32(struct visit *visit, struct buf *out)
{
    const struct player *player = &visit->player;
    const struct ui *ui = visit->ui;

    buf_printf(out, "0\n0\n38400\nZCHESS\n%lld\n%s\n%s\n%lld\n%lld\n%d\n%d\n",
               (long long)player->id, player->name, player->name, in_16_bits(player->security),
               seconds_left(ui) / MINUTE_SECONDS, !ui_scrolls(ui), ui->status.node);
}

static void add_as_dos_text(const char *text, struct buf *out)
{
    for (uint32_t rune; (rune = text_next(&text));) {
        if (rune == '\n')
            buf_add_text(out, "\r\n");
        else
            buf_add_char(out, (char)cp437_nearest(rune));
    }
}

static const char *terminal_name(const struct ui *ui)
{
    if (ui_scrolls(ui))
        return ui_reads(ui) ? "reader" : "ascii";
    return ui->kind == TERM_UTF8 ? "utf8" : "cp437";
}

static void add_inplay(struct visit *visit, const char *program, struct buf *out)
{
    const struct ui *ui = visit->ui;
    struct game game;

    buf_printf(out, "player=%s\nhome=%s\n", visit->player.name, visit->options->home_path);
    if (visit_current_game(visit, &game))
        buf_printf(out, "game=%lld\nfen=%s\n", (long long)game.id, game.fen);
    else
        buf_add_text(out, "game=\nfen=\n");
    buf_printf(out, "section=%s\nsecurity=%lld\nnode=%d\nseconds_left=%lld\n", visit->section.name,
               (long long)visit->player.security, ui->status.node, seconds_left(ui));
    buf_printf(out, "terminal=%s\ncolumns=%d\nrows=%d\n", terminal_name(ui), ui->terminal.columns,
               ui->terminal.rows);
    buf_printf(out, "theme=%s\npieces=%s\n", look_name(ui->look, LOOK_THEME),
               look_name(ui->look, LOOK_PIECES));
    buf_printf(out, "colours=%d\nmouse=%d\nprogram=%s\n",
               ui_scrolls(ui)                                  ? 0
               : ui->kind == TERM_UTF8 && ui->terminal.palette ? 256
                                                               : 16,
               ui->terminal.mouse && !ui_scrolls(ui), program);
}

enum status addon_write_files(struct visit *visit, const char *folder, const char *program,
                              struct fault *fault)
{
    static const struct {
        const char *name;
        void (*add)(struct visit *visit, struct buf *out);
    } dropfiles[] = {{ADDON_DROPFILE, add_door_sys}, {"DOOR32.SYS", add_door32}};
    struct buf text = {0};
    struct buf bytes = {0};
    enum status status;

    add_inplay(visit, program, &text);
    status = handout_add(folder, ADDON_INPLAY, text.data, text.len, fault);
    for (size_t i = 0; i < COUNT_OF(dropfiles) && status == STATUS_OK; i++) {
        buf_cut(&text, 0);
        buf_cut(&bytes, 0);
        dropfiles[i].add(visit, &text);
        add_as_dos_text(text.data, &bytes);
        status = handout_add(folder, dropfiles[i].name, bytes.data, bytes.len, fault);
    }
    buf_free(&bytes);
    buf_free(&text);
    return status;
}
