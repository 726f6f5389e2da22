/* The caller's event loop: keys, resizes, the limits on time, and the look for changes. */
#include "ui.h"

#include "zchess/base/clock.h"

enum {
    POLL_MS = 2000,
    PROBE_MS = 700,
    MINUTE_MS = 60000,
    TIME_WARNING_MS = 2 * MINUTE_MS,
    LONGEST_SHOWN_MINUTES = 9999,
};

static int64_t sooner(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t minutes_left(const struct ui *ui, int64_t now_ms)
{
    int64_t minutes = (ui->limits.leave_at_ms - now_ms + MINUTE_MS - 1) / MINUTE_MS;

    return minutes > LONGEST_SHOWN_MINUTES ? -1 : minutes;
}

bool ui_limit_time(struct ui *ui, int64_t seconds)
{
    int64_t now_ms = clock_steady_ms();

    if (now_ms + seconds * 1000 >= ui->limits.leave_at_ms)
        return false;
    ui->limits.leave_at_ms = now_ms + seconds * 1000;
    ui->status.minutes_left = minutes_left(ui, now_ms);
    return true;
}

static int64_t idle_warning_at_ms(const struct ui *ui)
{
    return ui->key_at_ms + ui->limits.idle_ms - sooner(MINUTE_MS, ui->limits.idle_ms / 2);
}

static void check_limits(struct ui *ui, int64_t now_ms)
{
    if (now_ms >= ui->limits.leave_at_ms)
        ui->leaving = LEAVING_TIME_UP;
    else if (now_ms >= ui->limits.first_key_by_ms)
        ui->leaving = LEAVING_NO_KEY;
    else if (now_ms >= ui->key_at_ms + ui->limits.idle_ms)
        ui->leaving = LEAVING_IDLE;
}

static bool give_warning(struct ui *ui, int64_t now_ms)
{
    /* A notice that is up may be the answer to the last key, which matters more for a while. */
    if (!ui->warned_of_time && now_ms >= ui->limits.leave_at_ms - TIME_WARNING_MS &&
        now_ms >= ui->key_at_ms + POLL_MS) {
        ui->warned_of_time = true;
        ui_refuse(ui, "Your time is nearly up. Every move made is saved.");
    } else if (!ui->warned_of_idling && now_ms >= idle_warning_at_ms(ui)) {
        ui->warned_of_idling = true;
        ui_refuse(ui, "Still there? Press a key to stay.");
    } else {
        return false;
    }
    buf_add_char(&ui->out, '\a');
    return true;
}

static bool update_status(struct ui *ui, int64_t now_ms)
{
    int64_t shown = ui->status.minutes_left;

    if (ui->status.every_seconds == 0 || now_ms < ui->status_at_ms)
        return false;
    ui->status_at_ms = now_ms + (int64_t)ui->status.every_seconds * 1000;
    ui->status.minutes_left = minutes_left(ui, now_ms);
    return ui->status.minutes_left != shown;
}

static bool poll_changes(struct ui *ui, int64_t now_ms)
{
    if (now_ms < ui->poll_at_ms)
        return false;
    ui->poll_at_ms = now_ms + POLL_MS;
    if (!ui->poll || !ui->poll(ui->poll_context))
        return false;
    ui->changes++;
    return true;
}

static int wait_ms(const struct ui *ui, int64_t now_ms)
{
    int64_t until =
        sooner(ui->poll_at_ms, sooner(ui->limits.leave_at_ms, ui->limits.first_key_by_ms));

    until = sooner(until, ui->warned_of_idling ? ui->key_at_ms + ui->limits.idle_ms
                                               : idle_warning_at_ms(ui));
    if (ui->status.every_seconds > 0)
        until = sooner(until, ui->status_at_ms);
    return until > now_ms ? (int)(until - now_ms) : 0;
}

static void resize(struct ui *ui, int columns, int rows)
{
    struct terminal terminal = ui->terminal;

    if (columns == terminal.columns && rows == terminal.rows)
        return;
    terminal.columns = columns;
    terminal.rows = rows;
    ui_set_terminal(ui, terminal);
}

static void take_line_size(struct ui *ui)
{
    int columns;
    int rows;

    if (line_size(ui->line, &columns, &rows))
        resize(ui, columns, rows);
    ansi_forget(&ui->ansi);
}

static enum ui_event take_report(struct ui *ui, struct key report)
{
    /* An answer from the left of the screen is a late one to another question. */
    if (ui->size_asked && report.x >= 19) {
        ui->size_asked = false;
        resize(ui, report.x + 1, report.y + 1);
    }
    return UI_REDRAW;
}

static enum ui_event take_key(struct ui *ui, struct key *key)
{
    bool control = key->kind == KEY_CONTROL;

    if (key->kind == KEY_CURSOR_REPORT)
        return take_report(ui, *key);
    ui->key_at_ms = clock_steady_ms();
    ui->limits.first_key_by_ms = UI_NEVER;
    ui->warned_of_idling = false;
    ui_clear_notice(ui);
    if (control && (key->rune == 'C' || key->rune == 'D') && ui->limits.interruptible) {
        ui->leaving = LEAVING_INTERRUPTED;
        return UI_LEAVE;
    }
    if (control && (key->rune == 'L' || key->rune == 'R')) {
        ui_repaint(ui);
        return UI_REDRAW;
    }
    if (key->kind == KEY_CLICK && !screen_zone_at(&ui->screen, key->x, key->y, key))
        return UI_REDRAW;
    if (key->kind == KEY_ENTER)
        scroll_end_line(&ui->scroll, &ui->out);
    return UI_KEY;
}

/* Reads into the key decoder. Returns whether the terminal was resized. */
static bool read_line(struct ui *ui, int timeout_ms)
{
    bool pending = keys_pending(ui->keys);
    char bytes[512];
    size_t count;

    switch (line_read(ui->line, bytes, sizeof bytes, pending ? KEYS_WAIT_MS : timeout_ms, &count)) {
    case LINE_DATA:
        keys_feed(ui->keys, bytes, count);
        break;
    case LINE_TIMEOUT:
        if (pending)
            keys_timeout(ui->keys);
        break;
    case LINE_RESIZED:
        take_line_size(ui);
        return true;
    case LINE_GONE:
        ui->leaving = LEAVING_LINE_GONE;
        break;
    }
    return false;
}

enum ui_event ui_wait(struct ui *ui, struct key *key)
{
    if (!ui->leaving && clock_steady_ms() < ui->limits.leave_at_ms)
        ui_show(ui);
    while (!ui->leaving) {
        int64_t now_ms = clock_steady_ms();

        /* Keys come first, so that one typed in time is not lost to a stall of ours. */
        if (now_ms < ui->limits.leave_at_ms && keys_next(ui->keys, key))
            return take_key(ui, key);
        check_limits(ui, now_ms);
        if (ui->leaving)
            break;
        if (give_warning(ui, now_ms) || update_status(ui, now_ms))
            return UI_REDRAW;
        if (poll_changes(ui, now_ms))
            return UI_CHANGED;
        if (!ui->leaving && read_line(ui, wait_ms(ui, now_ms)))
            return UI_REDRAW;
    }
    return UI_LEAVE;
}

bool ui_ask_utf8(struct ui *ui, bool *utf8)
{
    const int64_t give_up_ms = clock_steady_ms() + PROBE_MS;
    struct keys *listener = keys_new(KEYS_CP437);
    bool answered = false;
    int64_t left_ms;

    ansi_ask_utf8(&ui->out);
    ui_flush(ui);
    while (!answered && (left_ms = give_up_ms - clock_steady_ms()) > 0) {
        char bytes[512];
        struct key key;
        size_t count;

        if (line_read(ui->line, bytes, sizeof bytes, (int)left_ms, &count) == LINE_GONE)
            break;
        keys_feed(ui->keys, bytes, count);
        keys_feed(listener, bytes, count);
        while (!answered && keys_next(listener, &key)) {
            answered = key.kind == KEY_CURSOR_REPORT;
            *utf8 = answered && key.x < 2;
        }
    }
    keys_free(listener);
    return answered;
}
