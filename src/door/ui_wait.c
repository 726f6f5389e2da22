/* The caller's event loop: keys, resizes, the limits on time, and wake-ups. */
#include "ui.h"

#include "zchess/base/clock.h"

enum {
    NOTICE_MS = 2000,
    TYPING_PAUSE_MS = 1500,
    PROBE_MS = 700,
    MINUTE_MS = 60000,
    TIME_WARNING_MS = 2 * MINUTE_MS,
    LONGEST_SHOWN_MINUTES = 9999,
};

int64_t ui_sooner(int64_t a_ms, int64_t b_ms)
{
    return a_ms < b_ms ? a_ms : b_ms;
}

void ui_redraw_at(struct ui *ui, int64_t at_ms)
{
    ui->redraw_at_ms = ui_sooner(ui->redraw_at_ms, at_ms);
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
    ui->status_at_ms = now_ms;
    ui->status.minutes_left = minutes_left(ui, now_ms);
    return true;
}

static int64_t idle_warning_at_ms(const struct ui *ui)
{
    return ui->key_at_ms + ui->limits.idle_ms - ui_sooner(MINUTE_MS, ui->limits.idle_ms / 2);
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

/* A notice that is up may be the answer to the last key, which matters more for a while. */
static int64_t time_warning_at_ms(const struct ui *ui)
{
    int64_t at_ms = ui->limits.leave_at_ms - TIME_WARNING_MS;

    return at_ms > ui->key_at_ms + NOTICE_MS ? at_ms : ui->key_at_ms + NOTICE_MS;
}

static bool give_warning(struct ui *ui, int64_t now_ms)
{
    if (!ui->warned_of_time && now_ms >= time_warning_at_ms(ui)) {
        ui->warned_of_time = true;
        ui_refuse(ui, "Your time is nearly up. Every move made is saved.");
    } else if (!ui->warned_of_idling && now_ms >= idle_warning_at_ms(ui)) {
        ui->warned_of_idling = true;
        ui_refuse(ui, "Still there? Press a key to stay.");
    } else {
        return false;
    }
    ui_ring(ui);
    return true;
}

/* The line is painted no sooner than it has something new to say. */
static bool update_status(struct ui *ui, int64_t now_ms)
{
    int64_t shown = ui->status.minutes_left;
    int64_t to_next_minute_ms = (ui->limits.leave_at_ms - now_ms - 1) % MINUTE_MS + 1;
    int64_t least_ms = (int64_t)ui->status.every_seconds * 1000;

    if (least_ms == 0 || now_ms < ui->status_at_ms)
        return false;
    ui->status_at_ms = now_ms + (to_next_minute_ms > least_ms ? to_next_minute_ms : least_ms);
    ui->status.minutes_left = minutes_left(ui, now_ms);
    return ui->status.minutes_left != shown;
}

static bool take_changes(struct ui *ui, bool woken)
{
    bool changed = ui->source.take(ui->source.context, woken);

    ui->changes += changed;
    return changed;
}

/* Not in the middle of a word, whose rest would land on the other screen. */
static int64_t detour_at_ms(const struct ui *ui)
{
    if (!ui->detour.wanted)
        return UI_NEVER;
    return ui->typing ? ui->key_at_ms + TYPING_PAUSE_MS : 0;
}

static enum ui_event take_detour(struct ui *ui, bool asked)
{
    ui->detour.wanted = false;
    ui_clear_notice(ui);
    ui->detour.take(ui->detour.context, asked);
    ui->changes++;
    return ui->leaving ? UI_LEAVE : UI_CHANGED;
}

static int wait_ms(const struct ui *ui, int64_t now_ms)
{
    int64_t until = ui_sooner(ui_sooner(ui->source.due_ms, ui->redraw_at_ms),
                              ui_sooner(ui->limits.leave_at_ms, ui->limits.first_key_by_ms));

    until = ui_sooner(until, ui->warned_of_idling ? ui->key_at_ms + ui->limits.idle_ms
                                                  : idle_warning_at_ms(ui));
    until = ui_sooner(until, detour_at_ms(ui));
    if (!ui->warned_of_time)
        until = ui_sooner(until, time_warning_at_ms(ui));
    if (ui->status.every_seconds > 0)
        until = ui_sooner(until, ui->status_at_ms);
    if (keys_pending(ui->keys))
        until = ui_sooner(until, ui->read_at_ms + KEYS_WAIT_MS);
    return until > now_ms ? (int)ui_sooner(until - now_ms, MINUTE_MS) : 0;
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
    if (ui_take_rip_answer(ui, *key))
        return UI_REDRAW;
    ui->key_at_ms = ui->read_at_ms;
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
    if (control && key->rune == 'G' && ui->detour.take)
        return take_detour(ui, true);
    if (key->kind == KEY_CLICK && !screen_zone_at(&ui->screen, key->x, key->y, key))
        return UI_REDRAW;
    if (key->kind == KEY_ENTER)
        scroll_end_line(&ui->scroll, &ui->out);
    return UI_KEY;
}

/* Reads into the key decoder. */
static enum line_event read_line(struct ui *ui, int timeout_ms)
{
    char bytes[512];
    size_t count;
    enum line_event event = line_read(ui->line, bytes, sizeof bytes, timeout_ms, &count);

    if (event == LINE_DATA) {
        ui->read_at_ms = clock_steady_ms();
        keys_feed(ui->keys, bytes, count);
    } else if (event == LINE_RESIZED) {
        take_line_size(ui);
    } else if (event == LINE_GONE) {
        ui->leaving = LEAVING_LINE_GONE;
    } else if (keys_pending(ui->keys) && clock_steady_ms() >= ui->read_at_ms + KEYS_WAIT_MS) {
        keys_timeout(ui->keys);
    }
    return event;
}

static enum ui_event await_event(struct ui *ui, struct key *key)
{
    /* The line is read before a timer is honoured, so that no run of timers can starve it. */
    for (bool has_read = false; !ui->leaving; has_read = true) {
        int64_t now_ms = clock_steady_ms();
        enum line_event event;

        /* Keys come first, so that one typed in time is not lost to a stall of ours. */
        if (now_ms < ui->limits.leave_at_ms && keys_next(ui->keys, key))
            return take_key(ui, key);
        check_limits(ui, now_ms);
        if (ui->leaving)
            break;
        if (now_ms >= detour_at_ms(ui))
            return take_detour(ui, false);
        if (give_warning(ui, now_ms) || update_status(ui, now_ms))
            return UI_REDRAW;
        if (has_read && now_ms >= ui->source.due_ms && take_changes(ui, false))
            return UI_CHANGED;
        if (has_read && now_ms >= ui->redraw_at_ms)
            return UI_REDRAW;
        event = ui->leaving ? LINE_GONE : read_line(ui, wait_ms(ui, clock_steady_ms()));
        if (event == LINE_RESIZED)
            return UI_REDRAW;
        if (event == LINE_WOKEN && take_changes(ui, true))
            return UI_CHANGED;
    }
    return UI_LEAVE;
}

bool ui_has_key(const struct ui *ui)
{
    return keys_have_typing(ui->keys);
}

enum ui_event ui_wait(struct ui *ui, struct key *key)
{
    enum ui_event event;

    if (!ui->leaving && clock_steady_ms() < ui_sooner(ui->limits.leave_at_ms, detour_at_ms(ui)))
        ui_show(ui);
    event = await_event(ui, key);
    ui->redraw_at_ms = UI_NEVER;
    return event;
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
