/* The signals that concern a line, read from a descriptor instead of handled. */
#ifndef ZCHESS_HOST_SIGNALS_H
#define ZCHESS_HOST_SIGNALS_H

#include "zchess/base/fault.h"

#include <signal.h>
#include <stdbool.h>

struct signals {
    int fd; /* readable while a signal waits */
    sigset_t old_mask;
    struct sigaction old_pipe;
};

/* Blocks those that end a visit and SIGWINCH, and ignores SIGPIPE. */
enum status signals_open(struct signals *signals, struct fault *fault);

/* Takes all that wait. Returns the name of one that ends the visit, or NULL. Sets `*resized` if
 * SIGWINCH was among them. */
const char *signals_take(struct signals *signals, bool *resized);

/* With `restore`, signals act as they did before. */
void signals_close(struct signals *signals, bool restore);

#endif
