/* The stand-in host: its relay thread and the program that it runs. */
#include "standin_parts.h"
#include "unit.h"
#include "zchess/base/memory.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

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

void standin_write_input(struct standin *host)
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

bool standin_relay_once(struct standin *host)
{
    bool was_output;

    link_accept(&host->link);
    was_output = read_output(host);
    standin_write_input(host);
    return was_output;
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
        standin_relay_once(host);
        eventfd_write(host->wake_test, 1);
    }
    pthread_mutex_unlock(&host->lock);
    return NULL;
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
    while (standin_relay_once(host))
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

void standin_give_up(struct standin *host, const char *problem, const char *subject)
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

void standin_check_sanitizers(struct standin *host)
{
    if (host->ended && !host->status_seen && host->status == STANDIN_SANITIZER_STATUS)
        standin_give_up(host, "A sanitizer stopped the program.", "");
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
    standin_check_sanitizers(host);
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
