/* The listening sockets, each with what its protocol has prepared. */
#ifndef ZCHESS_SERVER_PORTS_H
#define ZCHESS_SERVER_PORTS_H

#include "plan.h"

struct open_port {
    const struct protocol *protocol;
    struct endpoint at; /* with the port that the system chose */
    int fd;
    void *state;
    bool owns_state; /* the first port of its protocol */
};

struct ports {
    struct open_port port[MOST_PORTS];
    size_t count;
};

/* Starts from a zeroed `ports`. Call ports_close whatever the result. */
enum status ports_open(struct ports *ports, const struct server *server, const struct plan *plan,
                       struct fault *fault);
void ports_announce(const struct ports *ports);
void ports_stop_listening(struct ports *ports);
void ports_close(struct ports *ports);

/* -1 with errno if no connection can be had. */
int port_accept(const struct open_port *port, struct address *peer);

#endif
