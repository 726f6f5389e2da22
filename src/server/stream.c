#include "stream.h"

#include "zchess/base/clock.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>

enum {
    READ_BYTES = 4096,
    HANG_UP_MS = 1000,
};

void stream_hang_up(int socket)
{
    int64_t until_ms = clock_steady_ms() + HANG_UP_MS;
    char unread[READ_BYTES];

    shutdown(socket, SHUT_WR);
    for (int64_t left_ms = HANG_UP_MS; left_ms > 0; left_ms = until_ms - clock_steady_ms()) {
        if (poll(&(struct pollfd){socket, POLLIN, 0}, 1, (int)left_ms) <= 0 ||
            recv(socket, unread, sizeof unread, 0) <= 0)
            break;
    }
}

void stream_refuse(const struct connection *connection, const char *words)
{
    send(connection->socket, words, strlen(words), MSG_MORE);
    send(connection->socket, "\r\n", 2, 0);
    stream_hang_up(connection->socket);
}

struct intake {
    stream_reader *reader;
    char bytes[READ_BYTES];
    size_t len;
};

static size_t type_all(struct relay *relay, const char *bytes, size_t len)
{
    relay_type(relay, bytes, len);
    return len;
}

/* Both are false once the caller has gone. */
static bool receive(struct relay *relay, int socket, struct intake *in)
{
    ssize_t got = recv(socket, in->bytes + in->len, sizeof in->bytes - in->len, 0);
    size_t taken;

    if (got <= 0)
        return got < 0 && errno == EAGAIN;
    in->len += (size_t)got;
    taken = in->reader(relay, in->bytes, in->len);
    in->len -= taken;
    memmove(in->bytes, in->bytes + taken, in->len);
    return true;
}

static bool transmit(struct relay *relay, int socket)
{
    ssize_t sent = relay->output.len ? send(socket, relay->output.data, relay->output.len, 0) : 0;

    if (sent > 0)
        relay_sent(relay, (size_t)sent);
    return sent >= 0 || errno == EAGAIN;
}

void stream_carry(struct relay *relay, const struct connection *connection, stream_reader *reader)
{
    struct intake in = {.reader = reader ? reader : type_all};
    int socket = connection->socket;
    bool here = true;

    while (here && (!relay->end || relay->output.len) && relay_patience_ms(relay) != 0) {
        if (relay_wait(relay,
                       (struct pollfd){socket, relay->output.len ? POLLIN | POLLOUT : POLLIN, 0}) &
            ~POLLOUT)
            here = receive(relay, socket, &in);
        here = here && transmit(relay, socket);
    }
    relay_close(relay);
    stream_hang_up(socket);
}
