#include "listener.h"
#include "zchess/base/file.h"
#include "zchess/base/version.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char help[] =
    "zchessd: a ZCHESS club with no BBS, by SSH, telnet, rlogin and browser.\n"
    "\n"
    "Usage: zchessd [--home DIR] [--telnet ADDR:PORT] [--ssh ADDR:PORT]\n"
    "               [--rlogin ADDR:PORT] [--web ADDR:PORT]\n"
    "       zchessd --help | --version\n"
    "\n"
    "It serves the addresses given here; with none, those in " CONFIG_FILE " (telnet_listen\n"
    "and so on); with none there, 127.0.0.1: telnet 2323, SSH 2222 and web 8080.\n"
    "An option may be repeated. Port 0 is any free one. The home is found as zchess\n"
    "finds it. SIGTERM or Ctrl-C says goodbye to the callers and stops it.\n"
    "\n"
    "Example:\n"
    "  zchess --home club setup --defaults\n"
    "  zchessd --home club --ssh 127.0.0.1:2222\n";

static enum status find_zchess(struct server *server, struct fault *fault)
{
    server->folder = path_of_program();
    if (!server->folder)
        return fault_errno(fault, "find", "the folder of zchessd");
    server->folder[path_name(server->folder) - server->folder - 1] = '\0';
    server->program = path_join(server->folder, "zchess");
    return access(server->program, X_OK) == 0 ? STATUS_OK
                                              : fault_errno(fault, "run", server->program);
}

static enum status load_home(struct server *server, const char *option, struct fault *fault)
{
    char *path = home_locate(option);
    struct buf warnings = {0};
    enum status status =
        home_exists(path)
            ? home_load(&server->home, path, &warnings, fault)
            : fault_set(fault, STATUS_REFUSED,
                        "%s is no ZCHESS home. Make one with `zchess setup`, or give --home", path);

    fputs(buf_text(&warnings), stderr);
    buf_free(&warnings);
    free(path);
    return status;
}

static enum status run(struct server *server, struct plan *plan, struct fault *fault)
{
    enum status status = load_home(server, plan->home, fault);

    if (status == STATUS_OK)
        status = plan_read_settings(plan, &server->home.config, fault);
    if (status == STATUS_OK)
        status = plan_check_user(plan, geteuid(), fault);
    if (status == STATUS_OK)
        status = find_zchess(server, fault);
    return status == STATUS_OK ? listener_run(server, plan, fault) : status;
}

int main(int argc, char **argv)
{
    struct server server = {0};
    struct plan plan = {0};
    struct fault fault;
    enum status status = plan_read_options(&plan, (const char *const *)argv + (argc > 0), &fault);

    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    signal(SIGALRM, SIG_DFL);
    if (status == STATUS_OK && plan.help)
        fputs(help, stdout);
    else if (status == STATUS_OK && plan.version)
        puts(VERSION_LINE);
    else if (status == STATUS_OK)
        status = run(&server, &plan, &fault);
    if (status != STATUS_OK)
        fprintf(stderr, "zchessd: %s%s\n", fault.text,
                status == STATUS_USAGE ? "; see `zchessd --help`" : "");
    home_free(&server.home);
    free(server.program);
    free(server.folder);
    return (int)status;
}
