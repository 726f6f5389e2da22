#include "command.h"
#include "output.h"
#include "parse.h"
#include "run.h"
#include "zchess/base/file.h"
#include "zchess/base/version.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* Or a data file could be opened in the place of a closed stream, and be printed into. */
static void plug_closed_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0)
            return;
    }
}

static enum status run(struct call *call)
{
    enum status status = STATUS_OK;

    if (call->option[OPTION_HELP]) {
        help_print(call->command);
    } else if (call->option[OPTION_VERSION]) {
        output_line(VERSION_LINE);
    } else {
        status = call_open(call, call->command->needs);
        if (status == STATUS_OK)
            status = call->command->run(call);
    }
    return status;
}

int main(int argc, char **argv)
{
    static struct call call; /* a door never touches most of it, and so does not pay for it */
    const char **args = (const char **)argv;
    size_t skipped = 0;
    enum status status;

    plug_closed_streams();
    /* A write that cannot be made is then an error to report, and not a silent death. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    output_start();

    if (argc > 0 && strcmp(path_name(argv[0]), "zchess-maint") == 0)
        args[0] = "maint";
    else
        skipped = argc > 0;
    status = parse_line(&call, args + skipped, (size_t)argc - skipped);
    if (status == STATUS_OK)
        status = run(&call);
    if (status != STATUS_OK && call.fault.text[0])
        output_message("%s", call.fault.text);
    if (status == STATUS_USAGE)
        output_message("see `zchess %s%s--help`", call.command->name,
                       *call.command->name ? " " : "");
    call_close(&call);
    return (int)(output_finish() ? status : STATUS_SYSTEM);
}
