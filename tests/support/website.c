#include "website.h"

#include <sys/socket.h>

int website_setup(void **state)
{
    struct website *site = memory_new(1, sizeof *site);

    served_setup(state);
    site->served = *state;
    site->door = site->served->door;
    site->cli = site->door->cli;
    *state = site;
    return 0;
}

int website_teardown(void **state)
{
    struct website *site = *state;

    browser_free(site->browser);
    *state = site->served;
    free(site);
    return served_teardown(state);
}

void website_start(struct website *site)
{
    served_start(site->served, ARGS("web"));
}

const char *website_refusal(struct website *site)
{
    struct standin_result result =
        standin_run(&(struct standin_options){.program = served_program(site->cli->scratch)},
                    ARGS("--home", site->cli->home, "--web", "127.0.0.1:0"), NULL);
    const char *message = door_format(site->door, "%s", result.err);

    assert_int_equal(result.status, STATUS_REFUSED);
    standin_result_free(&result);
    return message;
}

void website_use_certificate(struct website *site, const char *name)
{
    const char *line = door_format(
        site->door,
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=%s "
        "-addext subjectAltName=IP:127.0.0.1 -keyout home/%s.key -out home/%s.crt",
        name, name, name);

    assert_int_equal(cli_shell(site->cli, line, NULL), 0);
    cli_ok(site->cli, "config", "set", "web_certificate", door_format(site->door, "%s.crt", name));
    cli_ok(site->cli, "config", "set", "web_key", door_format(site->door, "%s.key", name));
    site->tls = true;
}

const char *website_url(struct website *site, const char *path)
{
    return door_format(site->door, "%s://127.0.0.1:%s%s", site->tls ? "https" : "http",
                       served_port(site->served, "web"), path);
}

int website_connect(struct website *site, const char *request)
{
    const struct timeval deadline = {.tv_sec = STANDIN_DEADLINE_MS / 1000};
    int fd = served_connect(site->served, "web", "127.0.0.1");

    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &deadline, sizeof deadline);
    assert_int_equal(send(fd, request, strlen(request), MSG_NOSIGNAL), strlen(request));
    return fd;
}

const char *website_ask(struct website *site, const char *request)
{
    int fd = website_connect(site, request);
    const char *response = served_read(site->served, fd, NULL);

    served_hang_up(site->served, fd);
    return response;
}

const char *website_get(struct website *site, const char *path, int code)
{
    const char *response = website_ask(
        site, door_format(site->door, "GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n", path));

    if (strncmp(response, door_format(site->door, "HTTP/1.1 %d ", code), strlen("HTTP/1.1 200 ")) !=
        0)
        fail_msg("%s should give %d, not: %.500s", path, code, response);
    return response;
}

const char *website_body(const char *response)
{
    const char *end = strstr(response, "\r\n\r\n");

    assert_non_null(end);
    return end + 4;
}
