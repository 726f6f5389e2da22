/* A move in 16 bits. It means something only beside the position that it was made for. */
#ifndef ZCHESS_CHESS_MOVE_H
#define ZCHESS_CHESS_MOVE_H

#include "zchess/chess/square.h"

#include <stddef.h>

struct move {
    uint16_t bits; /* from the lowest: 6 of origin, 6 of target, 4 of enum move_kind */
};

enum move_kind {
    MOVE_PLAIN,
    MOVE_TO_KNIGHT = KNIGHT, /* the four promotions */
    MOVE_TO_BISHOP = BISHOP,
    MOVE_TO_ROOK = ROOK,
    MOVE_TO_QUEEN = QUEEN,
    MOVE_EN_PASSANT,
    MOVE_CASTLING, /* held as the king taking its own rook, which is never ambiguous in Chess960 */
};

enum {
    /* Enough for any placement at all. With n pieces a side has at most 27n moves, and at most 16
     * onto each of the other 64 - n squares: 640. Promotions add 66 and castling 2. */
    MOVE_LIST_ROOM = 708,
};

struct move_list {
    size_t count;
    struct move moves[MOVE_LIST_ROOM];
};

static inline struct move move_make(int from, int target, enum move_kind kind)
{
    return (struct move){(uint16_t)(from | target << 6 | (int)kind << 12)};
}

static inline bool move_equal(struct move a, struct move b)
{
    return a.bits == b.bits;
}

static inline enum move_kind move_kind_of(struct move move)
{
    return (enum move_kind)(move.bits >> 12);
}

static inline bool move_is_castling(struct move move)
{
    return move_kind_of(move) == MOVE_CASTLING;
}

static inline int move_from(struct move move)
{
    return move.bits & 63;
}

/* On castling this is the rook's square. A screen wants move_landing. */
static inline int move_to(struct move move)
{
    return move.bits >> 6 & 63;
}

/* Where the moved piece ends up: on castling, the king's square on the c or g file. */
static inline int move_landing(struct move move)
{
    if (!move_is_castling(move))
        return move_to(move);
    return square_at(move_to(move) > move_from(move) ? 6 : 2, square_rank(move_from(move)));
}

/* Where the rook of a castling move ends up. */
static inline int move_rook_landing(struct move move)
{
    return square_at(move_to(move) > move_from(move) ? 5 : 3, square_rank(move_from(move)));
}

/* NO_PIECE unless the move promotes. */
static inline enum piece_kind move_promotion(struct move move)
{
    enum move_kind kind = move_kind_of(move);

    return kind >= MOVE_TO_KNIGHT && kind <= MOVE_TO_QUEEN ? (enum piece_kind)kind : NO_PIECE;
}

#endif
