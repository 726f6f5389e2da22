/* Waiting for the stand-in's program, and giving it input. */
#include "standin_parts.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/base/text.h"

#include <poll.h>
#include <signal.h>
#include <string.h>

enum {
    RECHECK_MS = 2,   /* for what raises no event: an exit, a program falling asleep */
    SETTLE_MS = 3000, /* a program that is busy for longer is not waited for */
};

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
            standin_give_up(host, problem, subject);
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

size_t standin_read_so_far(struct standin *host)
{
    size_t len;

    lock(host);
    standin_relay_once(host);
    len = host->output.len;
    unlock_and_wake(host);
    return len;
}

/* A program has written all it means to when it sleeps although its output has been read. */
static void settle(struct standin *host)
{
    int64_t deadline_ms = clock_steady_ms() + SETTLE_MS;

    while (standin_is_running(host) && clock_steady_ms() < deadline_ms) {
        size_t before = standin_read_so_far(host);

        if (!is_asleep(host->pid))
            poll(NULL, 0, 1);
        else if (standin_read_so_far(host) == before)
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
    standin_check_sanitizers(host);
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
    standin_write_input(host);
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
        standin_give_up(host, "The program has not asked for mouse reports.", "");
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
        standin_give_up(host, "There is no program to signal.", "");
}

void standin_hang_up(struct standin *host)
{
    lock(host);
    standin_relay_once(host);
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
