#include "zchess/host/line.h"

#include "channel.h"
#include "signals.h"
#include "telnet_layer.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <assert.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum {
    DRAIN_STEP_MS = 2, /* the kernel has no event for "all sent" */
    RETRY_MS = 250,    /* nor does it always report a little room */
};

struct line {
    struct channel channel;
    struct signals signals;
    struct telnet_layer telnet; /* zeroed without telnet */
    int wake_fd;
    int stall_ms;
    int64_t patience_ms; /* what is left of LINE_LAST_WORDS_MS */
    int64_t written_at_ms;
    bool resized;
    bool woken; /* during the last wait */
    bool written;
    char gone[80];
    char description[80];
};

static void end_visit(struct line *line, const char *reason)
{
    if (!*line->gone)
        text_copy(line->gone, sizeof line->gone, reason);
}

/* After a failed read or write: ends the visit unless the call is worth repeating. */
static bool may_retry(struct line *line)
{
    if (errno == EAGAIN || errno == EINTR)
        return true;
    if (errno == EIO || errno == EPIPE || errno == ECONNRESET)
        end_visit(line, "hang-up");
    else
        end_visit(line, strerror(errno));
    return false;
}

static void take_signals(struct line *line)
{
    const char *ending = signals_take(&line->signals, &line->resized);

    if (ending)
        end_visit(line, ending);
}

/* Waits for `events` on `fd`, a signal or the timeout, and returns what happened on `fd`. A wake-up
 * ends only a wait for input. */
static int await(struct line *line, int fd, short events, int64_t timeout_ms)
{
    struct pollfd watched[] = {{fd, events, 0},
                               {line->signals.fd, POLLIN, 0},
                               {events == POLLIN ? line->wake_fd : -1, POLLIN, 0}};

    if (poll(watched, COUNT_OF(watched), (int)timeout_ms) < 0)
        may_retry(line);
    if (watched[1].revents)
        take_signals(line);
    line->woken = watched[2].revents;
    return watched[0].revents;
}

/* One wait of at most `step_ms` on the output. False when time has run out: at `deadline_ms` on a
 * live line, and with the patience on one that is gone. */
static bool await_output(struct line *line, short events, int64_t step_ms, int64_t deadline_ms)
{
    bool gone = *line->gone;
    int64_t start_ms = clock_steady_ms();
    int64_t left_ms = gone ? line->patience_ms : deadline_ms - start_ms;
    int happened;

    if (left_ms <= 0)
        return false;
    happened = await(line, line->channel.out, events, left_ms < step_ms ? left_ms : step_ms);
    if (gone)
        line->patience_ms -= clock_steady_ms() - start_ms;
    if (!(happened & (POLLHUP | POLLERR | POLLNVAL)))
        return true;
    end_visit(line, "hang-up");
    return false;
}

static bool send_all(struct line *line, const char *bytes, size_t len)
{
    int64_t progress_ms = clock_steady_ms();

    while (len > 0) {
        ssize_t sent = channel_write(&line->channel, bytes, len);

        if (sent > 0) {
            bytes += sent;
            len -= (size_t)sent;
            line->written = true;
            line->written_at_ms = progress_ms = clock_steady_ms();
        } else if (sent < 0 && !may_retry(line)) {
            return false;
        } else if (!await_output(line, POLLOUT, RETRY_MS, progress_ms + line->stall_ms)) {
            end_visit(line, "output stalled");
            return false;
        }
    }
    return true;
}

static bool send_telnet(struct line *line)
{
    struct buf *queue = &line->telnet.to_send;
    bool sent = send_all(line, queue->data, queue->len);

    buf_free(queue);
    return sent;
}

bool line_write(struct line *line, const void *bytes, size_t len)
{
    if (!line->telnet.protocol || len == 0)
        return send_all(line, bytes, len);
    telnet_layer_encode(&line->telnet, bytes, len);
    return send_telnet(line);
}

static size_t receive_raw(struct line *line, void *bytes, size_t size)
{
    ssize_t got = channel_read(&line->channel, bytes, size);

    if (got > 0)
        return (size_t)got;
    if (got == 0)
        end_visit(line, line->channel.terminal ? "hang-up" : "end of input");
    else
        may_retry(line);
    return 0;
}

/* May give 0 on a live line. Decoding never adds bytes, so the result fits where the input did. */
static size_t receive(struct line *line, void *bytes, size_t size)
{
    struct telnet_layer *telnet = &line->telnet;
    size_t count = receive_raw(line, bytes, size);

    if (!telnet->protocol)
        return count;
    telnet_layer_decode(telnet, bytes, count);
    assert(telnet->typed.len <= count);
    count = telnet->typed.len;
    memcpy(bytes, buf_text(&telnet->typed), count);
    buf_free(&telnet->typed);
    line->resized |= telnet->resized;
    telnet->resized = false;
    if (telnet->broken)
        end_visit(line, "telnet protocol error");
    send_telnet(line);
    return count;
}

void line_wake_on(struct line *line, int fd)
{
    line->wake_fd = fd;
}

enum line_event line_read(struct line *line, void *bytes, size_t size, int timeout_ms,
                          size_t *count)
{
    int64_t deadline_ms = clock_steady_ms() + timeout_ms;
    int64_t left_ms = timeout_ms;

    assert(size > 0);
    *count = 0;
    for (bool expired = false; !*line->gone;) {
        if (line->resized) {
            line->resized = false;
            return LINE_RESIZED;
        }
        if (expired)
            return LINE_TIMEOUT;
        if (await(line, line->channel.in, POLLIN, left_ms) && !*line->gone)
            *count = receive(line, bytes, size);
        if (*count > 0)
            return LINE_DATA;
        if (line->woken)
            return LINE_WOKEN;
        if (timeout_ms >= 0) {
            left_ms = deadline_ms - clock_steady_ms();
            expired = left_ms <= 0;
        }
    }
    return LINE_GONE;
}

enum status line_open(const struct line_options *options, struct line **out, struct fault *fault)
{
    struct line *line = memory_new(1, sizeof *line);
    /* The channel comes first, or the signals' descriptor could take a closed stdin's number. */
    enum status status = channel_open(options, &line->channel, fault);

    if (status == STATUS_OK) {
        status = signals_open(&line->signals, fault);
        if (status != STATUS_OK)
            channel_close(&line->channel);
    }
    if (status != STATUS_OK) {
        free(line);
        return status;
    }
    line->stall_ms = options->stall_ms > 0 ? options->stall_ms : LINE_STALL_MS;
    line->wake_fd = -1;
    line->patience_ms = LINE_LAST_WORDS_MS;
    text_format(line->description, sizeof line->description, "%s%s", line->channel.description,
                options->telnet ? ", telnet" : "");
    if (options->telnet) {
        telnet_layer_open(&line->telnet);
        send_telnet(line);
    }
    *out = line;
    return STATUS_OK;
}

void line_linger(struct line *line)
{
    int64_t deadline_ms = line->written_at_ms + LINE_LINGER_MS;

    while (line->written) {
        int64_t left_ms = deadline_ms - clock_steady_ms();

        if (left_ms <= 0 || !await_output(line, 0, left_ms, deadline_ms))
            break;
    }
}

void line_close(struct line *line)
{
    int64_t deadline_ms = clock_steady_ms() + LINE_DRAIN_MS;

    if (!line)
        return;
    while (line->written && channel_is_sending(&line->channel) &&
           await_output(line, 0, DRAIN_STEP_MS, deadline_ms))
        continue;
    channel_close(&line->channel);
    take_signals(line);
    signals_close(&line->signals, !*line->gone);
    telnet_layer_close(&line->telnet);
    free(line);
}

const char *line_gone_reason(const struct line *line)
{
    return *line->gone ? line->gone : NULL;
}

const char *line_description(const struct line *line)
{
    return line->description;
}

bool line_is_terminal(const struct line *line)
{
    return line->channel.terminal;
}

bool line_size(const struct line *line, int *columns, int *rows)
{
    int width = line->telnet.columns;
    int height = line->telnet.rows;

    if (width == 0 && !channel_size(&line->channel, &width, &height))
        return false;
    *columns = width < LINE_MAX_CELLS ? width : LINE_MAX_CELLS;
    *rows = height < LINE_MAX_CELLS ? height : LINE_MAX_CELLS;
    return true;
}

const char *line_terminal_type(const struct line *line)
{
    return line->telnet.type;
}
