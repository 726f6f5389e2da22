#include "standin.h"

#include "standin_emulation.h"
#include "standin_link.h"
#include "unit.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/eventfd.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    RECHECK_MS = 2,   /* for what raises no event: an exit, a program falling asleep */
    SETTLE_MS = 3000, /* a program that is busy for longer is not waited for */
};

struct standin {
    /* The test's thread alone uses these. */
    pthread_t relay;
    pid_t pid; /* 0 before the start */
    bool ended;
    bool status_seen;
    int status;
    size_t mark;
    struct buf screen_copy, output_copy, errors_copy;

    int wake_relay, wake_test; /* eventfds */

    /* `lock` guards the rest. No test is failed while it is held. */
    pthread_mutex_t lock;
    struct link link;
    struct emulation *terminal;
    struct buf output;
    struct buf input; /* still to be sent */
    bool stalled;
    bool closing;
};

/* Relaying */

static bool read_output(struct standin *host)
{
    char bytes[4096];
    ssize_t got;

    if (host->stalled || host->link.from_program < 0)
        return false;
    got = read(host->link.from_program, bytes, sizeof bytes);
    if (got <= 0) {
        if (got == 0 || (errno != EAGAIN && errno != EINTR))
            link_end_output(&host->link);
        return false;
    }
    buf_add(&host->output, bytes, (size_t)got);
    emulation_receive(host->terminal, bytes, (size_t)got);
    return true;
}

static void write_input(struct standin *host)
{
    struct buf *input = &host->input;
    ssize_t sent;
    size_t done;

    if (input->len == 0 || host->link.listener >= 0)
        return;
    sent = write(host->link.to_program, input->data, input->len);
    if (sent < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    /* What is typed at a closed line is lost. */
    done = sent < 0 ? input->len : (size_t)sent;
    memmove(input->data, input->data + done, input->len - done);
    buf_cut(input, input->len - done);
}

/* With the lock held; never waits. True if there was output. */
static bool relay_once(struct standin *host)
{
    bool was_output;

    link_accept(&host->link);
    was_output = read_output(host);
    write_input(host);
    return was_output;
}

static void clear_wake(int fd)
{
    eventfd_t count;

    eventfd_read(fd, &count);
}

static void *relay(void *context)
{
    struct standin *host = context;

    pthread_mutex_lock(&host->lock);
    while (!host->closing) {
        struct pollfd watched[] = {
            {host->wake_relay, POLLIN, 0},
            {host->link.listener, POLLIN, 0},
            {host->stalled ? -1 : host->link.from_program, POLLIN, 0},
            {host->input.len ? host->link.to_program : -1, POLLOUT, 0},
        };

        pthread_mutex_unlock(&host->lock);
        poll(watched, COUNT_OF(watched), -1);
        clear_wake(host->wake_relay);
        pthread_mutex_lock(&host->lock);
        relay_once(host);
        eventfd_write(host->wake_test, 1);
    }
    pthread_mutex_unlock(&host->lock);
    return NULL;
}

static void lock(struct standin *host)
{
    pthread_mutex_lock(&host->lock);
}

static void unlock(struct standin *host)
{
    pthread_mutex_unlock(&host->lock);
}

/* After a change to what the relay should watch. */
static void unlock_and_wake(struct standin *host)
{
    unlock(host);
    eventfd_write(host->wake_relay, 1);
}

/* The process */

/* Notices an exit, and then reads all that the program left. */
static void reap(struct standin *host, int flags)
{
    int status;

    if (host->pid <= 0 || host->ended || waitpid(host->pid, &status, flags) != host->pid)
        return;
    host->ended = true;
    host->status = WIFEXITED(status) ? WEXITSTATUS(status) : STANDIN_SIGNALLED + WTERMSIG(status);
    lock(host);
    host->stalled = false;
    while (relay_once(host))
        continue;
    unlock_and_wake(host);
}

static void stop(struct standin *host)
{
    if (!standin_is_running(host))
        return;
    /* The group is the program's own, once it has got as far as making it. */
    kill(-host->pid, SIGKILL);
    kill(host->pid, SIGKILL);
    reap(host, 0);
}

static void give_up(struct standin *host, const char *problem, const char *subject)
{
    fflush(stdout);
    fprintf(stderr, "%s%s\n", problem, subject);
    if (!standin_is_running(host) && host->ended)
        fprintf(stderr, "The program has ended with status %d.\n", host->status);
    fprintf(stderr, "--- screen\n%s", standin_screen(host));
    fprintf(stderr, "--- stderr\n%s---\n", standin_errors(host));
    stop(host);
    host->status_seen = true;
    fail();
}

static void check_sanitizers(struct standin *host)
{
    if (host->ended && !host->status_seen && host->status == STANDIN_SANITIZER_STATUS)
        give_up(host, "A sanitizer stopped the program.", "");
    host->status_seen = host->ended;
}

struct standin *standin_new(const struct standin_options *options)
{
    struct standin_options chosen = options ? *options : (struct standin_options){0};
    struct standin *host = memory_new(1, sizeof *host);

    chosen.columns = chosen.columns ? chosen.columns : 80;
    chosen.rows = chosen.rows ? chosen.rows : 24;
    signal(SIGPIPE, SIG_IGN);
    link_open(&host->link, &chosen);
    host->terminal = emulation_new(&chosen, &host->input);
    host->wake_relay = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    host->wake_test = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    assert_true(host->wake_relay >= 0 && host->wake_test >= 0);
    pthread_mutex_init(&host->lock, NULL);
    assert_int_equal(pthread_create(&host->relay, NULL, relay, host), 0);
    return host;
}

int standin_handle(const struct standin *host)
{
    assert_true(host->link.handle >= 0);
    return host->link.handle;
}

const char *standin_port(const struct standin *host)
{
    assert_true(host->link.kind == STANDIN_LISTENER);
    return host->link.port;
}

void standin_start(struct standin *host, const char *const *args)
{
    assert_true(host->pid == 0);
    host->pid = link_start(&host->link, args);
    assert_true(host->pid > 0);
}

void standin_free(struct standin *host)
{
    if (!host)
        return;
    stop(host);
    check_sanitizers(host);
    lock(host);
    host->closing = true;
    unlock_and_wake(host);
    pthread_join(host->relay, NULL);
    pthread_mutex_destroy(&host->lock);
    close(host->wake_relay);
    close(host->wake_test);
    emulation_free(host->terminal);
    link_free(&host->link);
    buf_free(&host->input);
    buf_free(&host->output);
    buf_free(&host->screen_copy);
    buf_free(&host->output_copy);
    buf_free(&host->errors_copy);
    free(host);
}

bool standin_is_running(struct standin *host)
{
    reap(host, WNOHANG);
    return host->pid > 0 && !host->ended;
}

/* Waiting */

static void await_news(struct standin *host)
{
    poll(&(struct pollfd){host->wake_test, POLLIN, 0}, 1, RECHECK_MS);
    clear_wake(host->wake_test);
}

static void await(struct standin *host, bool (*holds)(struct standin *host, void *context),
                  void *context, const char *problem, const char *subject)
{
    int64_t deadline_ms = clock_steady_ms() + STANDIN_DEADLINE_MS;

    for (;;) {
        bool running = standin_is_running(host);

        if (holds(host, context))
            return;
        if (!running || clock_steady_ms() > deadline_ms) {
            give_up(host, problem, subject);
            return;
        }
        await_news(host);
    }
}

static bool is_asleep(pid_t pid)
{
    struct buf stat = {0};
    struct fault fault;
    char path[40];
    const char *name_end;
    bool asleep;

    file_read(text_format(path, sizeof path, "/proc/%d/stat", pid), SIZE_MAX, &stat, &fault);
    name_end = strrchr(buf_text(&stat), ')');
    asleep = name_end && (strncmp(name_end, ") S", 3) == 0 || strncmp(name_end, ") T", 3) == 0);
    buf_free(&stat);
    return asleep;
}

static size_t read_so_far(struct standin *host)
{
    size_t len;

    lock(host);
    relay_once(host);
    len = host->output.len;
    unlock_and_wake(host);
    return len;
}

/* A program has written all it means to when it sleeps although its output has been read. */
static void settle(struct standin *host)
{
    int64_t deadline_ms = clock_steady_ms() + SETTLE_MS;

    while (standin_is_running(host) && clock_steady_ms() < deadline_ms) {
        size_t before = read_so_far(host);

        if (!is_asleep(host->pid))
            poll(NULL, 0, 1);
        else if (read_so_far(host) == before)
            return;
    }
}

static bool shows(struct standin *host, void *text)
{
    return standin_shows(host, text);
}

/* Text is also missing for a moment in the middle of a redraw. */
static bool lacks(struct standin *host, void *text)
{
    if (standin_shows(host, text))
        return false;
    settle(host);
    return !standin_shows(host, text);
}

static bool has_sent(struct standin *host, void *text)
{
    size_t len;
    bool found;

    lock(host);
    len = host->output.len - host->mark;
    found = len > 0 && memmem(host->output.data + host->mark, len, text, strlen(text));
    unlock(host);
    return found;
}

void standin_wait_for(struct standin *host, const char *text)
{
    await(host, shows, (void *)text, "The screen never showed: ", text);
    settle(host);
}

void standin_wait_gone(struct standin *host, const char *text)
{
    await(host, lacks, (void *)text, "The screen still shows: ", text);
}

void standin_wait_output(struct standin *host, const char *text)
{
    await(host, has_sent, (void *)text, "The program never sent: ", text);
    settle(host);
}

void standin_wait_until(struct standin *host, bool (*holds)(struct standin *host, void *context),
                        void *context, const char *what)
{
    await(host, holds, context, "Waited in vain for: ", what);
    settle(host);
}

static bool has_ended(struct standin *host, void *unused)
{
    (void)unused;
    return host->ended;
}

int standin_wait_exit(struct standin *host)
{
    await(host, has_ended, NULL, "The program did not end.", "");
    check_sanitizers(host);
    return host->status;
}

/* Input */

static bool has_taken_input(struct standin *host, void *unused)
{
    bool taken;

    (void)unused;
    lock(host);
    taken = host->input.len == 0 && host->link.listener < 0;
    unlock(host);
    return taken || !standin_is_running(host);
}

/* Input is on its way before the test goes on, so that a hang-up cannot overtake it. */
static void unlock_and_send(struct standin *host)
{
    write_input(host);
    unlock_and_wake(host);
    await(host, has_taken_input, NULL, "The program does not take its input.", "");
}

void standin_type(struct standin *host, const char *text)
{
    lock(host);
    emulation_type(host->terminal, text);
    unlock_and_send(host);
}

void standin_send(struct standin *host, const void *bytes, size_t len)
{
    lock(host);
    buf_add(&host->input, bytes, len);
    unlock_and_send(host);
}

void standin_click(struct standin *host, int x, int y)
{
    bool reported;

    lock(host);
    reported = emulation_click(host->terminal, x, y);
    unlock_and_send(host);
    if (!reported)
        give_up(host, "The program has not asked for mouse reports.", "");
}

void standin_resize(struct standin *host, int columns, int rows)
{
    lock(host);
    emulation_resize(host->terminal, columns, rows);
    link_resize(&host->link, columns, rows);
    unlock_and_send(host);
}

void standin_signal(struct standin *host, int signal)
{
    if (standin_is_running(host))
        kill(host->pid, signal);
    else
        give_up(host, "There is no program to signal.", "");
}

void standin_hang_up(struct standin *host)
{
    lock(host);
    relay_once(host);
    link_hang_up(&host->link);
    unlock_and_wake(host);
}

void standin_end_input(struct standin *host)
{
    await(host, has_taken_input, NULL, "The program does not take its input.", "");
    lock(host);
    link_end_input(&host->link);
    unlock_and_wake(host);
}

void standin_stall(struct standin *host)
{
    lock(host);
    host->stalled = true;
    unlock_and_wake(host);
}

/* Looking */

const char *standin_screen(struct standin *host)
{
    buf_free(&host->screen_copy);
    lock(host);
    emulation_add_screen(host->terminal, &host->screen_copy);
    unlock(host);
    return buf_text(&host->screen_copy);
}

bool standin_shows(struct standin *host, const char *text)
{
    struct buf screen = {0};
    bool found;
    int x, y;

    lock(host);
    emulation_add_screen(host->terminal, &screen);
    /* Only the second search sees the blanks at the end of a row, as after a prompt. */
    found = strstr(buf_text(&screen), text) || emulation_find(host->terminal, text, &x, &y);
    unlock(host);
    buf_free(&screen);
    return found;
}

bool standin_find(struct standin *host, const char *text, int *x, int *y)
{
    bool found;

    lock(host);
    found = emulation_find(host->terminal, text, x, y);
    unlock(host);
    return found;
}

struct standin_cell standin_cell(struct standin *host, int x, int y)
{
    struct standin_cell cell = {0};
    bool on_screen;

    lock(host);
    on_screen = emulation_cell(host->terminal, x, y, &cell);
    unlock(host);
    if (!on_screen)
        give_up(host, "That cell is off the screen.", "");
    return cell;
}

void standin_cursor(struct standin *host, int *x, int *y)
{
    lock(host);
    emulation_cursor(host->terminal, x, y);
    unlock(host);
}

void standin_mark(struct standin *host)
{
    host->mark = read_so_far(host);
}

const char *standin_output(struct standin *host)
{
    buf_free(&host->output_copy);
    lock(host);
    buf_add(&host->output_copy, buf_text(&host->output) + host->mark,
            host->output.len - host->mark);
    unlock(host);
    return buf_text(&host->output_copy);
}

size_t standin_output_count(struct standin *host)
{
    return read_so_far(host) - host->mark;
}

const char *standin_errors(struct standin *host)
{
    struct buf *copy = &host->errors_copy;
    char bytes[4096];
    ssize_t got;

    buf_free(copy);
    while ((got = pread(host->link.errors, bytes, sizeof bytes, (off_t)copy->len)) > 0)
        buf_add(copy, bytes, (size_t)got);
    return buf_text(copy);
}

bool standin_terminal_restored(struct standin *host)
{
    return link_modes_unchanged(&host->link);
}
