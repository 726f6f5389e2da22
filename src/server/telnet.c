/* Telnet. The door speaks it already, for hosts that hand over a raw socket, so the relay adds only
 * the limits. */
#include "stream.h"

static void describe(const void *state, const struct endpoint *at, struct buf *out)
{
    char host[ADDRESS_BYTES];

    (void)state;
    buf_printf(out, "telnet %s %d", address_text(&at->address, host), at->port);
}

static void serve(struct connection *connection, void *state)
{
    const char *refusal = connection_take_seat(connection, &connection->peer);
    struct relay relay;

    (void)state;
    if (!refusal)
        refusal = relay_open(&relay, connection, &(struct door_request){.telnet = true});
    if (refusal)
        stream_refuse(connection, refusal);
    else
        stream_carry(&relay, connection, NULL);
}

const struct protocol protocol_telnet = {
    .name = "telnet",
    .setting = offsetof(struct config, telnet_listen),
    .usual = "127.0.0.1:2323",
    TOO_BUSY(FULL_WORDS "\r\n"),
    .describe = describe,
    .serve = serve,
};
