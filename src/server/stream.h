/* Calls whose bytes cross a plain socket: telnet and rlogin. */
#ifndef ZCHESS_SERVER_STREAM_H
#define ZCHESS_SERVER_STREAM_H

#include "relay.h"

/* Carries the call to its end, and closes the relay. */
void stream_carry(struct relay *relay, const struct connection *connection);

/* Sends a last line, and hangs up. */
void stream_refuse(const struct connection *connection, const char *words);
/* Waits a moment for the caller to hang up too: closing with input unread sends a reset, which can
 * cost them the last words. */
void stream_hang_up(int socket);

#endif
