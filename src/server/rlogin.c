#include "rlogin.h"

#include "stream.h"
#include "zchess/base/memory.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

/* The answer to a greeting is a NUL, or this and a line of text. */
#define REFUSED "\1"
/* Sent as urgent data, which a client that does not know it never reads. */
#define ASK_SIZE "\x80"

struct greeting_bytes {
    char bytes[4 * RLOGIN_FIELD_BYTES];
    size_t len;
};

static enum status prepare(const struct server *server, void **state, struct fault *fault)
{
    *state = memory_new(1, sizeof(struct calling_boards));
    return calling_boards_parse(server->home.config.rlogin_boards, *state, fault);
}

static void release(void *state)
{
    free(((struct calling_boards *)state)->rows);
    free(state);
}

static void describe(const void *state, const struct endpoint *at, struct buf *out)
{
    const struct calling_boards *boards = state;

    (void)at;
    buf_add_text(out, "for");
    for (size_t i = 0; i < boards->count; i++)
        buf_printf(out, " [%s]", boards->rows[i].tag);
}

static bool is_gateway(const void *state, const struct address *peer)
{
    return calling_boards_find(state, peer) != NULL;
}

static bool await_greeting(const struct connection *connection, struct greeting_bytes *in,
                           struct rlogin_greeting *out)
{
    enum rlogin_result result;

    while ((result = rlogin_parse(in->bytes, in->len, out)) == RLOGIN_PARTIAL) {
        struct pollfd watched[] = {{connection->socket, POLLIN, 0},
                                   {connection->stop_fd, POLLIN, 0}};
        ssize_t got;

        poll(watched, COUNT_OF(watched), -1);
        got = recv(connection->socket, in->bytes + in->len, sizeof in->bytes - in->len, 0);
        if (watched[1].revents || got == 0 || (got < 0 && errno != EAGAIN))
            return false;
        in->len += got > 0 ? (size_t)got : 0;
    }
    return result == RLOGIN_WHOLE;
}

/* Some boards are set up to send their tag themselves. */
static const char *without_tag(const char *name, const char *tag)
{
    size_t len = strlen(tag);
    bool tagged = name[0] == '[' && strncasecmp(name + 1, tag, len) == 0 && name[len + 1] == ']';

    return tagged ? name + len + 2 : name;
}

static size_t take_input(struct relay *relay, const char *bytes, size_t len)
{
    struct rlogin_piece piece;
    size_t at = 0;

    for (; (piece = rlogin_next_piece(bytes + at, len - at)).len > 0; at += piece.len) {
        if (piece.is_size) {
            relay_count_input(relay, piece.len);
            relay_resize(relay, piece.columns, piece.rows);
        } else {
            relay_type(relay, bytes + at, piece.len);
        }
    }
    return at;
}

/* Returns NULL once the relay is open, or else why not. */
static const char *admit(struct connection *connection, const struct calling_board *board,
                         struct relay *relay)
{
    struct greeting_bytes in = {.len = 0};
    struct rlogin_greeting greeting;
    char type[RLOGIN_FIELD_BYTES];
    const char *refusal;

    if (!await_greeting(connection, &in, &greeting))
        return "This port needs an rlogin greeting.";
    text_format(type, sizeof type, "%.*s", (int)strcspn(greeting.terminal, "/"), greeting.terminal);
    refusal = connection_take_seat(connection, NULL);
    if (!refusal)
        refusal = relay_open(
            relay, connection,
            &(struct door_request){.type = *type && !strchr(type, '=') ? type : "ansi-bbs",
                                   .tag = board->tag,
                                   .name = without_tag(greeting.name, board->tag)});
    if (!refusal) {
        send(connection->socket, "", 1, 0);
        send(connection->socket, ASK_SIZE, 1, MSG_OOB);
        take_input(relay, in.bytes + greeting.len, in.len - greeting.len);
    }
    return refusal;
}

static void serve(struct connection *connection, void *state)
{
    const struct calling_board *board = calling_boards_find(state, &connection->peer);
    struct relay relay;
    const char *refusal =
        board ? admit(connection, board, &relay) : "Your board may not call here by rlogin.";

    if (!board)
        connection_log(connection, "turned away: that address is not in rlogin_boards");
    if (!refusal) {
        stream_carry(&relay, connection, take_input);
        return;
    }
    send(connection->socket, REFUSED, 1, MSG_MORE);
    stream_refuse(connection, refusal);
}

const struct protocol protocol_rlogin = {
    .name = "rlogin",
    .setting = offsetof(struct config, rlogin_listen),
    TOO_BUSY(REFUSED FULL_WORDS "\r\n"),
    .prepare = prepare,
    .release = release,
    .describe = describe,
    .is_gateway = is_gateway,
    .serve = serve,
};
