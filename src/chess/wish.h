/* What a typed move asks for, before it meets a position. Private to this module. */
#ifndef ZCHESS_CHESS_WISH_H
#define ZCHESS_CHESS_WISH_H

#include "castling.h"
#include "zchess/chess/typed.h"

struct wish {
    bool castles; /* O-O or O-O-O, of which only `wing` says more */
    enum wing wing;
    enum piece_kind piece; /* NO_PIECE when two squares stand alone, as in e2e4 */
    uint64_t origins;      /* where the piece may stand: a square, a file, a rank or anywhere */
    int to;
    enum piece_kind promotion; /* as typed, so it may be a king */
    bool must_take;
};

/* A leading b may be a file or a bishop, so one text can have two readings. */
struct readings {
    char bare[TYPED_INPUT_LIMIT + 1]; /* the text without outer blanks and closing marks */
    size_t count;                     /* 0 when it is not a move */
    struct wish wishes[2];
};

/* `len` is at most TYPED_INPUT_LIMIT. */
void wish_parse(const char *text, size_t len, struct readings *out);

#endif
