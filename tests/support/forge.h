/* Packets and events that ZCHESS itself would not write, as a faulty or a later door might. */
#ifndef ZCHESS_TESTS_FORGE_H
#define ZCHESS_TESTS_FORGE_H

#include "boards.h"

/* A packet from one board to the other that `signer` has signed. It holds one event, in the name of
 * `author`, from its verb on. It lasts as the scratch does. */
const char *forge_packet(struct club_fixture *signer, struct club_fixture *from,
                         struct club_fixture *to, const char *author, const char *event);

/* Signs an event of `signer`'s, adds its line to `body`, and returns its id, which lasts as the
 * scratch does. The event is given from its verb on. */
__attribute__((format(printf, 3, 4))) const char *
forge_event(struct buf *body, struct club_fixture *signer, const char *format, ...);
/* Delivers those lines as one packet, and empties `body`. */
void forge_deliver(struct buf *body, struct club_fixture *from, struct club_fixture *to);

/* The signed text of a packet. */
const char *forge_open(struct scratch *scratch, const char *packet);

#endif
