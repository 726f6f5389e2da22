#include "relay.h"

#include "zchess/base/clock.h"
#include "zchess/base/log.h"
#include "zchess/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <termios.h>
#include <unistd.h>

#define CSI "\x1b["

enum {
    CHUNK_BYTES = 4096,
    LAST_CHUNKS = 256, /* more than a pseudo-terminal or a socket holds */
    STEP_MS = 100,     /* a program's end shows on no descriptor while its children hold the line */
    HUNG_MS = 30000,
    GRACE_MS = 1000,
    QUIET_MS = 400,
    LONGEST_NOISE_MS = 3000,
    CONTROL_X = 0x18,
    DELETE = 0x7F,
    CANCEL_KEYS = 3,
};

struct relay {
    struct visit *visit;
    struct ui *ui;
    enum relay_kind kind;
    pid_t child;
    int ours, theirs; /* the two ends; holding theirs keeps ours from ever reporting a hang-up */
    int watch;        /* readable when ours is, or the visit is woken */
    int64_t stirred_at_ms; /* the last output, or the last time that no key was left unread */
    int cancel_keys;
    bool after_cr;
    bool wrote_text;  /* since the last key */
    bool wrote_lines; /* likewise, with a line end after it */
};

static void pass_size(const struct relay *relay)
{
    const struct terminal *terminal = &relay->ui->terminal;

    ioctl(relay->ours, TIOCSWINSZ,
          &(struct winsize){.ws_row = (uint16_t)terminal->rows,
                            .ws_col = (uint16_t)terminal->columns});
}

static bool open_terminal(struct relay *relay, char *name, size_t size)
{
    struct termios modes;

    relay->ours = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (relay->ours < 0 || unlockpt(relay->ours) != 0 || ptsname_r(relay->ours, name, size) != 0)
        return false;
    relay->theirs = open(name, O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (relay->theirs < 0 || tcgetattr(relay->theirs, &modes) != 0)
        return false;
    modes.c_iflag &= ~(tcflag_t)IXON;
    modes.c_iflag |= relay->ui->terminal.utf8 ? IUTF8 : 0;
    modes.c_cc[VERASE] = '\b';
    modes.c_cc[VSUSP] = modes.c_cc[VQUIT] = _POSIX_VDISABLE;
    pass_size(relay);
    return tcsetattr(relay->theirs, TCSANOW, &modes) == 0;
}

/* A small buffer, since a sender starts to wait for an answer once it has written its last byte. */
static bool open_socket(struct relay *relay)
{
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    relay->ours = ends[0];
    relay->theirs = ends[1];
    return setsockopt(ends[1], SOL_SOCKET, SO_SNDBUF, &(int){CHUNK_BYTES}, sizeof(int)) == 0;
}

static int wake_source(const struct relay *relay)
{
    const struct wake *wake = relay->visit->news.wake;

    return wake ? wake_descriptor(wake) : -1;
}

static bool watch(const struct relay *relay, int fd)
{
    struct epoll_event event = {.events = EPOLLIN, .data.fd = fd};

    return fd < 0 || epoll_ctl(relay->watch, EPOLL_CTL_ADD, fd, &event) == 0;
}

static enum status start(struct relay *relay, struct relay_job *job)
{
    struct child_plan plan = job->plan;
    char device[64];
    bool terminal = job->kind == RELAY_TERMINAL;

    relay->watch = epoll_create1(EPOLL_CLOEXEC);
    if (!(terminal ? open_terminal(relay, device, sizeof device) : open_socket(relay)) ||
        fcntl(relay->ours, F_SETFL, O_NONBLOCK) != 0 || !watch(relay, relay->ours) ||
        !watch(relay, wake_source(relay)))
        return fault_errno(&job->fault, "make a line for", plan.words[0]);
    plan.terminal = terminal ? device : NULL;
    plan.in = plan.out = relay->theirs;
    plan.errors = CHILD_NOTHING;
    return child_start(&plan, &relay->child, &job->fault);
}

static void close_ends(const struct relay *relay)
{
    const int fds[] = {relay->watch, relay->ours, relay->theirs};
    int cause = errno;

    for (size_t i = 0; i < COUNT_OF(fds); i++) {
        if (fds[i] >= 0)
            close(fds[i]);
    }
    errno = cause;
}

/* False if there was nothing to pass. */
static bool pass_output(struct relay *relay)
{
    unsigned char bytes[CHUNK_BYTES];
    ssize_t got = relay->ours >= 0 ? read(relay->ours, bytes, sizeof bytes) : 0;

    if (got <= 0)
        return false;
    for (ssize_t i = 0; i < got; i++) {
        relay->wrote_text |= bytes[i] > ' ';
        relay->wrote_lines |= relay->wrote_text && bytes[i] == '\n';
    }
    buf_add(&relay->ui->out, bytes, (size_t)got);
    ui_flush(relay->ui);
    relay->stirred_at_ms = clock_steady_ms();
    /* A receiver says nothing while all goes well. */
    if (relay->kind == RELAY_TRANSFER)
        relay->ui->key_at_ms = relay->stirred_at_ms;
    return true;
}

/* What the program has no room for is dropped, as by any terminal. */
static void pass_input(struct relay *relay, const char *bytes, size_t len)
{
    bool keys = relay->kind == RELAY_TERMINAL;
    struct buf passed = {0};

    for (size_t i = 0; i < len && relay->cancel_keys < CANCEL_KEYS; i++) {
        bool ends_enter = relay->after_cr && (bytes[i] == '\n' || bytes[i] == '\0');

        relay->after_cr = bytes[i] == '\r';
        relay->cancel_keys = bytes[i] == CONTROL_X ? relay->cancel_keys + 1 : 0;
        if (keys && bytes[i] == DELETE)
            buf_add_char(&passed, '\b');
        else if (keys && bytes[i] == '\n' && !ends_enter)
            buf_add_char(&passed, '\r');
        else if (!keys || !ends_enter)
            buf_add_char(&passed, bytes[i]);
    }
    relay->ui->key_at_ms = clock_steady_ms();
    if (passed.len > 0 && relay->ours >= 0 && write(relay->ours, passed.data, passed.len) > 0)
        relay->wrote_text = relay->wrote_lines = false;
    buf_free(&passed);
}

static void pass_typed_ahead(struct relay *relay)
{
    struct key key;

    while (keys_next(relay->ui->keys, &key)) {
        if (relay->kind != RELAY_TERMINAL)
            continue;
        if (key.kind == KEY_ENTER)
            pass_input(relay, "\n", 1);
        else if (key.kind == KEY_CHAR && key.rune < DELETE)
            pass_input(relay, &(char){(char)key.rune}, 1);
    }
}

static void take_news(const struct relay *relay)
{
    const struct ui_source *source = &relay->ui->source;
    struct epoll_event ready[2];
    bool woken = false;

    for (int i = epoll_wait(relay->watch, ready, 2, 0); i-- > 0;)
        woken |= ready[i].data.fd != relay->ours;
    if (woken || clock_steady_ms() >= source->due_ms)
        relay->ui->changes += source->take(source->context, woken);
    /* The bell of a message would land in the middle of the program's output. */
    buf_cut(&relay->ui->out, 0);
}

static bool is_hung(struct relay *relay, int64_t now_ms)
{
    int unread = 0;

    if (relay->kind != RELAY_TERMINAL || ioctl(relay->theirs, FIONREAD, &unread) != 0 || !unread)
        relay->stirred_at_ms = now_ms;
    return now_ms - relay->stirred_at_ms >= ui_sooner(HUNG_MS, relay->ui->limits.idle_ms / 2);
}

static enum relay_end check_visit(const struct ui *ui)
{
    int64_t now_ms = clock_steady_ms();

    if (ui->leaving || now_ms >= ui->limits.leave_at_ms)
        return RELAY_VISIT_OVER;
    if (ui->detour.wanted)
        return RELAY_CALLED_AWAY;
    return now_ms - ui->key_at_ms >= ui->limits.idle_ms ? RELAY_IDLE : RELAY_RUNNING;
}

static enum relay_end check_program(struct relay *relay)
{
    if (relay->cancel_keys >= CANCEL_KEYS)
        return RELAY_CANCELLED;
    if (child_has_ended(relay->child, 0))
        return RELAY_EXITED;
    return is_hung(relay, clock_steady_ms()) ? RELAY_HUNG : RELAY_RUNNING;
}

/* Waits a moment for either side, and passes on what has come. True if the caller sent anything. */
static bool step(struct relay *relay)
{
    struct ui *ui = relay->ui;
    char bytes[CHUNK_BYTES];
    size_t count;
    enum line_event event = line_read(ui->line, bytes, sizeof bytes, STEP_MS, &count);

    if (event == LINE_DATA)
        pass_input(relay, bytes, count);
    else if (event == LINE_GONE)
        ui->leaving = LEAVING_LINE_GONE;
    else if (event == LINE_RESIZED &&
             line_size(ui->line, &ui->terminal.columns, &ui->terminal.rows))
        pass_size(relay);
    pass_output(relay);
    take_news(relay);
    return event == LINE_DATA;
}

static enum relay_end pump(struct relay *relay, int *code)
{
    enum relay_end end;

    relay->stirred_at_ms = clock_steady_ms();
    pass_typed_ahead(relay);
    while ((end = check_visit(relay->ui)) == RELAY_RUNNING &&
           (end = check_program(relay)) == RELAY_RUNNING)
        step(relay);
    *code = child_finish(relay->child, GRACE_MS);
    for (int i = 0; end == RELAY_EXITED && i < LAST_CHUNKS; i++) {
        if (check_visit(relay->ui) == RELAY_VISIT_OVER || !pass_output(relay))
            break;
    }
    close(relay->ours);
    relay->ours = -1;
    return end;
}

/* What is still on its way, such as a receiver's last frames, must not be taken for keys. */
static void wait_for_quiet(struct relay *relay)
{
    int64_t give_up_ms = clock_steady_ms() + LONGEST_NOISE_MS;

    relay->ui->key_at_ms = clock_steady_ms();
    while (!relay->ui->leaving &&
           clock_steady_ms() < ui_sooner(give_up_ms, relay->ui->key_at_ms + QUIET_MS))
        step(relay);
}

/* For lines that the next frame would wipe out unread. */
static void wait_for_key(struct relay *relay)
{
    buf_add_text(&relay->ui->out, CSI "0m\r\nPress a key to return to ZCHESS. ");
    ui_flush(relay->ui);
    while (check_visit(relay->ui) == RELAY_RUNNING && !step(relay))
        continue;
}

/* A program that crashed has left its modes set. */
static void reset_modes(struct ui *ui)
{
    if (!ui_scrolls(ui))
        buf_add_text(&ui->out,
                     CSI "0m" CSI "r" CSI "?25h" CSI "?1000l" CSI "?1006l" CSI "2J" CSI "H");
    if (ui->kind == TERM_UTF8)
        buf_add_text(&ui->out, "\x0f\x1b(B" CSI "?1l" CSI "?7h" CSI "?1002l" CSI "?1003l");
    buf_add_text(&ui->out, "\r\n");
}

static void take_line_back(struct relay *relay, enum relay_end end, int code)
{
    struct ui *ui = relay->ui;
    bool transfer = relay->kind == RELAY_TRANSFER;

    /* ZMODEM's way to tell a receiver to stop waiting. */
    for (int i = 0; transfer && (end != RELAY_EXITED || code != 0) && i < 20; i++)
        buf_add_char(&ui->out, i < 10 ? CONTROL_X : '\b');
    ui_flush(ui);
    if (transfer || end == RELAY_CANCELLED)
        wait_for_quiet(relay);
    else if (end == RELAY_EXITED && relay->wrote_lines && !ui_scrolls(ui))
        wait_for_key(relay);
    reset_modes(ui);
    ui->key_at_ms = clock_steady_ms();
    ui_set_terminal(ui, ui->terminal);
}

enum relay_end relay_run(struct visit *visit, struct relay_job *job)
{
    struct ui *ui = visit->ui;
    struct relay relay = {.visit = visit, .ui = ui, .kind = job->kind, .ours = -1, .theirs = -1};
    enum relay_end end = RELAY_NOT_STARTED;

    if (start(&relay, job) == STATUS_OK) {
        ui_release(ui);
        if (job->greeting)
            scroll_print(&ui->scroll, "", job->greeting, "", &ui->out);
        ui_flush(ui);
        line_wake_on(ui->line, relay.watch);
        end = pump(&relay, &job->code);
        take_line_back(&relay, end, job->code);
        line_wake_on(ui->line, wake_source(&relay));
    }
    close_ends(&relay);
    return end;
}

void relay_explain(struct visit *visit, const struct relay_job *job, enum relay_end end,
                   const char *name)
{
    struct ui *ui = visit->ui;
    char cause[sizeof job->fault.text] = "";

    if (end == RELAY_NOT_STARTED) {
        text_copy(cause, sizeof cause, job->fault.text);
        ui_refuse(ui, "%s cannot be started. Please tell the sysop.", name);
    } else if (end == RELAY_EXITED && job->code != 0 && job->code != -SIGINT) {
        if (job->code > 0)
            text_format(cause, sizeof cause, "exit code %d", job->code);
        else
            text_copy(cause, sizeof cause, strsignal(-job->code));
        ui_refuse(ui, "%s ended with an error (%s).", name, cause);
    } else if (end == RELAY_HUNG) {
        text_copy(cause, sizeof cause, "stopped answering");
        ui_refuse(ui, "%s stopped answering, and was closed.", name);
    } else if (end == RELAY_IDLE) {
        ui_refuse(ui, "%s was closed, as you were idle too long.", name);
    } else if (end == RELAY_CANCELLED || end == RELAY_CALLED_AWAY) {
        ui_tell(ui, "%s was stopped.", name);
    }
    if (*cause)
        log_write(visit->options->home_path, visit_name(visit), "%s: %s", name, cause);
}
