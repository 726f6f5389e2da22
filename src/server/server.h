/* What the listener hands to each protocol. Every connection has a process of its own, its relay.
 */
#ifndef ZCHESS_SERVER_SERVER_H
#define ZCHESS_SERVER_SERVER_H

#include "address.h"
#include "zchess/base/home.h"

enum {
    /* Each protocol may have this many connections beyond the limits on callers: for pages, and for
     * telling people that the server is full. */
    SPARE_CONNECTIONS = 64,
    SPARE_CONNECTIONS_PER_ADDRESS = 16,
    STOP_MS = 10000, /* from SIGTERM until the relays that are left are killed */
};

struct server {
    struct home home;
    char *folder;  /* that zchessd is in */
    char *program; /* the path of zchess */
    struct seats *seats;
};

struct connection {
    const struct server *server;
    const struct protocol *protocol;
    int socket; /* does not block */
    struct address peer;
    int stop_fd; /* readable once the server is stopping; poll it, and never read it */
    size_t slot; /* among the seats */
};

struct protocol {
    const char *name;      /* of its option */
    size_t setting;        /* the offset in struct config of its addresses */
    const char *usual;     /* its address when none at all is given; NULL for none */
    const char *too_busy;  /* all that a connection beyond the limits is sent */
    size_t too_busy_bytes; /* TOO_BUSY sets both */

    /* Each of these four may be NULL. `prepare` runs once, before anything listens, and `release`
     * at the end, even if `prepare` failed. */
    enum status (*prepare)(const struct server *server, void **state, struct fault *fault);
    void (*release)(void *state);
    /* Adds how to call: "telnet 127.0.0.1 2323". */
    void (*describe)(const void *state, const struct endpoint *at, struct buf *out);
    /* Whether a peer brings many callers, as a proxy does, and so has no limit of its own. */
    bool (*is_gateway)(const void *state, const struct address *peer);

    /* The relay, whose process ends on return, or after login_seconds if it has opened no door. */
    void (*serve)(struct connection *connection, void *state);
};

#define TOO_BUSY(bytes) .too_busy = (bytes), .too_busy_bytes = sizeof(bytes) - 1
#define FULL_WORDS "This server is full. Please call again later."

extern const struct protocol protocol_telnet;
extern const struct protocol protocol_ssh;
extern const struct protocol protocol_rlogin;

/* Counts the connection as a caller from `from` until its process ends. With NULL it counts only
 * towards max_callers. Returns NULL, or else why not, in words for the caller. */
const char *connection_take_seat(const struct connection *connection, const struct address *from);

/* A line in ZCHESS.LOG, under the protocol and the peer's address. */
void connection_log(const struct connection *connection, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
