/* The geometry of castling, for any starting files. Private to this module. */
#ifndef ZCHESS_CHESS_CASTLING_H
#define ZCHESS_CHESS_CASTLING_H

#include "attack.h"

enum wing {
    QUEENSIDE,
    KINGSIDE,
};

enum {
    USUAL_KING_FILE = 4,
};

/* The wing that lies towards `square` from the king. */
HOT enum wing wing_towards(int king, int square)
{
    return square > king ? KINGSIDE : QUEENSIDE;
}

/* Where the rook of that wing starts in ordinary chess. */
HOT int wing_corner(enum side side, enum wing wing)
{
    return square_at(wing == KINGSIDE ? 7 : 0, rank_for(side, 0));
}

/* The squares of the king's rank on one side of it. */
HOT uint64_t wing_squares(int king, enum wing wing)
{
    uint64_t below = square_bit(king) - 1;

    return RANK_SET(square_rank(king)) & (wing == KINGSIDE ? ~below << 1 : below);
}

/* The squares that the king crosses, without either end. */
HOT uint64_t castling_crossed(struct move move)
{
    return set_between(move_from(move), move_landing(move));
}

/* The squares that a piece passes on its way to `landing`, and that one. */
HOT uint64_t castling_path(int from, int landing)
{
    return set_between(landing, from) | square_bit(landing);
}

/* The squares that must be empty if the king and the rook are to land on these. */
HOT uint64_t castling_room(int king, int king_landing, int rook, int rook_landing)
{
    return (castling_path(king, king_landing) | castling_path(rook, rook_landing)) &
           ~(square_bit(king) | square_bit(rook));
}

/* The other pieces in the way of the king or the rook. */
HOT uint64_t castling_blockers(const struct position *pos, struct move move)
{
    return all_pieces(pos) & castling_room(move_from(move), move_landing(move), move_to(move),
                                           move_rook_landing(move));
}

/* In Chess960 the rook may have been shielding the king's landing square. */
HOT bool castling_ends_in_check(const struct position *pos, struct move move)
{
    uint64_t occupied = all_pieces(pos) ^ square_bit(move_from(move)) ^ square_bit(move_to(move));

    return attackers_of(pos, move_landing(move), side_other(pos->turn),
                        occupied | square_bit(move_rook_landing(move)));
}

#endif
