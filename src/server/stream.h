/* Calls whose bytes cross a plain socket: telnet and rlogin. */
#ifndef ZCHESS_SERVER_STREAM_H
#define ZCHESS_SERVER_STREAM_H

#include "relay.h"

/* Gives the relay what has come, and returns how much it took. It may leave the start of a short
 * message, which it is shown again with the rest. */
typedef size_t stream_reader(struct relay *relay, const char *bytes, size_t len);

/* Carries the call to its end, and closes the relay. With no `reader`, all that comes is typing. */
void stream_carry(struct relay *relay, const struct connection *connection, stream_reader *reader);

/* Sends a last line, and hangs up. */
void stream_refuse(const struct connection *connection, const char *words);
/* Waits a moment for the caller to hang up too: closing with input unread sends a reset, which can
 * cost them the last words. */
void stream_hang_up(int socket);

#endif
