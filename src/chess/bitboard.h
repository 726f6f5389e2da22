/* Sets of squares, and the squares that each piece attacks. Private to this module. */
#ifndef ZCHESS_CHESS_BITBOARD_H
#define ZCHESS_CHESS_BITBOARD_H

#include "zchess/chess/square.h"

/* For the steps of move generation, which must melt into their caller to be quick. Under the
 * sanitizers that would only slow the compiler. */
#ifdef __SANITIZE_ADDRESS__
#define HOT static inline
#else
#define HOT static inline __attribute__((always_inline))
#endif

#define RARELY(condition) __builtin_expect((condition) != 0, 0)

#define ALL_SQUARES (~UINT64_C(0))
#define LIGHT_SQUARES UINT64_C(0x55AA55AA55AA55AA)
#define FILE_SET(file) (UINT64_C(0x0101010101010101) << (file))
#define RANK_SET(rank) (UINT64_C(0xFF) << 8 * (rank))
#define END_RANKS (RANK_SET(0) | RANK_SET(7))

/* What a bishop or a rook sees from each square, for every pattern of blockers. A multiplication
 * gathers the blockers into the top bits, where they make an index. */
struct slides {
    uint64_t blockers[SQUARE_COUNT]; /* its lines without their ends, behind which nothing lies */
    uint64_t multiplier[SQUARE_COUNT];
    uint8_t shift[SQUARE_COUNT];
    const uint64_t *attacks[SQUARE_COUNT];
    const uint64_t *extracted[SQUARE_COUNT]; /* the same, in the order of slide_extracted */
    /* Where it must stand to attack a square that a king may step to, by the king's square; then
     * the same for a king that may also castle. */
    uint64_t menace[2 * SQUARE_COUNT];
};

/* One object of plain arrays, so that a single register reaches them all. */
struct bitboard_tables {
    struct slides bishop;
    struct slides rook;
    uint64_t range[PIECE_KINDS][SQUARE_COUNT];
    uint64_t knight_menace[2 * SQUARE_COUNT];
    uint64_t pawn[SIDE_COUNT][SQUARE_COUNT];
    uint64_t between[SQUARE_COUNT][SQUARE_COUNT];
};

/* setup/tables/attacks.c works it out during the build. */
extern const struct bitboard_tables bitboard_tables;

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
    return bitboard_tables.between[a][b];
}

/* A rank counted from `side`'s own edge. */
HOT int rank_for(enum side side, int rank)
{
    return rank ^ 7 * (int)side;
}

/* What a pawn's step adds to its square. */
HOT int pawn_step(enum side side)
{
    return 8 - 16 * (int)side;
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

HOT uint64_t pawn_attacks_from(int square, enum side side)
{
    return bitboard_tables.pawn[side][square];
}

HOT uint64_t slide_index(const struct slides *slides, int square, uint64_t occupied)
{
    return (occupied & slides->blockers[square]) * slides->multiplier[square] >>
           slides->shift[square];
}

HOT uint64_t slide_attacks(const struct slides *slides, int square, uint64_t occupied)
{
    return slides->attacks[square][slide_index(slides, square, occupied)];
}

/* slide_attacks, for processors with an instruction that gathers the blockers. It is spelt in
 * assembly because its intrinsic cannot stand in a function that is also compiled without it. */
HOT uint64_t slide_extracted(const struct slides *slides, int square, uint64_t occupied)
{
#ifdef __x86_64__
    uint64_t index;

    __asm__("pext %2, %1, %0" : "=r"(index) : "r"(occupied), "m"(slides->blockers[square]));
    return slides->extracted[square][index];
#else
    return slide_attacks(slides, square, occupied);
#endif
}

HOT uint64_t bishop_attacks(int square, uint64_t occupied)
{
    return slide_attacks(&bitboard_tables.bishop, square, occupied);
}

HOT uint64_t rook_attacks(int square, uint64_t occupied)
{
    return slide_attacks(&bitboard_tables.rook, square, occupied);
}

HOT uint64_t knight_attacks(int square)
{
    return bitboard_tables.range[KNIGHT][square];
}

HOT uint64_t king_attacks(int square)
{
    return bitboard_tables.range[KING][square];
}

/* For any kind but the pawn. */
HOT uint64_t piece_attacks(enum piece_kind kind, int square, uint64_t occupied)
{
    if (kind == KNIGHT || kind == KING)
        return kind == KNIGHT ? knight_attacks(square) : king_attacks(square);
    return (kind == ROOK ? 0 : bishop_attacks(square, occupied)) |
           (kind == BISHOP ? 0 : rook_attacks(square, occupied));
}

/* Where a piece of any kind but the pawn could go on an empty board. It attacks those squares that
 * have nothing between. */
HOT uint64_t piece_range(enum piece_kind kind, int square)
{
    return bitboard_tables.range[kind][square];
}

#endif
