/* SSH, from the key exchange to the hang-up. */
#include "ssh_call.h"

#include "stream.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    CLOSE_MS = 2000, /* for the client to take the last output and close its side */
    MOST_BYTES_TO_LOG_IN = 256 * 1024,
};

struct host {
    ssh_bind bind;
    struct buf fingerprint;
    bool sign_up;
};

static enum status prepare(const struct server *server, void **state, struct fault *fault)
{
    struct host *host = memory_new(1, sizeof *host);

    *state = host;
    host->sign_up = server->home.config.sign_up;
    host->bind = ssh_bind_new();
    if (!host->bind)
        memory_exhausted();
    ssh_bind_options_set(host->bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false});
    return ssh_load_host_keys(&server->home, host->bind, &host->fingerprint, fault);
}

static void release(void *state)
{
    struct host *host = state;

    ssh_bind_free(host->bind);
    buf_free(&host->fingerprint);
    free(host);
}

static void describe(const void *state, const struct endpoint *at, struct buf *out)
{
    const struct host *host = state;
    char address[ADDRESS_BYTES];

    buf_printf(out, "ssh -p %d %s@%s (host key %s)", at->port, host->sign_up ? CALLER_NEW : "NAME",
               address_text(&at->address, address), buf_text(&host->fingerprint));
}

static struct pollfd watch_socket(const struct ssh_call *call)
{
    bool sending = ssh_get_poll_flags(call->session) & SSH_WRITE_PENDING;

    return (struct pollfd){call->connection->socket, sending ? POLLIN | POLLOUT : POLLIN, 0};
}

static bool is_flooded_at_login(const struct ssh_call *call)
{
    return !call->has_door && call->received.in_bytes > MOST_BYTES_TO_LOG_IN;
}

static bool exchange_keys(struct ssh_call *call)
{
    int result;

    while ((result = ssh_handle_key_exchange(call->session)) == SSH_AGAIN) {
        struct pollfd watched[] = {watch_socket(call), {call->connection->stop_fd, POLLIN, 0}};

        poll(watched, COUNT_OF(watched), -1);
        if (watched[1].revents || is_flooded_at_login(call))
            break;
    }
    return result == SSH_OK;
}

/* Has libssh read and write, which runs the callbacks. False once the client has gone. */
static bool converse(struct ssh_call *call, ssh_event event)
{
    return ssh_event_dopoll(event, 0) != SSH_ERROR && ssh_is_connected(call->session) &&
           !(ssh_get_status(call->session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) &&
           !(call->channel && ssh_channel_is_closed(call->channel));
}

static bool await_door(struct ssh_call *call, ssh_event event)
{
    while (converse(call, event) && !call->has_door && !call->parting) {
        struct pollfd watched[] = {watch_socket(call), {call->connection->stop_fd, POLLIN, 0}};

        poll(watched, COUNT_OF(watched), -1);
        if (watched[1].revents)
            call->parting = "The server is shutting down.";
        else if (is_flooded_at_login(call))
            call->parting = "Too much input.";
    }
    call->received.in_bytes = call->typed = 0;
    return call->has_door;
}

static void count_input(struct ssh_call *call)
{
    if (call->received.in_bytes > call->typed)
        relay_count_input(&call->relay, (size_t)call->received.in_bytes - call->typed);
    call->received.in_bytes = call->typed = 0;
}

/* True if the door ended, and all that it wrote is with libssh. */
static bool carry(struct ssh_call *call, ssh_event event)
{
    struct relay *relay = &call->relay;

    while (converse(call, event) && relay_patience_ms(relay) != 0) {
        count_input(call);
        ssh_send_output(call);
        if (relay->end && relay->output.len == 0)
            return true;
        relay_wait(relay, watch_socket(call));
    }
    return false;
}

static void close_channel(struct ssh_call *call, ssh_event event)
{
    const int64_t until_ms = clock_steady_ms() + CLOSE_MS;

    ssh_channel_request_send_exit_status(
        call->channel, call->relay.end == RELAY_CRASHED ? STATUS_SYSTEM : STATUS_OK);
    ssh_channel_close(call->channel);
    for (int64_t left_ms = CLOSE_MS; left_ms > 0; left_ms = until_ms - clock_steady_ms()) {
        struct pollfd socket = watch_socket(call);

        poll(&socket, 1, (int)left_ms);
        if (ssh_event_dopoll(event, 0) == SSH_ERROR || !ssh_is_connected(call->session))
            break;
    }
}

static void run_session(struct ssh_call *call)
{
    ssh_event event = ssh_event_new();

    if (!event || ssh_event_add_session(event, call->session) != SSH_OK)
        memory_exhausted();
    if (await_door(call, event)) {
        if (carry(call, event))
            close_channel(call, event);
        relay_close(&call->relay);
    }
    if (call->parting) {
        ssh_set_blocking(call->session, 1);
        ssh_blocking_flush(call->session, CLOSE_MS);
        ssh_session_set_disconnect_message(call->session, call->parting);
    }
    ssh_event_remove_session(event, call->session);
    ssh_event_free(event);
}

static void serve(struct connection *connection, void *state)
{
    const struct host *host = state;
    struct ssh_call call = {.connection = connection,
                            .session = ssh_new(),
                            .refusal = connection_take_seat(connection, &connection->peer),
                            .callbacks = {.size = sizeof call.callbacks, .userdata = &call}};

    if (!call.session)
        memory_exhausted();
    /* libssh closes the descriptor that it is given. */
    if (ssh_bind_accept_fd(host->bind, call.session, dup(connection->socket)) == SSH_OK) {
        ssh_options_set(call.session, SSH_OPTIONS_COMPRESSION, "no");
        ssh_set_blocking(call.session, 0);
        ssh_set_counters(call.session, NULL, &call.received);
        ssh_offer_login(&call);
        ssh_offer_door(&call);
        ssh_set_server_callbacks(call.session, &call.callbacks);
        if (exchange_keys(&call))
            run_session(&call);
        ssh_disconnect(call.session);
    }
    ssh_free(call.session);
    stream_hang_up(connection->socket);
}

const struct protocol protocol_ssh = {
    .name = "ssh",
    .setting = offsetof(struct config, ssh_listen),
    .usual = "127.0.0.1:2222",
    TOO_BUSY(FULL_WORDS "\r\n"),
    .prepare = prepare,
    .release = release,
    .describe = describe,
    .serve = serve,
};
