/* Squares, sides and pieces, and their names.
 * A square is an int: a1 is 0, b1 is 1, h8 is 63. Files and ranks run from 0 to 7. */
#ifndef ZCHESS_CHESS_SQUARE_H
#define ZCHESS_CHESS_SQUARE_H

#include <stdbool.h>
#include <stdint.h>

enum side {
    WHITE,
    BLACK,
};

enum piece_kind {
    PAWN,
    KNIGHT,
    BISHOP,
    ROOK,
    QUEEN,
    KING,
    NO_PIECE,
};

enum {
    SIDE_COUNT = 2,
    PIECE_KINDS = 6,
    SQUARE_COUNT = 64,
    NO_SQUARE = -1,
};

struct piece {
    enum piece_kind kind; /* NO_PIECE on an empty square, where `side` means nothing */
    enum side side;
};

static inline enum side side_other(enum side side)
{
    return side ^ 1;
}

static inline int square_at(int file, int rank)
{
    return rank * 8 + file;
}

static inline int square_file(int square)
{
    return square & 7;
}

static inline int square_rank(int square)
{
    return square >> 3;
}

static inline bool square_is_light(int square)
{
    return (square_file(square) + square_rank(square)) % 2 == 1;
}

/* The square as a member of a set of squares. */
static inline uint64_t square_bit(int square)
{
    return UINT64_C(1) << (square & 63);
}

/* "e4" */
const char *square_name(int square);
/* "White" or "Black" */
const char *side_name(enum side side);
/* "knight" */
const char *piece_name(enum piece_kind kind);
/* One of "PNBRQK". */
char piece_letter(enum piece_kind kind);
/* As in FEN: capitals are White's. */
char piece_fen_letter(struct piece piece);
/* Takes either case. NO_PIECE for any other byte. */
enum piece_kind piece_from_letter(char letter);

#endif
