/* Who attacks what in a position. Private to this module. */
#ifndef ZCHESS_CHESS_ATTACK_H
#define ZCHESS_CHESS_ATTACK_H

#include "bitboard.h"
#include "zchess/chess/position.h"

HOT uint64_t all_pieces(const struct position *pos)
{
    return pos->by_side[WHITE] | pos->by_side[BLACK];
}

HOT uint64_t pieces_of(const struct position *pos, enum side side, enum piece_kind kind)
{
    return pos->by_side[side] & pos->by_kind[kind];
}

HOT uint64_t diagonal_sliders(const struct position *pos, enum side side)
{
    return pos->by_side[side] & (pos->by_kind[BISHOP] | pos->by_kind[QUEEN]);
}

HOT uint64_t straight_sliders(const struct position *pos, enum side side)
{
    return pos->by_side[side] & (pos->by_kind[ROOK] | pos->by_kind[QUEEN]);
}

HOT int king_of(const struct position *pos, enum side side)
{
    return set_first(pieces_of(pos, side, KING));
}

/* The kind of the piece on a square that has one, put together bit by bit: a branch here would
 * often be guessed wrongly. */
HOT enum piece_kind kind_at(const struct position *pos, int square)
{
    const uint64_t *kinds = pos->by_kind;

    _Static_assert(KNIGHT == 1 && BISHOP == 2 && ROOK == 3 && QUEEN == 4 && KING == 5, "the bits");
    return ((kinds[KNIGHT] | kinds[ROOK] | kinds[KING]) >> square & 1) +
           ((kinds[BISHOP] | kinds[ROOK]) >> square & 1) * 2 +
           ((kinds[QUEEN] | kinds[KING]) >> square & 1) * 4;
}

/* The pieces of `side` that would attack `square` if only `occupied` blocked their lines. */
uint64_t attackers_of(const struct position *pos, int square, enum side side, uint64_t occupied);

/* The pieces that give check now. */
uint64_t attack_checkers(const struct position *pos);

/* The pieces that would attack the mover's king after any move but castling, legal or not. */
uint64_t attack_checkers_after(const struct position *pos, struct move move);

/* The pawns of the side to move that could legally take a pawn that has just passed `square`. */
uint64_t attack_en_passant(const struct position *pos, int square);

#endif
