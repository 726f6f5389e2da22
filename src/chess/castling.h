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

/* The squares that the king crosses, and the one where it lands. */
HOT uint64_t castling_path(int king, enum side side, enum wing wing)
{
    int landing = square_at(wing == KINGSIDE ? 6 : 2, rank_for(side, 0));

    return set_between(king, landing) | square_bit(landing);
}

/* The other pieces in the way of the king or the rook, which is given as a set. */
HOT uint64_t castling_blockers(const struct position *pos, enum side side, enum wing wing,
                               uint64_t rook)
{
    int rook_landing = square_at(wing == KINGSIDE ? 5 : 3, rank_for(side, 0));
    uint64_t needed = castling_path(king_of(pos, side), side, wing) |
                      set_between(rook_landing, set_first(rook)) | square_bit(rook_landing);

    return needed & (all_pieces(pos) ^ rook ^ pieces_of(pos, side, KING));
}

/* In Chess960 the rook may have been shielding the king's landing square. */
HOT bool castling_ends_in_check(const struct position *pos, struct move move)
{
    uint64_t occupied = all_pieces(pos) ^ square_bit(move_from(move)) ^ square_bit(move_to(move));

    return attackers_of(pos, move_landing(move), side_other(pos->turn),
                        occupied | square_bit(move_rook_landing(move)));
}

#endif
