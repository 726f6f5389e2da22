#include "web_call.h"

#include "zchess/base/clock.h"

#include <jansson.h>

enum {
    FRAME_BYTES = 16 * 1024, /* of output */
    MESSAGE_COST = 6,        /* counted as input, so that empty messages are limited too */
};

static void hang_up(struct web_call *call, enum call_close close, const char *words)
{
    if (!call->close) {
        call->close = close;
        call->last_words = words;
    }
}

static void open_door(struct web_call *call, int columns, int rows, const char *ticket)
{
    char proof[PROOF_BYTES];
    struct door_request request = {
        .from = &call->from,
        .type = "xterm-256color",
        .utf8 = true,
        .columns = columns,
        .rows = rows,
        .proof = ticket_read(call->site->ticket_key, ticket, clock_now(), proof) ? proof : NULL,
    };
    const char *refusal = connection_take_seat(call->connection, &call->from);

    if (!refusal)
        refusal = relay_open(&call->relay, call->connection, &request);
    if (refusal)
        hang_up(call, CLOSE_BUSY, refusal);
    call->has_door = !refusal;
    call->heartbeat_at_ms = clock_steady_ms() + HEARTBEAT_MS;
}

static void read_text(struct web_call *call)
{
    json_t *message = json_loadb(buf_text(&call->text), call->text.len, 0, NULL);
    const char *ticket = "";
    int columns;
    int rows;

    if (!message || json_unpack(message, "{s:i, s:i, s?s}", "columns", &columns, "rows", &rows,
                                "ticket", &ticket) != 0)
        hang_up(call, CLOSE_BAD_MESSAGE, "A text message must be JSON with columns and rows.");
    else if (call->has_door)
        relay_resize(&call->relay, columns, rows);
    else
        open_door(call, columns, rows, ticket);
    json_decref(message);
    buf_free(&call->text);
}

void web_call_receive(struct web_call *call, const char *bytes, size_t len, bool binary, bool last)
{
    if (call->close)
        return;
    if (call->has_door)
        relay_count_input(&call->relay, binary ? MESSAGE_COST : MESSAGE_COST + len);
    if (binary && call->has_door) {
        relay_type(&call->relay, len ? bytes : "", len);
    } else if (binary) {
        hang_up(call, CLOSE_BAD_MESSAGE, "The first message must give columns and rows.");
    } else if (call->text.len + len > WEB_MESSAGE_BYTES) {
        hang_up(call, CLOSE_BAD_MESSAGE, "A text message is too long.");
    } else {
        buf_add(&call->text, len ? bytes : "", len);
        if (last)
            read_text(call);
    }
}

static void notice_end(struct web_call *call)
{
    static const struct {
        enum call_close close;
        const char *words;
    } ends[] = {
        [RELAY_LEFT] = {CLOSE_LEFT, "Your call has ended."},
        [RELAY_STOPPED] = {CLOSE_STOPPING, "The server has stopped. Every move is saved."},
        [RELAY_CRASHED] = {CLOSE_CRASHED, "The door has failed. Every move is saved."},
    };

    if (call->relay.end && call->relay.output.len == 0)
        hang_up(call, ends[call->relay.end].close, ends[call->relay.end].words);
}

void web_call_pump(struct web_call *call)
{
    if (!call->has_door)
        return;
    relay_pump(&call->relay);
    if (relay_take_proof(&call->relay, call->proof))
        call->heartbeat_at_ms = 0;
    notice_end(call);
}

void web_call_stop(struct web_call *call)
{
    call->stopping = true;
    if (call->has_door)
        relay_stop(&call->relay);
}

int web_call_quiet_ms(const struct web_call *call)
{
    int64_t left_ms = call->heartbeat_at_ms - clock_steady_ms();

    if (call->close)
        return 0;
    if (!call->has_door)
        return HEARTBEAT_MS;
    return call->relay.output.len > 0 || left_ms < 0 ? 0 : (int)left_ms;
}

/* Each has a fresh ticket, so that a ticket's time runs from when the line was cut. */
static void add_heartbeat(const struct web_call *call, struct buf *out)
{
    json_t *news = json_object();
    struct buf ticket = {0};
    char *text;

    if (*call->proof) {
        ticket_write(call->site->ticket_key, call->proof, clock_now(), &ticket);
        json_object_set_new(news, "ticket", json_string(ticket.data));
    }
    text = json_dumps(news, 0);
    buf_add_text(out, text ? text : "{}");
    free(text);
    json_decref(news);
    buf_free(&ticket);
}

void web_call_next_message(struct web_call *call, struct buf *out, bool *binary)
{
    const struct buf *output = &call->relay.output;
    size_t len = output->len < FRAME_BYTES ? output->len : FRAME_BYTES;

    *binary = clock_steady_ms() < call->heartbeat_at_ms;
    if (!call->has_door)
        return;
    if (*binary) {
        buf_add(out, buf_text(output), len);
        relay_sent(&call->relay, len);
        notice_end(call);
    } else {
        add_heartbeat(call, out);
        call->heartbeat_at_ms = clock_steady_ms() + HEARTBEAT_MS;
    }
}

void web_call_free(struct web_call *call)
{
    if (call->has_door)
        relay_close(&call->relay);
    buf_free(&call->text);
}
