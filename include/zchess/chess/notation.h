/* Writing a legal move in SAN and UCI. typed.h reads both. */
#ifndef ZCHESS_CHESS_NOTATION_H
#define ZCHESS_CHESS_NOTATION_H

#include "zchess/base/buf.h"
#include "zchess/chess/position.h"

enum {
    SAN_BYTES = 8, /* "Qa1xh8#" */
    UCI_BYTES = 6, /* "e7e8q" */
};

/* These take the position before the move, and return `out`. */
char *san_write(const struct position *pos, struct move move, char out[SAN_BYTES]);
/* The same for a caller that has played the move already. */
char *san_write_played(const struct position *pos, struct move move, const struct position *after,
                       char out[SAN_BYTES]);
/* Castling is "e1g1", or in Chess960 the king taking its rook, "e1h1". */
char *uci_write(const struct position *pos, struct move move, char out[UCI_BYTES]);

/* Adds the number of the move to be played: "12." for White, "12..." for Black. */
void san_add_number(struct buf *out, const struct position *pos);
/* Adds "12. Nf3" or "12... Nf6". */
void san_add_numbered(struct buf *out, const struct position *pos, struct move move);

#endif
