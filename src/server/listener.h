/* The one process that listens. It starts a relay for each connection, and reads nothing that
 * callers send. */
#ifndef ZCHESS_SERVER_LISTENER_H
#define ZCHESS_SERVER_LISTENER_H

#include "plan.h"

/* Prints a line for each port once all accept calls, and serves until SIGTERM or SIGINT. */
enum status listener_run(struct server *server, const struct plan *plan, struct fault *fault);

#endif
