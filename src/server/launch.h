/* Running zchess, which is the server's only way to the games. */
#ifndef ZCHESS_SERVER_LAUNCH_H
#define ZCHESS_SERVER_LAUNCH_H

#include "relay.h"

/* Starts a door on a pseudo-terminal, or for telnet a socket pair, and sets the relay's `door`,
 * `fd` and `proof_fd`. */
enum status launch_door(const struct connection *connection, const struct door_request *request,
                        struct relay *relay, struct fault *fault);
void launch_set_size(int line_fd, int columns, int rows);

/* Runs zchess in the server's home with the NULL-ended `words`, gives it `input`, which must be
 * short, and waits. Adds what it prints to `out` and its messages to `messages`, which may be the
 * same. The result is its exit status. */
enum status launch_command(const struct server *server, const char *const *words, const char *input,
                           struct buf *out, struct buf *messages);

#endif
