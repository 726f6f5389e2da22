/* A call over a WebSocket, apart from the socket itself.
 *
 * Binary messages are keys one way and the screen the other. The browser's text messages are
 * {"columns", "rows"}, and its first, which opens the door, may add a "ticket". The server's are
 * {"ticket"} after a login, else {}, and come every HEARTBEAT_MS. */
#ifndef ZCHESS_SERVER_WEB_CALL_H
#define ZCHESS_SERVER_WEB_CALL_H

#include "relay.h"
#include "web.h"

enum {
    HEARTBEAT_MS = 15000
};

/* WebSocket close codes. After any but the first, the browser calls again. */
enum call_close {
    CLOSE_LEFT = 1000,
    CLOSE_STOPPING = 1001,
    CLOSE_BAD_MESSAGE = 1008,
    CLOSE_CRASHED = 1011,
    CLOSE_BUSY = 1013,
};

/* Set the first three fields and zero the rest. */
struct web_call {
    const struct connection *connection;
    const struct web_site *site;
    struct address from;

    enum call_close close; /* once set, hang up with `last_words` */
    const char *last_words;
    bool has_door;
    bool stopping;
    struct relay relay;
    struct buf text; /* the part of a text message that has come */
    char proof[PROOF_BYTES];
    int64_t heartbeat_at_ms;
};

/* A part of a message from the browser. */
void web_call_receive(struct web_call *call, const char *bytes, size_t len, bool binary, bool last);
/* Moves the door's bytes, and sees whether it has ended. It may be called at any time. */
void web_call_pump(struct web_call *call);
void web_call_stop(struct web_call *call);

/* Milliseconds until web_call_next_message has something, unless the door speaks first. */
int web_call_quiet_ms(const struct web_call *call);
/* Adds the next message for the browser, if one is due. */
void web_call_next_message(struct web_call *call, struct buf *out, bool *binary);

void web_call_free(struct web_call *call);

#endif
