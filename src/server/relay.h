/* One call's door, and the bytes on their way to and from it. Only relay_wait, relay_close and
 * input beyond the rate wait.
 *
 * A protocol gives what is typed to relay_type, calls relay_pump when `fd` is ready for
 * relay_events, and sends on `output`. Once `end` is set and `output` is empty, it hangs up. */
#ifndef ZCHESS_SERVER_RELAY_H
#define ZCHESS_SERVER_RELAY_H

#include "server.h"
#include "zchess/base/caller.h"

#include <poll.h>
#include <sys/types.h>

enum {
    RELAY_INPUT_BURST = 32 * 1024, /* bytes that may come at once */
    RELAY_INPUT_RATE = 8 * 1024,   /* bytes a second beyond that; more waits in the network */
    RELAY_INPUT_MOST = 256 * 1024, /* queued for a busy door; more is dropped, as by a terminal */
    RELAY_OUTPUT_MOST = 64 * 1024, /* queued for a slow reader before the door is held up */
};

struct door_request {
    const struct address *from; /* NULL for the peer */
    const char *type;           /* the terminal's name for itself, as it came; NULL if unknown */
    bool utf8;                  /* is known; otherwise the door finds the character set */
    bool telnet;                /* the bytes are raw telnet, which tells the type and the size */
    int columns, rows;          /* 0 if unknown */
    const char *proof;          /* these three are as in struct caller, or NULL */
    const char *tag;
    const char *name;
};

enum relay_end {
    RELAY_OPEN,
    RELAY_LEFT,    /* the visit is over */
    RELAY_STOPPED, /* the server is stopping */
    RELAY_CRASHED,
};

struct relay {
    int fd;             /* the door's terminal; it does not block */
    int proof_fd;       /* readable when relay_take_proof has news; -1 once there can be none */
    struct buf output;  /* for the caller; see relay_sent */
    enum relay_end end; /* once set, `output` has the last words and gets no more */

    /* Private. */
    const struct connection *connection;
    pid_t door; /* 0 once it has ended */
    enum relay_end ending;
    struct buf input;
    int64_t allowance; /* of input, in thousandths of a byte */
    int64_t allowance_at_ms;
    int64_t progress_at_ms;
};

/* Starts the door. Take a seat first. Returns NULL, or else words for the caller, having logged
 * the cause; there is then nothing to close. */
const char *relay_open(struct relay *relay, const struct connection *connection,
                       const struct door_request *request);
/* Hangs up on the door if it still runs, waits for it, and closes both descriptors. */
void relay_close(struct relay *relay);

void relay_type(struct relay *relay, const void *bytes, size_t len);
/* Counts bytes from the caller that are not typing against the input rate. */
void relay_count_input(struct relay *relay, size_t len);
/* Sizes that cannot be are ignored. */
void relay_resize(struct relay *relay, int columns, int rows);
/* For when stop_fd is readable. The door finishes what it is doing, and `end` follows. */
void relay_stop(struct relay *relay);

/* What to poll `fd` for. With 0, leave it out of the poll. */
short relay_events(const struct relay *relay);
void relay_pump(struct relay *relay);
/* Drops the first `len` bytes of `output`. */
void relay_sent(struct relay *relay, size_t len);
/* Milliseconds until a caller who takes no output is to be hung up on: 0 when that is due, and -1
 * while nothing waits. */
int relay_patience_ms(const struct relay *relay);

/* For a protocol with no event loop of its own: one poll of the caller's socket, the door and
 * stop_fd, which sees to the last two. Returns the socket's events. */
short relay_wait(struct relay *relay, struct pollfd socket);

/* True if the door has told who logged in since the last call. */
bool relay_take_proof(struct relay *relay, char out[PROOF_BYTES]);

#endif
