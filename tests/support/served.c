#include "served.h"

#include "zchess/base/clock.h"

#include <arpa/inet.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    LOOK_AGAIN_MS = 20,
    MOST_WORDS = 32,
};

int served_setup(void **state)
{
    struct served *served = memory_new(1, sizeof *served);

    door_setup_game(state);
    served->door = *state;
    *state = served;
    return 0;
}

int served_teardown(void **state)
{
    struct served *served = *state;

    while (served->socket_count > 0)
        served_hang_up(served, served->sockets[0]);
    if (served->server)
        served_stop(served);
    *state = served->door;
    free(served);
    return door_teardown(state);
}

const char *served_program(struct scratch *scratch)
{
    struct buf path = {0};

    assert_non_null(getenv("ZCHESS_PROGRAM"));
    buf_printf(&path, "%sd", getenv("ZCHESS_PROGRAM"));
    return scratch_keep(scratch, buf_take(&path));
}

void served_start(struct served *served, const char *const *protocols)
{
    struct door *door = served->door;
    const char *args[MOST_WORDS] = {0};
    size_t count = 0;

    for (; protocols[count]; count++) {
        bool had_one = served->announced &&
                       strstr(served->announced, door_format(door, "%s on ", protocols[count]));

        args[count] = door_format(door, "--%s=127.0.0.1:%s", protocols[count],
                                  had_one ? served_port(served, protocols[count]) : "0");
    }
    served->server = door_dial(
        door,
        (struct standin_options){.program = served_program(door->scratch), .link = STANDIN_PIPES},
        args);
    standin_wait_output(served->server, door_format(door, "%s on ", protocols[count - 1]));
    served->announced = door_format(door, "%s", standin_output(served->server));
}

void served_stop(struct served *served)
{
    struct standin *server = served->server;

    served->server = NULL;
    standin_signal(server, SIGTERM);
    assert_int_equal(standin_wait_exit(server), 0);
    assert_string_equal(standin_errors(server), "");
}

const char *served_port(struct served *served, const char *protocol)
{
    const char *lead = door_format(served->door, "%s on 127.0.0.1:", protocol);
    const char *line = strstr(served->announced, lead);

    assert_non_null(line);
    return door_format(served->door, "%ld", strtol(line + strlen(lead), NULL, 10));
}

void served_set_password(struct served *served, const char *name)
{
    served->door->cli->input = SERVED_PASSWORD;
    cli_ok(served->door->cli, "player", "password", name);
}

void served_wait_log(struct served *served, const char *text)
{
    int64_t give_up_ms = clock_steady_ms() + STANDIN_DEADLINE_MS;

    while (!strstr(door_log(served->door), text) && clock_steady_ms() < give_up_ms)
        poll(NULL, 0, LOOK_AGAIN_MS);
    assert_contains(door_log(served->door), text);
}

struct standin *served_telnet(struct served *served, struct standin_options options)
{
    options.program = "/usr/bin/telnet";
    return door_dial(served->door, options, ARGS("127.0.0.1", served_port(served, "telnet")));
}

struct standin *served_ssh(struct served *served, const char *user, const char *const *more)
{
    struct door *door = served->door;
    const char *args[MOST_WORDS] = {
        "-F/dev/null",
        "-oIdentityAgent=none",
        "-oIdentitiesOnly=yes",
        door_format(door, "-oIdentityFile=%s", scratch_path(door->scratch, "id")),
        door_format(door, "-oUserKnownHostsFile=%s", scratch_path(door->scratch, "known_hosts")),
        "-oHostKeyAlias=club",
        "-oStrictHostKeyChecking=accept-new",
        "-p",
        served_port(served, "ssh"),
        "-l",
        user,
        "127.0.0.1"};
    size_t count = 0;

    while (args[count])
        count++;
    for (; more && *more; more++)
        args[count++] = *more;
    return door_dial(door, (struct standin_options){.program = "/usr/bin/ssh"}, args);
}

void served_log_in(struct standin *caller, const char *name)
{
    door_wait(caller, "Name:");
    standin_type(caller, name);
    door_press(caller, "\n", "Password:");
    door_press(caller, SERVED_PASSWORD "\n", MAIN_MENU);
}

int served_dial(int port, const char *from)
{
    struct sockaddr_in here = {.sin_family = AF_INET};
    struct sockaddr_in there = {.sin_family = AF_INET,
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK),
                                .sin_port = htons((uint16_t)port)};
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);

    assert_true(fd >= 0);
    assert_int_equal(inet_pton(AF_INET, from, &here.sin_addr), 1);
    assert_int_equal(bind(fd, (struct sockaddr *)&here, sizeof here), 0);
    assert_int_equal(connect(fd, (struct sockaddr *)&there, sizeof there), 0);
    return fd;
}

int served_connect(struct served *served, const char *protocol, const char *from)
{
    int fd = served_dial((int)strtol(served_port(served, protocol), NULL, 10), from);

    assert_true(served->socket_count < COUNT_OF(served->sockets));
    served->sockets[served->socket_count++] = fd;
    return fd;
}

void served_send_bytes(int socket, const void *bytes, size_t len)
{
    assert_int_equal(send(socket, bytes, len, MSG_NOSIGNAL), len);
}

void served_hang_up(struct served *served, int socket)
{
    for (size_t i = 0; i < served->socket_count; i++) {
        if (served->sockets[i] == socket)
            served->sockets[i] = served->sockets[--served->socket_count];
    }
    close(socket);
}

const char *served_read(struct served *served, int socket, const char *text)
{
    struct buf all = {0};
    const char *kept;

    while (!text || !strstr(buf_text(&all), text)) {
        char bytes[4096];
        ssize_t got;

        if (poll(&(struct pollfd){socket, POLLIN, 0}, 1, STANDIN_DEADLINE_MS) != 1)
            fail_msg("nothing more came, after: %s", buf_text(&all));
        got = read(socket, bytes, sizeof bytes);
        if (got <= 0)
            break;
        for (ssize_t i = 0; i < got; i++)
            buf_add_char(&all, (char)(bytes[i] ? bytes[i] : '@'));
    }
    kept = scratch_keep(served->door->scratch, buf_take(&all));
    if (text)
        assert_contains(kept, text);
    return kept;
}
