#include "relay.h"

#include "launch.h"
#include "zchess/base/clock.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    READ_BYTES = 8192,
    MILLI = 1000,
};

/* Mouse reports off, plain colours, the cursor shown and the ordinary screen. */
#define TERMINAL_RESET "\x1B[?1000l\x1B[?1006l\x1B[0m\x1B[?25h\x1B[?1049l"
#define SAVED " Every move made is saved.\r\n"

static const char *const last_words[] = {
    [RELAY_LEFT] = "",
    [RELAY_STOPPED] = "\r\nThe server is shutting down. Goodbye." SAVED,
    [RELAY_CRASHED] = TERMINAL_RESET "\r\nSorry, the door has failed. Please call again." SAVED,
    [RELAY_FLOODED] = "\r\nToo much input came too fast, so the call has ended." SAVED,
};

const char *relay_open(struct relay *relay, const struct connection *connection,
                       const struct door_request *request)
{
    *relay = (struct relay){.connection = connection,
                            .ending = RELAY_LEFT,
                            .allowance = (int64_t)RELAY_INPUT_BURST * MILLI,
                            .allowance_at_ms = clock_steady_ms()};
    relay->door = launch_door(connection, request, &relay->fd, &relay->proof_fd);
    if (relay->door < 0) {
        connection_log(connection, "cannot start a door: %s", strerror(errno));
        return "The server cannot open the door just now. Please call again later.";
    }
    alarm(0); /* the door keeps the time to log in from here on */
    return NULL;
}

/* Whether the door ended by itself, and not by a fault. */
static bool await_door(struct relay *relay)
{
    int status = 0;

    waitpid(relay->door, &status, 0);
    relay->door = 0;
    if (WIFEXITED(status) && WEXITSTATUS(status) <= STATUS_SYSTEM)
        return true;
    /* One that has only just started dies of these. */
    if (WIFSIGNALED(status) && (WTERMSIG(status) == SIGTERM || WTERMSIG(status) == SIGHUP))
        return true;
    connection_log(relay->connection, "the door crashed: %s",
                   WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it could not be run");
    return false;
}

void relay_close(struct relay *relay)
{
    if (relay_patience_ms(relay) == 0)
        connection_log(relay->connection, "hung up: no output was taken for stall_seconds");
    close(relay->fd);
    if (relay->proof_fd >= 0)
        close(relay->proof_fd);
    if (relay->door) {
        kill(relay->door, SIGHUP);
        await_door(relay);
    }
    buf_free(&relay->input);
    buf_free(&relay->output);
}

static void end_door(struct relay *relay, enum relay_end why)
{
    if (relay->door && relay->ending == RELAY_LEFT) {
        relay->ending = why;
        kill(relay->door, SIGTERM);
        if (why == RELAY_FLOODED)
            connection_log(relay->connection, "hung up: too much input");
    }
}

void relay_stop(struct relay *relay)
{
    end_door(relay, RELAY_STOPPED);
}

void relay_count_input(struct relay *relay, size_t len)
{
    const int64_t most = (int64_t)RELAY_INPUT_BURST * MILLI;
    int64_t now_ms = clock_steady_ms();
    int64_t earned = relay->allowance + (now_ms - relay->allowance_at_ms) * RELAY_INPUT_RATE;

    relay->allowance = (earned < most ? earned : most) - (int64_t)len * MILLI;
    relay->allowance_at_ms = now_ms;
    if (relay->allowance < 0 || relay->input.len > RELAY_INPUT_BURST)
        end_door(relay, RELAY_FLOODED);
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
    if (relay->door && relay->ending == RELAY_LEFT) {
        buf_add(&relay->input, bytes, len);
        give_input(relay);
    }
}

void relay_resize(struct relay *relay, int columns, int rows)
{
    launch_set_size(relay->fd, columns, rows);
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
        relay->end = await_door(relay) ? relay->ending : RELAY_CRASHED;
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
