#include "launch.h"

#include "zchess/base/memory.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define CALLER_FD_TEXT "3"

enum {
    CALLER_FD = 3,
    MOST_WORDS = 16,
    CANNOT_RUN = 127,
    MOST_TYPE_CHARS = 40,
    DOOR_SOCKET_BYTES = 16 * 1024,
};

/* In the child: makes `fds` its first descriptors, closes the rest and becomes zchess. */
static _Noreturn void become_zchess(const struct server *server, const char *const *words, int *fds,
                                    int count)
{
    const char *line[MOST_WORDS] = {server->program, "--home", server->home.path};
    size_t used = 3;
    sigset_t none;

    for (; *words; words++) {
        assert(used + 1 < MOST_WORDS);
        line[used++] = *words;
    }
    for (int i = 0; i < count; i++)
        fds[i] = fcntl(fds[i], F_DUPFD, count);
    for (int i = 0; i < count; i++)
        dup2(fds[i], i);
    closefrom(count);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execv(server->program, (char *const *)line);
    _exit(CANNOT_RUN);
}

/* The server's own terminal and locale say nothing about the caller's. */
static void describe_terminal(const struct door_request *request)
{
    static const char *const ours[] = {"TERM",     "COLORTERM", "NO_COLOR",  "LANG",
                                       "LC_CTYPE", "LC_ALL",    "BBSDEV_DRP"};
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.+";
    const char *type = request->type ? request->type : "";

    for (size_t i = 0; i < COUNT_OF(ours); i++)
        unsetenv(ours[i]);
    if (*type && strlen(type) <= MOST_TYPE_CHARS && !type[strspn(type, plain)])
        setenv("TERM", type, 1);
    if (request->utf8)
        setenv("LANG", "C.UTF-8", 1);
}

static _Noreturn void become_door(const struct server *server, const struct door_request *request,
                                  int line_fd, int caller_fd)
{
    const char *words[] = {"--caller", CALLER_FD_TEXT, request->telnet ? "--telnet" : NULL, NULL};
    int fds[] = {line_fd, line_fd, STDERR_FILENO, [CALLER_FD] = caller_fd};

    setsid();
    if (!request->telnet)
        ioctl(line_fd, TIOCSCTTY, 0);
    describe_terminal(request);
    become_zchess(server, words, fds, (int)COUNT_OF(fds));
}

void launch_set_size(int line_fd, int columns, int rows)
{
    struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};

    if (columns > 0 && rows > 0 && columns <= UINT16_MAX && rows <= UINT16_MAX)
        ioctl(line_fd, TIOCSWINSZ, &size);
}

/* The relay's end is the first. */
static bool open_line(const struct door_request *request, int ends[2])
{
    struct termios raw;

    if (request->telnet)
        return socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 &&
               setsockopt(ends[1], SOL_SOCKET, SO_SNDBUF, &(int){DOOR_SOCKET_BYTES}, sizeof(int)) ==
                   0;
    if (openpty(&ends[0], &ends[1], NULL, NULL, NULL) != 0 || tcgetattr(ends[1], &raw) != 0)
        return false;
    launch_set_size(ends[0], request->columns, request->rows);
    /* Already now, or what is typed ahead would be echoed. */
    cfmakeraw(&raw);
    return tcsetattr(ends[1], TCSANOW, &raw) == 0;
}

static bool introduce(int fd, const struct connection *connection,
                      const struct door_request *request)
{
    struct address household = address_household(request->from ? request->from : &connection->peer);
    struct caller caller = {0};
    struct buf message = {0};
    bool sent;

    static_assert(sizeof caller.address >= ADDRESS_BYTES, "room for any address");
    text_copy(caller.way, sizeof caller.way, connection->protocol->name);
    address_text(&household, caller.address);
    text_copy(caller.proof, sizeof caller.proof, request->proof ? request->proof : "");
    text_copy(caller.tag, sizeof caller.tag, request->tag ? request->tag : "");
    text_copy(caller.name, sizeof caller.name, request->name ? request->name : "");
    caller_encode(&caller, &message);
    sent = send(fd, message.data, message.len, 0) >= 0;
    buf_free(&message);
    return sent;
}

static void close_if_open(int fd)
{
    int cause = errno;

    if (fd >= 0)
        close(fd);
    errno = cause;
}

pid_t launch_door(const struct connection *connection, const struct door_request *request,
                  int *line_fd, int *proof_fd)
{
    int line[2] = {-1, -1};
    int caller[2] = {-1, -1};
    pid_t door = -1;

    if (open_line(request, line) && fcntl(line[0], F_SETFL, O_NONBLOCK) == 0 &&
        socketpair(AF_UNIX, SOCK_SEQPACKET, 0, caller) == 0 &&
        introduce(caller[0], connection, request))
        door = fork();
    if (door == 0)
        become_door(connection->server, request, line[1], caller[1]);
    close_if_open(line[1]);
    close_if_open(caller[1]);
    if (door < 0) {
        close_if_open(line[0]);
        close_if_open(caller[0]);
    }
    *line_fd = line[0];
    *proof_fd = caller[0];
    return door;
}

static void collect(int fd, struct buf *out)
{
    char bytes[4096];
    ssize_t got;

    for (off_t at = 0; (got = pread(fd, bytes, sizeof bytes, at)) > 0; at += got)
        buf_add(out, bytes, (size_t)got);
}

enum status launch_command(const struct server *server, const char *const *words, const char *input,
                           struct buf *out, struct buf *messages)
{
    /* Files in memory, so that neither side can wait for the other. */
    int fds[] = {memfd_create("input", 0), memfd_create("output", 0), memfd_create("messages", 0)};
    bool ready = fds[0] >= 0 && fds[1] >= 0 && fds[2] >= 0 &&
                 pwrite(fds[0], input, strlen(input), 0) == (ssize_t)strlen(input);
    pid_t child = ready ? fork() : -1;
    int status = 0;
    bool ran;

    if (child == 0)
        become_zchess(server, words, fds, (int)COUNT_OF(fds));
    ran = child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) &&
          WEXITSTATUS(status) <= STATUS_SYSTEM;
    collect(fds[STDOUT_FILENO], out);
    collect(fds[STDERR_FILENO], messages);
    if (!ran)
        buf_printf(messages, "cannot run %s\n", server->program);
    for (size_t i = 0; i < COUNT_OF(fds); i++)
        close_if_open(fds[i]);
    return ran ? (enum status)WEXITSTATUS(status) : STATUS_SYSTEM;
}
