/* Sets of squares, and the squares that each piece attacks. Private to this module. */
#ifndef ZCHESS_CHESS_BITBOARD_H
#define ZCHESS_CHESS_BITBOARD_H

#include "zchess/chess/square.h"

/* For the steps of move generation, which must melt into their caller to be quick. */
#define HOT static inline __attribute__((always_inline))

#define ALL_SQUARES (~UINT64_C(0))
#define LIGHT_SQUARES UINT64_C(0x55AA55AA55AA55AA)
#define FILE_SET(file) (UINT64_C(0x0101010101010101) << (file))
#define RANK_SET(rank) (UINT64_C(0xFF) << 8 * (rank))
#define END_RANKS (RANK_SET(0) | RANK_SET(7))

enum line {
    LINE_FILE,
    LINE_RANK,
    LINE_RISING, /* parallel to a1-h8 */
    LINE_FALLING,
    LINE_COUNT,
};

/* What is seen from a square of an empty board. No set holds the square itself. */
struct outlook {
    uint64_t lines[LINE_COUNT];
    uint64_t knight;
    uint64_t king;
};

extern const struct outlook bitboard_outlooks[SQUARE_COUNT];

HOT int set_count(uint64_t set)
{
    return __builtin_popcountll(set);
}

HOT bool set_has(uint64_t set, int square)
{
    return set & square_bit(square);
}

HOT bool set_has_several(uint64_t set)
{
    return set & (set - 1);
}

/* The lowest square, the highest, and the lowest taken out. The set must not be empty. */
HOT int set_first(uint64_t set)
{
    return __builtin_ctzll(set);
}

HOT int set_last(uint64_t set)
{
    return 63 - __builtin_clzll(set);
}

HOT int set_take(uint64_t *set)
{
    int square = set_first(*set);

    *set &= *set - 1;
    return square;
}

/* The squares strictly between two on one line; empty if they share none. */
HOT uint64_t set_between(int a, int b)
{
    uint64_t span = (square_bit(a) - 1) ^ (square_bit(b) - 1);

    for (int line = 0; line < LINE_COUNT; line++) {
        if (set_has(bitboard_outlooks[a].lines[line], b))
            return bitboard_outlooks[a].lines[line] & span & ~square_bit(b);
    }
    return 0;
}

/* A rank counted from `side`'s own edge. */
HOT int rank_for(enum side side, int rank)
{
    return side == WHITE ? rank : 7 - rank;
}

/* What a pawn's step adds to its square. */
HOT int pawn_step(enum side side)
{
    return side == WHITE ? 8 : -8;
}

HOT uint64_t set_forward(uint64_t set, enum side side)
{
    return side == WHITE ? set << 8 : set >> 8;
}

HOT uint64_t set_west(uint64_t set)
{
    return (set & ~FILE_SET(0)) >> 1;
}

HOT uint64_t set_east(uint64_t set)
{
    return (set & ~FILE_SET(7)) << 1;
}

HOT uint64_t pawn_attacks(uint64_t pawns, enum side side)
{
    return set_forward(set_west(pawns) | set_east(pawns), side);
}

/* Subtracting the nearest blocker below from those above flips every bit from that blocker up to
 * the nearest one above, which is just the stretch that a slider sees. */
HOT uint64_t line_attacks(int square, enum line line, uint64_t occupied)
{
    uint64_t whole = bitboard_outlooks[square].lines[line];
    uint64_t below = whole & occupied & (square_bit(square) - 1);
    uint64_t above = (whole & occupied) ^ below;

    return whole & (above ^ (above - square_bit(set_last(below | 1))));
}

HOT uint64_t bishop_attacks(int square, uint64_t occupied)
{
    return line_attacks(square, LINE_RISING, occupied) |
           line_attacks(square, LINE_FALLING, occupied);
}

HOT uint64_t rook_attacks(int square, uint64_t occupied)
{
    return line_attacks(square, LINE_FILE, occupied) | line_attacks(square, LINE_RANK, occupied);
}

HOT uint64_t knight_attacks(int square)
{
    return bitboard_outlooks[square].knight;
}

HOT uint64_t king_attacks(int square)
{
    return bitboard_outlooks[square].king;
}

/* For any kind but the pawn. */
HOT uint64_t piece_attacks(enum piece_kind kind, int square, uint64_t occupied)
{
    if (kind == KNIGHT || kind == KING)
        return kind == KNIGHT ? knight_attacks(square) : king_attacks(square);
    return (kind == ROOK ? 0 : bishop_attacks(square, occupied)) |
           (kind == BISHOP ? 0 : rook_attacks(square, occupied));
}

#endif
