#include "standin.h"

#include "zchess/base/memory.h"

#include <stdlib.h>
#include <string.h>

struct standin_result standin_run(const struct standin_options *options, const char *const *args,
                                  const char *input)
{
    struct standin_options piped = {.link = STANDIN_PIPES, .expand_lf = true, .no_reports = true};
    struct standin_result result;
    struct standin *host;

    if (options) {
        piped.program = options->program;
        piped.folder = options->folder;
        piped.env = options->env;
    }
    host = standin_new(&piped);
    standin_start(host, args);
    if (input)
        standin_send(host, input, strlen(input));
    standin_end_input(host);
    result.status = standin_wait_exit(host);
    result.out = memory_copy_text(standin_output(host));
    result.err = memory_copy_text(standin_errors(host));
    standin_free(host);
    return result;
}

void standin_result_free(struct standin_result *result)
{
    free(result->out);
    free(result->err);
    *result = (struct standin_result){0};
}
