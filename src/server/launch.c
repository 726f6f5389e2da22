#include "launch.h"

#include "zchess/base/child.h"
#include "zchess/base/memory.h"

#include <assert.h>
#include <fcntl.h>
#include <pty.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_TYPE_CHARS = 40,
    DOOR_SOCKET_BYTES = 16 * 1024,
};

static enum status start_zchess(const struct server *server, const char *const *words,
                                struct child_plan plan, pid_t *child, struct fault *fault)
{
    struct arguments line = {0};
    enum status status;

    arguments_add(&line, server->program);
    arguments_add(&line, "--home");
    arguments_add(&line, server->home.path);
    for (; *words; words++)
        arguments_add(&line, *words);
    plan.words = line.word;
    status = child_start(&plan, child, fault);
    arguments_free(&line);
    return status;
}

static const char *plain_type(const char *type)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.+";

    return type && strlen(type) <= MOST_TYPE_CHARS && !type[strspn(type, plain)] ? type : "";
}

static enum status start_door(const struct server *server, const struct door_request *request,
                              int line_fd, int caller_fd, pid_t *door, struct fault *fault)
{
    char number[8];
    char term[MOST_TYPE_CHARS + 8];
    const char *words[] = {"--caller", text_format(number, sizeof number, "%d", CHILD_EXTRA_FD),
                           request->telnet ? "--telnet" : NULL, NULL};
    /* The server's own terminal and locale say nothing about the caller's. */
    char *variables[] = {text_format(term, sizeof term, "TERM=%s", plain_type(request->type)),
                         request->utf8 ? "LANG=C.UTF-8" : "LANG=",
                         "LC_ALL=",
                         "LC_CTYPE=",
                         "COLORTERM=",
                         "NO_COLOR=",
                         "BBSDEV_DRP=",
                         NULL};

    return start_zchess(server, words,
                        (struct child_plan){.variables = variables,
                                            .in = line_fd,
                                            .out = line_fd,
                                            .errors = STDERR_FILENO,
                                            .extra = caller_fd},
                        door, fault);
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
    if (fd >= 0)
        close(fd);
}

enum status launch_door(const struct connection *connection, const struct door_request *request,
                        struct relay *relay, struct fault *fault)
{
    int line[2] = {-1, -1};
    int caller[2] = {-1, -1};
    bool ready = open_line(request, line) && fcntl(line[0], F_SETFL, O_NONBLOCK) == 0 &&
                 socketpair(AF_UNIX, SOCK_SEQPACKET, 0, caller) == 0 &&
                 introduce(caller[0], connection, request);
    enum status status =
        ready ? start_door(connection->server, request, line[1], caller[1], &relay->door, fault)
              : fault_errno(fault, "make", "a line for the door");

    close_if_open(line[1]);
    close_if_open(caller[1]);
    if (status != STATUS_OK) {
        close_if_open(line[0]);
        close_if_open(caller[0]);
    }
    relay->fd = line[0];
    relay->proof_fd = caller[0];
    return status;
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
    const struct child_plan plan = {.in = fds[0], .out = fds[1], .errors = fds[2]};
    struct fault fault;
    pid_t child = 0;
    enum status status = ready ? start_zchess(server, words, plan, &child, &fault)
                               : fault_errno(&fault, "make", "files in memory");
    int how = 0;

    if (status == STATUS_OK &&
        (waitpid(child, &how, 0) != child || !WIFEXITED(how) || WEXITSTATUS(how) > STATUS_SYSTEM))
        status = fault_set(&fault, STATUS_SYSTEM, "zchess %s crashed", words[0]);
    collect(plan.out, out);
    collect(plan.errors, messages);
    if (status != STATUS_OK)
        buf_printf(messages, "%s\n", fault.text);
    for (size_t i = 0; i < COUNT_OF(fds); i++)
        close_if_open(fds[i]);
    return status == STATUS_OK ? (enum status)WEXITSTATUS(how) : status;
}
