/* Lending the caller's line to another program. The door stays between the two, so the program
 * need not know what kind of line it is, and the visit's limits hold. */
#ifndef ZCHESS_DOOR_RELAY_H
#define ZCHESS_DOOR_RELAY_H

#include "visit.h"
#include "zchess/base/child.h"

enum relay_kind {
    RELAY_TERMINAL, /* on a pseudo-terminal; Enter is one CR, and Backspace is Ctrl-H */
    RELAY_TRANSFER, /* on a socket; no byte is changed */
};

enum relay_end {
    RELAY_RUNNING,
    RELAY_NOT_STARTED, /* with errno, and the fault; nothing was sent */
    RELAY_EXITED,
    RELAY_CANCELLED, /* by Ctrl-X three times in a row */
    RELAY_HUNG,      /* it neither reads its keys nor writes */
    RELAY_IDLE,
    RELAY_CALLED_AWAY, /* a real-time game of the caller's has begun */
    RELAY_VISIT_OVER,
};

struct relay_job {
    enum relay_kind kind;
    struct child_plan plan; /* without its streams */
    const char *greeting;   /* a paragraph to print first, or NULL */
    struct fault fault;
    int code; /* for RELAY_EXITED, as child_finish gives it */
};

/* When it returns the program and its process group are gone, and the next frame is a whole one. */
enum relay_end relay_run(struct visit *visit, struct relay_job *job);

/* Sets the notice for a program that was closed or has failed, and logs a failure. */
void relay_explain(struct visit *visit, const struct relay_job *job, enum relay_end end,
                   const char *name);

#endif
