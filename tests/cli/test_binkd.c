/* A game between two homes whose packets two real binkd processes carry over loopback. */
#include "../support/net_cli.h"
#include "zchess/base/buf.h"
#include "zchess/base/text.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t len = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);

    assert_int_equal(bind(fd, (struct sockaddr *)&address, len), 0);
    assert_int_equal(getsockname(fd, (struct sockaddr *)&address, &len), 0);
    close(fd);
    return ntohs(address.sin_port);
}

/* SUN is 21:1/1 and calls; MOON is 21:1/2 and answers. */
static const char *configure(struct cli *cli, const char *name, int node, int port)
{
    const char *folder = scratch_path(cli->scratch, name);
    struct buf text = {0};
    char line[64];

    buf_printf(&text,
               "domain chess %s/outbound 21\naddress 21:1/%d@chess\nsysname %s\nsysop Sysop\n"
               "location Here\nnodeinfo TCP,BINKP\nconlog 4\nlisten 127.0.0.1:%d\n"
               "inbound %s/in\ntemp-inbound %s/outbound\n",
               folder, node, name, port, folder, folder);
    buf_printf(&text, "node 21:1/%d@chess %s password - %s/out %s/in\n", 3 - node,
               node == 1 ? text_format(line, sizeof line, "127.0.0.1:%d", port) : "-", folder,
               folder);
    scratch_write(cli->scratch, text_format(line, sizeof line, "%s/outbound/.keep", name), "");
    return scratch_write(cli->scratch, text_format(line, sizeof line, "%s/binkd.cfg", name),
                         scratch_keep(cli->scratch, buf_take(&text)));
}

/* Returns once it listens. Its log stays open on `*log`, and it ends with this process at the
 * latest. */
static pid_t start_answering(const char *config, FILE **log)
{
    char line[256] = "";
    int ends[2];
    pid_t pid;

    assert_int_equal(pipe(ends), 0);
    pid = fork();
    if (pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        execlp("binkd", "binkd", "-s", config, (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    *log = fdopen(ends[0], "r");
    assert_non_null(*log);
    while (!strstr(line, "listen on")) {
        if (!fgets(line, sizeof line, *log))
            fail_msg("binkd did not start: %s", line);
    }
    return pid;
}

/* One session carries packets both ways. */
static void call(struct cli *cli, FILE *log)
{
    char line[256] = "";
    const char *out;

    cli_ok(cli, "net", "run");
    net_ok(cli, "moon", "net", "run");
    assert_int_equal(cli_shell(cli, "binkd -p -P 21:1/2@chess sun-mail/binkd.cfg 2>&1", &out), 0);
    assert_contains(out, "OK, S/R");
    while (!strstr(line, "session closed"))
        assert_non_null(fgets(line, sizeof line, log));
    cli_ok(cli, "net", "run");
    net_ok(cli, "moon", "net", "run");
}

TEST(a_game_is_played_through_binkd)
{
    static const char *const moves[] = {"f3", "e5", "g4", "Qh4#"};
    struct cli *cli = *state;
    int port = free_port();
    FILE *log;
    pid_t answering;

    net_cli_link(cli, "sun-mail/in", "sun-mail/out", "moon-mail/in", "moon-mail/out");
    configure(cli, "sun-mail", 1, port);
    answering = start_answering(configure(cli, "moon-mail", 2, port), &log);
    cli_ok(cli, "game", "new", "--white", "Ada", "--black", "Bo@MOON");
    call(cli, log);
    net_ok(cli, "moon", "game", "join", "1", "--as", "Bo");
    call(cli, log);
    for (int ply = 0; ply < 4; ply++) {
        net_ok(cli, ply % 2 ? "moon" : "home", "game", "move", "1", moves[ply], "--as",
               ply % 2 ? "Bo" : "Ada");
        call(cli, log);
    }
    kill(answering, SIGTERM);
    assert_int_equal(waitpid(answering, NULL, 0), answering);
    fclose(log);
    assert_fields(cli_json(cli, "game", "show", "1"),
                  "{'moves': ['f3', 'e5', 'g4', 'Qh4#'], 'result': '0-1', 'reason': 'checkmate'}");
    assert_fields(json_array_get(cli_json(cli, "player", "list"), 0), "{'rating': 1384}");
    assert_fields(
        json_array_get(cli_parse(cli, net_ok(cli, "moon", "player", "list", "--json")), 0),
        "{'rating': 1416}");
    assert_fields(json_array_get(cli_json(cli, "net", "status"), 0), "{'errors': 0}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(a_game_is_played_through_binkd, bare),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
