/* Steps taken by a whole set of squares at once. Private to this module. */
#ifndef ZCHESS_CHESS_STEPS_H
#define ZCHESS_CHESS_STEPS_H

#include "attack.h"

HOT uint64_t set_up_and_down(uint64_t set)
{
    return set << 8 | set >> 8;
}

/* The rest of the file, as a pawn of `side` sees it. */
HOT uint64_t set_ahead(int square, enum side side)
{
    return side == WHITE ? FILE_SET(0) << 8 << square : FILE_SET(7) >> 8 >> (63 - square);
}

/* What pieces of one kind on `from` attack with a move of the shortest length. */
HOT uint64_t short_attacks(enum piece_kind kind, enum side side, uint64_t from)
{
    uint64_t beside = set_west(from) | set_east(from);

    switch (kind) {
    case PAWN:
        return pawn_attacks(from, side);
    case KNIGHT:
        return beside << 16 | beside >> 16 |
               set_up_and_down(set_west(set_west(from)) | set_east(set_east(from)));
    case BISHOP:
        return set_up_and_down(beside);
    case ROOK:
        return beside | set_up_and_down(from);
    default:
        return beside | set_up_and_down(beside | from);
    }
}

#endif
