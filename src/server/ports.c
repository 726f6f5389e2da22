#include "ports.h"

#include "zchess/base/memory.h"

#include <netinet/tcp.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

/* Connections inherit these. */
static const struct {
    int level, name, value;
} socket_options[] = {
    {SOL_SOCKET, SO_REUSEADDR, 1},
    {SOL_SOCKET, SO_SNDBUF, 32 * 1024}, /* or the kernel would queue megabytes for a slow reader */
    {SOL_SOCKET, SO_KEEPALIVE, 1},
    {IPPROTO_TCP, TCP_KEEPIDLE, 60},
    {IPPROTO_TCP, TCP_KEEPINTVL, 15},
    {IPPROTO_TCP, TCP_KEEPCNT, 4},
    {IPPROTO_TCP, TCP_NODELAY, 1},
    {IPPROTO_IPV6, IPV6_V6ONLY, 1}, /* so that both kinds of address can have one port */
};

static enum status prepare(struct ports *ports, const struct server *server,
                           const struct port *planned, struct fault *fault)
{
    const struct protocol *protocol = planned->protocol;
    struct open_port *port = &ports->port[ports->count++];

    *port = (struct open_port){.protocol = protocol, .at = planned->at, .fd = -1};
    for (const struct open_port *other = ports->port; other < port; other++) {
        if (other->protocol == protocol) {
            port->state = other->state;
            return STATUS_OK;
        }
    }
    port->owns_state = true;
    return protocol->prepare ? protocol->prepare(server, &port->state, fault) : STATUS_OK;
}

static enum status start_listening(struct open_port *port, struct fault *fault)
{
    struct sockaddr_storage address = {0};
    socklen_t len = endpoint_to_socket(&port->at, &address);
    char where[ADDRESS_BYTES];

    endpoint_text(&port->at, where);
    port->fd = socket(address.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (port->fd < 0)
        return fault_errno(fault, "listen on", where);
    for (size_t i = 0; i < COUNT_OF(socket_options); i++)
        setsockopt(port->fd, socket_options[i].level, socket_options[i].name,
                   &socket_options[i].value, sizeof(int));
    if (bind(port->fd, (struct sockaddr *)&address, len) != 0 || listen(port->fd, SOMAXCONN) != 0 ||
        getsockname(port->fd, (struct sockaddr *)&address, &len) != 0)
        return fault_errno(fault, "listen on", where);
    port->at = endpoint_from_socket(&address);
    return STATUS_OK;
}

enum status ports_open(struct ports *ports, const struct server *server, const struct plan *plan,
                       struct fault *fault)
{
    enum status status = STATUS_OK;

    for (size_t i = 0; status == STATUS_OK && i < plan->count; i++)
        status = prepare(ports, server, &plan->port[i], fault);
    for (size_t i = 0; status == STATUS_OK && i < ports->count; i++)
        status = start_listening(&ports->port[i], fault);
    return status;
}

void ports_announce(const struct ports *ports)
{
    for (const struct open_port *port = ports->port; port < ports->port + ports->count; port++) {
        char where[ADDRESS_BYTES];
        struct buf how = {0};

        if (port->protocol->describe)
            port->protocol->describe(port->state, &port->at, &how);
        printf("%s on %s%s%s\n", port->protocol->name, endpoint_text(&port->at, where),
               how.len ? " - " : "", buf_text(&how));
        buf_free(&how);
    }
    fflush(stdout);
}

void ports_stop_listening(struct ports *ports)
{
    for (struct open_port *port = ports->port; port < ports->port + ports->count; port++) {
        if (port->fd >= 0)
            close(port->fd);
        port->fd = -1;
    }
}

void ports_close(struct ports *ports)
{
    ports_stop_listening(ports);
    for (const struct open_port *port = ports->port; port < ports->port + ports->count; port++) {
        if (port->owns_state && port->protocol->release)
            port->protocol->release(port->state);
    }
}

int port_accept(const struct open_port *port, struct address *peer)
{
    struct sockaddr_storage address = {0};
    socklen_t len = sizeof address;
    int fd = accept4(port->fd, (struct sockaddr *)&address, &len, SOCK_NONBLOCK | SOCK_CLOEXEC);

    *peer = endpoint_from_socket(&address).address;
    return fd;
}
