/* A program whose output is read: the engine, or zchess. */
#ifndef ZCHESS_SPAR_TALKER_H
#define ZCHESS_SPAR_TALKER_H

#include "zchess/base/buf.h"
#include "zchess/base/child.h"

struct talker {
    pid_t child; /* 0 when none runs */
    int fd;      /* its input and output */
    struct buf heard;
};

enum status talker_start(struct talker *talker, char *const *words, struct fault *fault);
/* Adds to `heard`. False at the end of its output, at `deadline_ms` on clock_steady_ms, or when
 * `heard` is longer than `limit`. */
bool talker_listen(struct talker *talker, int64_t deadline_ms, size_t limit);
/* Ends it if it has not ended by itself within `patience_ms`. Returns what child_finish does. */
int talker_stop(struct talker *talker, int patience_ms);

#endif
