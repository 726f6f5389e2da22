#include "channel.h"

#include "zchess/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    CONNECT_SECONDS = 5,
    DISCARD_BYTES = 64 * 1024,
};

static bool is_connected_stream(int fd)
{
    struct sockaddr_storage peer;
    socklen_t peer_len = sizeof peer;
    int type = 0;
    socklen_t type_len = sizeof type;

    return getsockopt(fd, SOL_SOCKET, SO_TYPE, &type, &type_len) == 0 && type == SOCK_STREAM &&
           getpeername(fd, (struct sockaddr *)&peer, &peer_len) == 0;
}

/* -1 with errno on failure. */
static int connect_to(const void *address, socklen_t len, int family)
{
    int fd = socket(family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct timeval patience = {.tv_sec = CONNECT_SECONDS};
    int cause;

    if (fd < 0)
        return -1;
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (connect(fd, (const struct sockaddr *)address, len) == 0)
        return fd;
    cause = errno == EINPROGRESS ? ETIMEDOUT : errno;
    close(fd);
    errno = cause;
    return -1;
}

static enum status open_loopback(int port, struct channel *channel, struct fault *fault)
{
    struct sockaddr_in v4 = {.sin_family = AF_INET,
                             .sin_port = htons((uint16_t)port),
                             .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct sockaddr_in6 v6 = {
        .sin6_family = AF_INET6, .sin6_port = v4.sin_port, .sin6_addr = IN6ADDR_LOOPBACK_INIT};
    int fd;
    int cause;

    if (port < 1 || port > UINT16_MAX)
        return fault_set(fault, STATUS_USAGE, "%d is not a port from 1 to %d", port, UINT16_MAX);
    text_format(channel->description, sizeof channel->description, "loopback port %d", port);
    fd = connect_to(&v4, sizeof v4, AF_INET);
    cause = errno;
    /* A host that listens on "localhost" may have been given only ::1. */
    if (fd < 0 && cause == ECONNREFUSED)
        fd = connect_to(&v6, sizeof v6, AF_INET6);
    if (fd < 0) {
        errno = cause;
        return fault_errno(fault, "connect to", channel->description);
    }
    channel->in = channel->out = fd;
    channel->owned = true;
    return STATUS_OK;
}

static enum status make_raw(const struct line_options *options, const struct channel *channel,
                            struct fault *fault)
{
    struct termios modes = channel->old_modes;

    cfmakeraw(&modes);
    modes.c_iflag &= ~(tcflag_t)(IXOFF | IXANY);
    if (options->no_dcd)
        modes.c_cflag |= CLOCAL;
    if (options->no_cts)
        modes.c_cflag &= ~(tcflag_t)CRTSCTS;
    /* TCSAFLUSH would discard what was typed ahead. */
    if (tcsetattr(channel->in, TCSANOW, &modes) != 0)
        return fault_errno(fault, "set the modes of", "the terminal");
    return STATUS_OK;
}

static enum status open_stdio(const struct line_options *options, struct channel *channel,
                              struct fault *fault)
{
    channel->in = STDIN_FILENO;
    channel->out = STDOUT_FILENO;
    if (fcntl(channel->in, F_GETFD) < 0 || fcntl(channel->out, F_GETFD) < 0)
        return fault_errno(fault, "use", "standard input and output");
    channel->terminal = tcgetattr(channel->in, &channel->old_modes) == 0;
    text_copy(channel->description, sizeof channel->description,
              channel->terminal ? "terminal on standard input" : "standard input and output");
    return channel->terminal ? make_raw(options, channel, fault) : STATUS_OK;
}

static enum status choose(const struct line_options *options, struct channel *channel,
                          struct fault *fault)
{
    *channel = (struct channel){0};
    if (options->connect_port != 0)
        return open_loopback(options->connect_port, channel, fault);
    if (!is_connected_stream(options->socket) || (isatty(STDIN_FILENO) && !options->telnet))
        return open_stdio(options, channel, fault);
    channel->in = channel->out = options->socket;
    text_format(channel->description, sizeof channel->description, "inherited socket %d",
                options->socket);
    return STATUS_OK;
}

static bool is_socket(int fd)
{
    struct stat file;

    return fstat(fd, &file) == 0 && S_ISSOCK(file.st_mode);
}

enum status channel_open(const struct line_options *options, struct channel *channel,
                         struct fault *fault)
{
    enum status status = choose(options, channel, fault);

    channel->in_is_socket = is_socket(channel->in);
    channel->out_is_socket = is_socket(channel->out);
    return status;
}

void channel_close(struct channel *channel)
{
    if (channel->terminal)
        tcsetattr(channel->in, TCSANOW, &channel->old_modes);
    if (channel->owned) {
        /* Closing with input unread sends a reset, which can cost the host our last output. */
        shutdown(channel->in, SHUT_WR);
        recv(channel->in, NULL, DISCARD_BYTES, MSG_TRUNC | MSG_DONTWAIT);
        close(channel->in);
    }
}

/* A terminal or pipe has no flag for one call, and O_NONBLOCK is shared with the host, so it is
 * set only for the length of the call. Returns the old flags. */
static int begin_nonblocking(int fd)
{
    int flags = fcntl(fd, F_GETFL);

    if (flags >= 0)
        fcntl(fd, F_SETFL, flags | O_NONBLOCK);
    return flags;
}

static void end_nonblocking(int fd, int flags)
{
    int cause = errno;

    if (flags >= 0)
        fcntl(fd, F_SETFL, flags);
    errno = cause;
}

ssize_t channel_read(const struct channel *channel, void *bytes, size_t size)
{
    ssize_t got;
    int flags;

    if (channel->in_is_socket)
        return recv(channel->in, bytes, size, MSG_DONTWAIT);
    flags = begin_nonblocking(channel->in);
    got = read(channel->in, bytes, size);
    end_nonblocking(channel->in, flags);
    return got;
}

ssize_t channel_write(const struct channel *channel, const void *bytes, size_t len)
{
    ssize_t sent;
    int flags;

    if (channel->out_is_socket)
        return send(channel->out, bytes, len, MSG_DONTWAIT);
    flags = begin_nonblocking(channel->out);
    sent = write(channel->out, bytes, len);
    end_nonblocking(channel->out, flags);
    return sent;
}

bool channel_is_sending(const struct channel *channel)
{
    int held = 0;

    return ioctl(channel->out, TIOCOUTQ, &held) == 0 && held > 0;
}

bool channel_size(const struct channel *channel, int *columns, int *rows)
{
    struct winsize size;

    if (!channel->terminal || ioctl(channel->in, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 ||
        size.ws_row == 0)
        return false;
    *columns = size.ws_col;
    *rows = size.ws_row;
    return true;
}
