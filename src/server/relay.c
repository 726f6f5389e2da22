#include "relay.h"

#include "launch.h"
#include "zchess/base/child.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    READ_BYTES = 8192,
    MILLI = 1000,
    DOOR_GRACE_MS = 30000, /* longer than a door waits for the writer lock */
};

/* Mouse reports off, plain colours, the cursor shown and the ordinary screen. */
#define TERMINAL_RESET "\x1B[?1000l\x1B[?1006l\x1B[0m\x1B[?25h\x1B[?1049l"
#define SAVED " Every move made is saved.\r\n"

static const char *const last_words[] = {
    [RELAY_LEFT] = "",
    [RELAY_STOPPED] = "\r\nThe server is shutting down. Goodbye." SAVED,
    [RELAY_CRASHED] = TERMINAL_RESET "\r\nSorry, the door has failed. Please call again." SAVED,
};

const char *relay_open(struct relay *relay, const struct connection *connection,
                       const struct door_request *request)
{
    struct fault fault;

    *relay = (struct relay){.connection = connection,
                            .ending = RELAY_LEFT,
                            .allowance = (int64_t)RELAY_INPUT_BURST * MILLI,
                            .allowance_at_ms = clock_steady_ms()};
    if (launch_door(connection, request, relay, &fault) != STATUS_OK) {
        connection_log(connection, "%s", fault.text);
        return "The server cannot open the door just now. Please call again later.";
    }
    alarm(0); /* the door keeps the time to log in from here on */
    return NULL;
}

/* Whether the door ended by itself or as it was told to, and not by a fault. */
static bool finish_door(struct relay *relay)
{
    int code = child_finish(relay->door, DOOR_GRACE_MS);

    relay->door = 0;
    /* One that has only just started dies of these signals. */
    if ((code >= 0 && code <= STATUS_SYSTEM) || code == -SIGTERM || code == -SIGHUP)
        return true;
    connection_log(relay->connection, "the door crashed with %s %d", code < 0 ? "signal" : "status",
                   abs(code));
    return false;
}

void relay_close(struct relay *relay)
{
    if (relay_patience_ms(relay) == 0)
        connection_log(relay->connection, "hung up: no output was taken for stall_seconds");
    close(relay->fd);
    if (relay->proof_fd >= 0)
        close(relay->proof_fd);
    if (relay->door)
        finish_door(relay);
    buf_free(&relay->input);
    buf_free(&relay->output);
}

void relay_stop(struct relay *relay)
{
    if (relay->door && relay->ending == RELAY_LEFT) {
        relay->ending = RELAY_STOPPED;
        kill(relay->door, SIGTERM);
    }
}

/* The process has only this call, so by resting it leaves the rest of a paste with the sender. */
static void rest(const struct relay *relay, int64_t rest_ms)
{
    struct pollfd ends[] = {{relay->connection->socket, POLLRDHUP, 0},
                            {relay->connection->stop_fd, POLLIN, 0}};

    poll(ends, COUNT_OF(ends), (int)rest_ms);
}

void relay_count_input(struct relay *relay, size_t len)
{
    const int64_t most = (int64_t)RELAY_INPUT_BURST * MILLI;
    int64_t now_ms = clock_steady_ms();
    int64_t earned = relay->allowance + (now_ms - relay->allowance_at_ms) * RELAY_INPUT_RATE;

    relay->allowance = (earned < most ? earned : most) - (int64_t)len * MILLI;
    relay->allowance_at_ms = now_ms;
    if (relay->allowance < 0)
        rest(relay, -relay->allowance / RELAY_INPUT_RATE);
}

static void drop_start(struct buf *buf, size_t len)
{
    if (len == 0)
        return;
    memmove(buf->data, buf->data + len, buf->len - len);
    buf_cut(buf, buf->len - len);
}

static void give_input(struct relay *relay)
{
    ssize_t sent = relay->input.len ? write(relay->fd, relay->input.data, relay->input.len) : 0;

    if (sent >= 0 || errno != EAGAIN)
        drop_start(&relay->input, sent >= 0 ? (size_t)sent : relay->input.len);
}

void relay_type(struct relay *relay, const void *bytes, size_t len)
{
    relay_count_input(relay, len);
    if (relay->door && relay->ending == RELAY_LEFT && relay->input.len < RELAY_INPUT_MOST) {
        buf_add(&relay->input, bytes, len);
        give_input(relay);
    }
}

void relay_resize(struct relay *relay, int columns, int rows)
{
    launch_set_size(relay->fd, columns, rows);
    if (relay->door)
        kill(relay->door, SIGWINCH);
}

short relay_events(const struct relay *relay)
{
    if (relay->end || relay->output.len >= RELAY_OUTPUT_MOST)
        return 0;
    return relay->input.len ? POLLIN | POLLOUT : POLLIN;
}

void relay_pump(struct relay *relay)
{
    char bytes[READ_BYTES];
    size_t room = RELAY_OUTPUT_MOST - relay->output.len;
    ssize_t got;

    if (!relay_events(relay))
        return;
    give_input(relay);
    got = read(relay->fd, bytes, room < sizeof bytes ? room : sizeof bytes);
    if (relay->output.len == 0)
        relay->progress_at_ms = clock_steady_ms();
    if (got > 0) {
        buf_add(&relay->output, bytes, (size_t)got);
    } else if (got == 0 || errno != EAGAIN) {
        relay->end = finish_door(relay) ? relay->ending : RELAY_CRASHED;
        buf_add_text(&relay->output, last_words[relay->end]);
    }
}

void relay_sent(struct relay *relay, size_t len)
{
    drop_start(&relay->output, len);
    if (len > 0)
        relay->progress_at_ms = clock_steady_ms();
}

int relay_patience_ms(const struct relay *relay)
{
    int64_t patience_ms = (int64_t)relay->connection->server->home.config.stall_seconds * MILLI;
    int64_t left_ms = relay->progress_at_ms + patience_ms - clock_steady_ms();

    if (relay->output.len == 0)
        return -1;
    return left_ms > 0 ? (int)left_ms : 0;
}

short relay_wait(struct relay *relay, struct pollfd socket)
{
    short door_events = relay_events(relay);
    bool may_stop = relay->door && relay->ending == RELAY_LEFT;
    struct pollfd watched[] = {socket,
                               {door_events ? relay->fd : -1, door_events, 0},
                               {may_stop ? relay->connection->stop_fd : -1, POLLIN, 0}};

    poll(watched, COUNT_OF(watched), relay_patience_ms(relay));
    if (watched[1].revents)
        relay_pump(relay);
    if (watched[2].revents)
        relay_stop(relay);
    return watched[0].revents;
}

bool relay_take_proof(struct relay *relay, char out[PROOF_BYTES])
{
    ssize_t got = recv(relay->proof_fd, out, PROOF_BYTES - 1, MSG_DONTWAIT);

    if (got > 0) {
        out[got] = '\0';
    } else if (relay->proof_fd >= 0 && (got == 0 || errno != EAGAIN)) {
        close(relay->proof_fd);
        relay->proof_fd = -1;
    }
    return got > 0;
}
