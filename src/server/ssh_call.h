/* One SSH connection, as the files that serve it share it. */
#ifndef ZCHESS_SERVER_SSH_CALL_H
#define ZCHESS_SERVER_SSH_CALL_H

#include "relay.h"

#include <libssh/callbacks.h>
#include <libssh/server.h>

enum {
    SSH_MOST_PASSWORDS = 3, /* tried on one connection */
    SSH_MOST_KEYS = 20,     /* offered on one connection; the right one counts twice */
};

struct ssh_call {
    const struct connection *connection;
    ssh_session session;
    ssh_channel channel; /* the only one */
    struct ssh_server_callbacks_struct callbacks;
    struct ssh_channel_callbacks_struct channel_callbacks;

    const char *refusal; /* why there is no seat, or NULL */
    const char *parting; /* once set, the connection ends with these words */
    bool greeted;
    bool logged_in;
    int passwords;
    int keys;
    char proof[PROOF_BYTES];

    char type[64];
    struct door_request request;
    bool has_door;
    struct relay relay;
    struct ssh_counter_struct received; /* since it was last counted against the input rate */
    size_t typed;                       /* the part of that which relay_type has counted */
};

/* ssh_host_keys.c: loads the home's host keys into `bind`, making the first if there is none. */
enum status ssh_load_host_keys(const struct home *home, ssh_bind bind, struct buf *fingerprint,
                               struct fault *fault);

/* ssh_login.c: sets the callbacks that decide who is let in. */
void ssh_offer_login(struct ssh_call *call);

/* ssh_channel.c */

/* Sets the callback that opens a session, which can run the door and nothing else. */
void ssh_offer_door(struct ssh_call *call);
/* Sends what the door has written, as far as the caller has room. */
void ssh_send_output(struct ssh_call *call);

#endif
