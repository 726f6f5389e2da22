/* What zchessd tells a door about its caller, on the socket that `zchess --caller FD` names. The
 * door answers there with a proof, as one message, each time that it has a new one. */
#ifndef ZCHESS_BASE_CALLER_H
#define ZCHESS_BASE_CALLER_H

#include "zchess/base/text.h"

#define CALLER_GUEST "guest" /* the name under which to watch */
#define CALLER_NEW "new"     /* the SSH user who is asked for a name */
#define CALLER_BROWSER "web" /* the way of one whose terminal is our own page */

enum {
    /* A proof names a player who has logged in. It is printable ASCII without blanks, and is no
     * secret. It lapses when the player's password changes. */
    PROOF_BYTES = 48,
    BOARD_TAG_CHARS = 8,
    CALLER_ADDRESS_BYTES = 64,
    CALLER_MESSAGE_BYTES = 1024,
};

/* Any field may be empty. With no proof or name, the door asks who it is. */
struct caller {
    char way[16];                       /* "ssh", for the log */
    char address[CALLER_ADDRESS_BYTES]; /* that wrong passwords count against */
    char proof[PROOF_BYTES];
    char tag[BOARD_TAG_CHARS + 1]; /* of the board that vouches for `name` */
    char name[NAME_BYTES];         /* without a tag, only CALLER_GUEST means anything */
};

void caller_encode(const struct caller *caller, struct buf *out);
/* False if these are not bytes that caller_encode made. */
bool caller_decode(const char *bytes, size_t len, struct caller *out);

#endif
