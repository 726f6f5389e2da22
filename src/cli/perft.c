/* `zchess perft`. */
#include "zchess/chess/perft.h"

#include "input.h"
#include "output.h"
#include "run.h"
#include "zchess/chess/legal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LONG_DEPTH = 6, /* from here on a count can take long enough to need progress shown */
};

/* Counts after one first move at a time, so that there is something to show in between. */
static uint64_t count_with_progress(const struct position *pos, int depth, int threads,
                                    struct perft_divide *divide)
{
    uint64_t total = 0;

    legal_moves(pos, &divide->first);
    for (size_t i = 0; i < divide->first.count; i++) {
        struct position after = *pos;

        output_progress("move %zu of %zu", i + 1, divide->first.count);
        position_play(&after, divide->first.moves[i]);
        divide->nodes[i] = perft(&after, depth - 1, threads, NULL);
        total += divide->nodes[i];
    }
    output_progress_end();
    return total;
}

struct branch {
    char move[UCI_BYTES];
    uint64_t nodes;
};

static int compare_branches(const void *a, const void *b)
{
    return strcmp(((const struct branch *)a)->move, ((const struct branch *)b)->move);
}

/* Into `document` if there is one. */
static void print_divide(const struct position *pos, const struct perft_divide *divide,
                         json_t *document)
{
    struct branch branches[MOVE_LIST_ROOM];
    size_t count = divide->first.count;

    for (size_t i = 0; i < count; i++) {
        uci_write(pos, divide->first.moves[i], branches[i].move);
        branches[i].nodes = divide->nodes[i];
    }
    qsort(branches, count, sizeof *branches, compare_branches);
    for (size_t i = 0; i < count; i++) {
        if (document)
            json_object_set_new(document, branches[i].move,
                                json_integer((json_int_t)branches[i].nodes));
        else
            output_line("%s: %llu", branches[i].move, (unsigned long long)branches[i].nodes);
    }
}

enum status run_perft(struct call *call)
{
    struct perft_divide divide;
    struct position pos;
    json_t *branches = NULL;
    int depth = 0;
    int threads = 1;
    uint64_t total;
    enum status status =
        input_number("DEPTH", call->words[0], 0, PERFT_DEPTH_LIMIT, &depth, &call->fault);

    if (status == STATUS_OK)
        status = input_number("--threads", call->option[OPTION_THREADS], 1, THREAD_LIMIT, &threads,
                              &call->fault);
    if (status == STATUS_OK)
        status = input_position(call->option[OPTION_FEN], call->option[OPTION_CHESS960] != NULL,
                                &pos, &call->fault);
    if (status != STATUS_OK)
        return status;
    total = depth >= LONG_DEPTH && isatty(STDERR_FILENO)
                ? count_with_progress(&pos, depth, threads, &divide)
                : perft(&pos, depth, threads, &divide);
    if (call->option[OPTION_DIVIDE]) {
        branches = call->option[OPTION_JSON] ? json_object() : NULL;
        print_divide(&pos, &divide, branches);
    }
    output_result(call->option[OPTION_JSON],
                  json_pack("{s:I, s:o?}", "nodes", (json_int_t)total, "divide", branches), "%llu",
                  (unsigned long long)total);
    return STATUS_OK;
}
