#include "listener.h"

#include "ports.h"
#include "seats.h"
#include "zchess/base/clock.h"
#include "zchess/base/log.h"
#include "zchess/base/memory.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    REST_MS = 100, /* when the system has no room for another connection */
};

struct child {
    pid_t pid; /* 0 for a free slot */
    const struct protocol *protocol;
    struct address household;
};

struct listener {
    struct server *server;
    struct ports ports;
    int signal_fd;
    struct child *children;
    size_t slots;
    size_t running;
    bool stopping;
};

/* One that is ignored stays so, as nohup asks. */
static void add_unless_ignored(sigset_t *watched, int signal_number)
{
    struct sigaction now;

    if (sigaction(signal_number, NULL, &now) == 0 && now.sa_handler != SIG_IGN)
        sigaddset(watched, signal_number);
}

static int watch_signals(bool children_too)
{
    sigset_t watched;

    sigemptyset(&watched);
    sigaddset(&watched, SIGTERM);
    sigaddset(&watched, SIGINT);
    add_unless_ignored(&watched, SIGHUP);
    if (children_too)
        sigaddset(&watched, SIGCHLD);
    sigprocmask(SIG_SETMASK, &watched, NULL);
    return signalfd(-1, &watched, SFD_NONBLOCK | SFD_CLOEXEC);
}

static _Noreturn void become_relay(struct listener *listener, struct connection *connection,
                                   void *state)
{
    ports_stop_listening(&listener->ports);
    close(listener->signal_fd);
    connection->stop_fd = watch_signals(false);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    alarm((unsigned)listener->server->home.config.login_seconds);
    connection->protocol->serve(connection, state);
    _exit(STATUS_OK);
}

/* NULL if the protocol has all the connections that it may, in all or from this peer. */
static struct child *find_slot(struct listener *listener, const struct open_port *port,
                               const struct address *peer)
{
    const struct config *config = &listener->server->home.config;
    const struct protocol *protocol = port->protocol;
    bool gateway = protocol->is_gateway && protocol->is_gateway(port->state, peer);
    struct address household = address_household(peer);
    struct child *vacant = NULL;
    int all = 0;
    int neighbours = 0;

    for (size_t i = listener->slots; i-- > 0;) {
        struct child *child = &listener->children[i];

        if (!child->pid) {
            vacant = child;
        } else if (child->protocol == protocol) {
            all++;
            neighbours += !gateway && address_equal(&child->household, &household);
        }
    }
    if (!vacant || all >= config->max_callers + SPARE_CONNECTIONS ||
        neighbours >= config->callers_per_address + SPARE_CONNECTIONS_PER_ADDRESS)
        return NULL;
    *vacant = (struct child){.protocol = protocol, .household = household};
    return vacant;
}

static void answer(struct listener *listener, const struct open_port *port)
{
    struct connection connection = {.server = listener->server, .protocol = port->protocol};
    struct child *child;
    pid_t pid;

    connection.socket = port_accept(port, &connection.peer);
    if (connection.socket < 0) {
        if (errno != EAGAIN && errno != ECONNABORTED)
            poll(NULL, 0, REST_MS);
        return;
    }
    child = find_slot(listener, port, &connection.peer);
    pid = child ? fork() : -1;
    if (pid == 0) {
        connection.slot = (size_t)(child - listener->children);
        become_relay(listener, &connection, port->state);
    } else if (pid > 0) {
        child->pid = pid;
        listener->running++;
    } else {
        send(connection.socket, port->protocol->too_busy, port->protocol->too_busy_bytes, 0);
    }
    close(connection.socket);
}

static void take_signals(struct listener *listener)
{
    struct signalfd_siginfo info;
    pid_t ended;

    while (read(listener->signal_fd, &info, sizeof info) == sizeof info)
        listener->stopping |= info.ssi_signo != SIGCHLD;
    while ((ended = waitpid(-1, NULL, WNOHANG)) > 0) {
        for (size_t i = 0; i < listener->slots; i++) {
            if (listener->children[i].pid == ended) {
                listener->children[i].pid = 0;
                listener->running--;
                seats_leave(listener->server->seats, i);
            }
        }
    }
}

static void serve(struct listener *listener)
{
    struct pollfd watched[MOST_PORTS + 1];
    size_t count = listener->ports.count;

    for (size_t i = 0; i < count; i++)
        watched[i] = (struct pollfd){listener->ports.port[i].fd, POLLIN, 0};
    watched[count] = (struct pollfd){listener->signal_fd, POLLIN, 0};
    while (!listener->stopping) {
        poll(watched, count + 1, -1);
        take_signals(listener);
        for (size_t i = 0; i < count && !listener->stopping; i++) {
            if (watched[i].revents)
                answer(listener, &listener->ports.port[i]);
        }
    }
}

static void end_relays(struct listener *listener, int signal_number)
{
    int64_t until_ms = clock_steady_ms() + STOP_MS;

    for (size_t i = 0; i < listener->slots; i++) {
        if (listener->children[i].pid)
            kill(listener->children[i].pid, signal_number);
    }
    for (int64_t left_ms = STOP_MS; listener->running > 0 && left_ms > 0;
         left_ms = until_ms - clock_steady_ms()) {
        poll(&(struct pollfd){listener->signal_fd, POLLIN, 0}, 1, (int)left_ms);
        take_signals(listener);
    }
}

enum status listener_run(struct server *server, const struct plan *plan, struct fault *fault)
{
    const struct config *config = &server->home.config;
    struct listener listener = {.server = server, .signal_fd = watch_signals(true)};
    enum status status = listener.signal_fd < 0 ? fault_errno(fault, "watch", "signals")
                                                : ports_open(&listener.ports, server, plan, fault);

    if (status == STATUS_OK) {
        for (const struct protocol *const *each = protocols; *each; each++)
            listener.slots += (size_t)config->max_callers + SPARE_CONNECTIONS;
        listener.children = memory_new(listener.slots, sizeof *listener.children);
        server->seats = seats_new(listener.slots, config->max_callers, config->callers_per_address);
        log_write(server->home.path, "zchessd", "started");
        ports_announce(&listener.ports);
        serve(&listener);
        ports_stop_listening(&listener.ports);
        end_relays(&listener, SIGTERM);
        end_relays(&listener, SIGKILL);
        log_write(server->home.path, "zchessd", "stopped");
    }
    ports_close(&listener.ports);
    seats_free(server->seats);
    free(listener.children);
    return status;
}
