/* The terminal's modes, and sending frames to it. */
#include "ui.h"

#include "look.h"
#include "zchess/base/bounds.h"
#include "zchess/base/clock.h"

#include <ctype.h>

void ui_init(struct ui *ui, struct line *line)
{
    *ui = (struct ui){
        .line = line,
        .kind = TERM_ASCII,
        .limits = {.leave_at_ms = UI_NEVER, .first_key_by_ms = UI_NEVER, .idle_ms = UI_NEVER},
        .status = {.minutes_left = -1},
        .look = look_new(),
        .gallery = gallery_new(),
        .keys = keys_new(KEYS_CP437),
        .source = {.due_ms = UI_NEVER},
        .key_at_ms = clock_steady_ms(),
        .read_at_ms = clock_steady_ms(),
        .redraw_at_ms = UI_NEVER,
    };
    ui_set_terminal(ui, (struct terminal){.kind = TERM_ASCII, .columns = 80, .rows = 24});
}

void ui_flush(struct ui *ui)
{
    if (ui->out.len > 0 && !line_write(ui->line, ui->out.data, ui->out.len) && !ui->leaving)
        ui->leaving = LEAVING_LINE_GONE;
    buf_cut(&ui->out, 0);
}

void ui_close(struct ui *ui, const char *last_words)
{
    ui_end_rip(ui);
    ansi_end(&ui->ansi, &ui->out);
    if (*last_words)
        scroll_print(&ui->scroll, buf_text(&ui->scroll.body), last_words, "", &ui->out);
    scroll_end(&ui->scroll, &ui->out);
    ui_flush(ui);
    keys_free(ui->keys);
    gallery_free(ui->gallery);
    look_free(ui->look);
    screen_free(&ui->last_column);
    screen_free(&ui->screen);
    buf_free(&ui->out);
    buf_free(&ui->notice);
    buf_free(&ui->banner.call);
    buf_free(&ui->banner.call_sounded);
    buf_free(&ui->banner.message);
    buf_free(&ui->banner.unprinted);
    buf_free(&ui->prompt);
    buf_free(&ui->body);
}

void ui_release(struct ui *ui)
{
    ui_end_rip(ui);
    ansi_end(&ui->ansi, &ui->out);
    scroll_end(&ui->scroll, &ui->out);
}

void ui_set_terminal(struct ui *ui, struct terminal terminal)
{
    /* RIP has one size, whatever that of the terminal's text. */
    int columns = terminal.kind == TERM_RIP ? RIP_COLUMNS + 1 : terminal.columns;
    int rows = terminal.kind == TERM_RIP ? RIP_ROWS : terminal.rows;
    bool small = columns < UI_LEAST_COLUMNS || rows < UI_LEAST_ROWS;
    enum term_kind kind = small && !term_scrolls(terminal.kind) ? TERM_ASCII : terminal.kind;

    if (kind != ui->kind || terminal.rip_converts != ui->terminal.rip_converts)
        ui_release(ui);
    ui->terminal = terminal;
    ui->kind = kind;
    ui->ansi.utf8 = kind == TERM_UTF8;
    ui->scroll.utf8 = terminal.utf8 && kind != TERM_ASCII;
    keys_set_charset(ui->keys, terminal.utf8 ? KEYS_UTF8 : KEYS_CP437);

    /* The last column stays empty, since some terminals wrap as soon as it is written. */
    screen_reset(&ui->screen, bounded(columns, 40, UI_MOST_COLUMNS) - 1,
                 bounded(rows, 12, UI_MOST_ROWS));
    ui->scroll.width = ui->screen.width;
}

void ui_ask_size(struct ui *ui)
{
    if (ui_scrolls(ui) || ui->kind == TERM_RIP)
        return;
    ansi_ask_size(&ui->ansi, &ui->out);
    ui->size_asked = true;
}

bool ui_scrolls(const struct ui *ui)
{
    return term_scrolls(ui->kind);
}

bool ui_reads(const struct ui *ui)
{
    return ui->kind == TERM_READER;
}

static void print_frame(struct ui *ui)
{
    struct buf *lines = &ui->banner.unprinted;

    if (!ui->notice_printed)
        buf_add_text(lines, buf_text(&ui->notice));
    ui->scroll.new_lines_only = ui_reads(ui) || ui->adds_lines;
    scroll_print(&ui->scroll, buf_text(&ui->body), buf_text(lines), buf_text(&ui->prompt),
                 &ui->out);
    buf_cut(lines, 0);
}

void ui_show(struct ui *ui)
{
    if (!ui_scrolls(ui))
        look_colour(ui->look, &ui->screen);
    ui_sound_call(ui);
    ansi_set_mouse(&ui->ansi, ui->terminal.mouse && !ui_scrolls(ui) && ui->kind != TERM_RIP,
                   &ui->out);
    if (ui_scrolls(ui))
        print_frame(ui);
    else if (ui->kind == TERM_RIP)
        ui_show_rip(ui);
    else
        ui_paint(ui);
    ui->notice_printed = true;
    ui_flush(ui);
}

void ui_repaint(struct ui *ui)
{
    ui_end_rip(ui);
    ansi_forget(&ui->ansi);
    scroll_forget(&ui->scroll);
}

__attribute__((format(printf, 3, 0))) static void set_notice(struct ui *ui, bool bad,
                                                             const char *format, va_list args)
{
    buf_cut(&ui->notice, 0);
    buf_vprintf(&ui->notice, format, args);
    ui->notice_is_bad = bad;
    ui->notice_printed = false;
}

void ui_tell(struct ui *ui, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    set_notice(ui, false, format, args);
    va_end(args);
}

void ui_refuse(struct ui *ui, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    set_notice(ui, true, format, args);
    va_end(args);
}

void ui_clear_notice(struct ui *ui)
{
    buf_cut(&ui->notice, 0);
}

void ui_ring(struct ui *ui)
{
    if (ui->rip.painter)
        rip_ring(&ui->out);
    else
        buf_add_char(&ui->out, '\a');
}

bool key_is(struct key key, char character)
{
    return key.kind == KEY_CHAR && key.rune < 0x80 && toupper((int)key.rune) == toupper(character);
}

bool key_is_back(struct key key)
{
    return key.kind == KEY_ESCAPE || key_is(key, 'X');
}

bool key_is_click(struct key key, enum click_target target)
{
    return key.kind == KEY_CLICK && key.rune == target;
}

struct key key_for_char(char character)
{
    return (struct key){.kind = KEY_CHAR, .rune = (unsigned char)character};
}

struct key key_for_click(enum click_target target, int number)
{
    return (struct key){.kind = KEY_CLICK, .rune = target, .x = number};
}
