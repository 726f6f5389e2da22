#include "standin_link.h"

#include "unit.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    CANNOT_RUN_STATUS = 127,
};

static void close_fd(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static int duplicate(int fd)
{
    return fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
}

static void take_duplex(struct link *link, int fd)
{
    fcntl(fd, F_SETFD, FD_CLOEXEC);
    fcntl(fd, F_SETFL, O_NONBLOCK);
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    link->from_program = fd;
    link->to_program = duplicate(fd);
}

static void open_pty(struct link *link, const struct standin_options *options)
{
    int master;

    assert_return_code(openpty(&master, &link->program_in, NULL, NULL, NULL), 0);
    fcntl(link->program_in, F_SETFD, FD_CLOEXEC);
    link->program_out = duplicate(link->program_in);
    take_duplex(link, master);
    link_resize(link, options->columns, options->rows);
    assert_return_code(tcgetattr(master, &link->first_modes), 0);
}

static void open_pipes(struct link *link)
{
    int input[2];
    int output[2];

    assert_return_code(pipe2(input, O_CLOEXEC), 0);
    assert_return_code(pipe2(output, O_CLOEXEC), 0);
    link->program_in = input[0];
    link->to_program = input[1];
    link->from_program = output[0];
    link->program_out = output[1];
    fcntl(link->to_program, F_SETFL, O_NONBLOCK);
    fcntl(link->from_program, F_SETFL, O_NONBLOCK);
}

static void open_socket(struct link *link)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t len = sizeof address;

    link->program_in = open("/dev/null", O_RDONLY | O_CLOEXEC);
    link->program_out = open("/dev/null", O_WRONLY | O_CLOEXEC);
    link->listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_true(link->listener >= 0);
    assert_return_code(bind(link->listener, (struct sockaddr *)&address, len), 0);
    assert_return_code(listen(link->listener, 1), 0);
    assert_return_code(getsockname(link->listener, (struct sockaddr *)&address, &len), 0);
    text_format(link->port, sizeof link->port, "%d", ntohs(address.sin_port));
    if (link->kind == STANDIN_LISTENER) {
        fcntl(link->listener, F_SETFL, O_NONBLOCK);
        return;
    }
    link->handle = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_true(link->handle >= 0);
    setsockopt(link->handle, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    assert_return_code(connect(link->handle, (struct sockaddr *)&address, len), 0);
    link_accept(link);
    assert_true(link->from_program >= 0);
}

void link_accept(struct link *link)
{
    int fd = link->listener < 0 ? -1 : accept4(link->listener, NULL, NULL, SOCK_CLOEXEC);

    if (fd >= 0) {
        take_duplex(link, fd);
        close_fd(&link->listener);
    }
}

/* `env` has room for one more. */
static void put_env(char **env, const char *setting)
{
    size_t name_len = strcspn(setting, "=");
    size_t kept = 0;

    for (size_t i = 0; env[i]; i++) {
        char *old = env[i];

        env[i] = NULL;
        if (strncmp(old, setting, name_len) == 0 && old[name_len] == '=')
            free(old);
        else
            env[kept++] = old;
    }
    if (setting[name_len])
        env[kept] = memory_copy_text(setting);
}

static size_t count_list(const char *const *list)
{
    size_t count = 0;

    while (list && list[count])
        count++;
    return count;
}

static char **make_env(const char *const *extra)
{
    static const char *const inherited[] = {"PATH", "TMPDIR"};
    static const char *const fixed[] = {"TERM=xterm-256color", "LANG=C.UTF-8", "TZ=UTC"};
    static const char *const sanitizers[] = {"ASAN_OPTIONS=", "UBSAN_OPTIONS=print_stacktrace=1:"};
    size_t extras = count_list(extra);
    char **env = memory_new(
        COUNT_OF(inherited) + COUNT_OF(fixed) + COUNT_OF(sanitizers) + extras + 1, sizeof *env);
    struct buf setting = {0};

    for (size_t i = 0; i < COUNT_OF(inherited); i++) {
        const char *value = getenv(inherited[i]);

        buf_printf(&setting, "%s%s%s", inherited[i], value ? "=" : "", value ? value : "");
        put_env(env, buf_text(&setting));
        buf_free(&setting);
    }
    for (size_t i = 0; i < COUNT_OF(sanitizers); i++) {
        buf_printf(&setting, "%sexitcode=%d", sanitizers[i], STANDIN_SANITIZER_STATUS);
        put_env(env, buf_text(&setting));
        buf_free(&setting);
    }
    for (size_t i = 0; i < COUNT_OF(fixed); i++)
        put_env(env, fixed[i]);
    for (size_t i = 0; i < extras; i++)
        put_env(env, extra[i]);
    return env;
}

void link_open(struct link *link, const struct standin_options *options)
{
    const char *program = options->program ? options->program : getenv("ZCHESS_PROGRAM");

    if (!program) {
        print_error("ZCHESS_PROGRAM does not name the program to test.\n");
        fail();
        return;
    }
    *link = (struct link){.kind = options->link,
                          .from_program = -1,
                          .to_program = -1,
                          .listener = -1,
                          .handle = -1,
                          .errors = memfd_create("stderr", MFD_CLOEXEC),
                          .program = memory_copy_text(program),
                          .folder = options->folder ? memory_copy_text(options->folder) : NULL,
                          .env = make_env(options->env)};
    assert_true(link->errors >= 0);
    if (link->kind == STANDIN_PIPES)
        open_pipes(link);
    else if (link->kind == STANDIN_SOCKET || link->kind == STANDIN_LISTENER)
        open_socket(link);
    else
        open_pty(link, options);
}

/* In the child of a process with threads, so nothing here allocates. */
static _Noreturn void become_program(const struct link *link, char **argv, pid_t parent)
{
    static const char failure[] = "The stand-in could not start the program.\n";
    sigset_t none;

    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < SIGRTMIN; number++)
        signal(number, SIG_DFL);
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent && setsid() >= 0 &&
        dup2(link->errors, STDERR_FILENO) >= 0 && dup2(link->program_in, STDIN_FILENO) >= 0 &&
        dup2(link->program_out, STDOUT_FILENO) >= 0 &&
        (link->kind != STANDIN_PTY || ioctl(STDIN_FILENO, TIOCSCTTY, 0) == 0) &&
        (link->handle < 0 || fcntl(link->handle, F_SETFD, 0) == 0) &&
        (!link->folder || chdir(link->folder) == 0))
        execvpe(link->program, argv, link->env);
    _exit(write(link->errors, failure, sizeof failure - 1) < 0 ? EXIT_FAILURE : CANNOT_RUN_STATUS);
}

pid_t link_start(struct link *link, const char *const *args)
{
    size_t count = count_list(args);
    char **argv = memory_new(count + 2, sizeof *argv);
    pid_t parent = getpid();
    pid_t pid;

    argv[0] = link->program;
    for (size_t i = 0; i < count; i++)
        argv[i + 1] = (char *)args[i];
    pid = fork();
    if (pid == 0)
        become_program(link, argv, parent);
    free(argv);
    close_fd(&link->program_in);
    close_fd(&link->program_out);
    close_fd(&link->handle);
    return pid;
}

void link_resize(const struct link *link, int columns, int rows)
{
    struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};

    /* Fails, and rightly does nothing, on all but a pty. */
    ioctl(link->to_program, TIOCSWINSZ, &size);
}

bool link_modes_unchanged(const struct link *link)
{
    const struct termios *first = &link->first_modes;
    struct termios now;

    return tcgetattr(link->to_program, &now) == 0 && now.c_iflag == first->c_iflag &&
           now.c_oflag == first->c_oflag && now.c_cflag == first->c_cflag &&
           now.c_lflag == first->c_lflag && memcmp(now.c_cc, first->c_cc, sizeof now.c_cc) == 0;
}

void link_end_input(struct link *link)
{
    if (link->to_program >= 0)
        shutdown(link->to_program, SHUT_WR);
    close_fd(&link->to_program);
}

void link_end_output(struct link *link)
{
    close_fd(&link->from_program);
}

void link_hang_up(struct link *link)
{
    close_fd(&link->listener);
    close_fd(&link->from_program);
    close_fd(&link->to_program);
}

void link_free(struct link *link)
{
    link_hang_up(link);
    close_fd(&link->program_in);
    close_fd(&link->program_out);
    close_fd(&link->handle);
    close_fd(&link->errors);
    for (char **setting = link->env; *setting; setting++)
        free(*setting);
    free(link->env);
    free(link->folder);
    free(link->program);
}
