#include "attack.h"

HOT uint64_t stepping_attackers(const struct position *pos, int square, enum side side)
{
    return (pawn_attacks_from(square, side_other(side)) & pieces_of(pos, side, PAWN)) |
           (knight_attacks(square) & pieces_of(pos, side, KNIGHT)) |
           (king_attacks(square) & pieces_of(pos, side, KING));
}

uint64_t attackers_of(const struct position *pos, int square, enum side side, uint64_t occupied)
{
    return stepping_attackers(pos, square, side) |
           (bishop_attacks(square, occupied) & diagonal_sliders(pos, side)) |
           (rook_attacks(square, occupied) & straight_sliders(pos, side));
}

/* attackers_of for a king's square. Few sliders are ever in line with one, so trying each is
 * quicker than the large tables. */
HOT uint64_t checkers_of(const struct position *pos, int king, uint64_t occupied)
{
    enum side them = side_other(pos->turn);
    uint64_t checkers = stepping_attackers(pos, king, them);
    uint64_t sliders = (piece_range(BISHOP, king) & diagonal_sliders(pos, them)) |
                       (piece_range(ROOK, king) & straight_sliders(pos, them));

    while (sliders) {
        int slider = set_take(&sliders);

        checkers |= set_between(king, slider) & occupied ? 0 : square_bit(slider);
    }
    return checkers;
}

uint64_t attack_checkers(const struct position *pos)
{
    return checkers_of(pos, king_of(pos, pos->turn), all_pieces(pos));
}

uint64_t attack_checkers_after(const struct position *pos, struct move move)
{
    int from = move_from(move);
    int to = move_to(move);
    int king = king_of(pos, pos->turn);
    int taken = move_kind_of(move) == MOVE_EN_PASSANT ? to - pawn_step(pos->turn) : to;
    uint64_t occupied = (all_pieces(pos) & ~square_bit(from) & ~square_bit(taken)) | square_bit(to);

    return checkers_of(pos, from == king ? to : king, occupied) & ~square_bit(taken);
}

uint64_t attack_en_passant(const struct position *pos, int square)
{
    uint64_t beside =
        pawn_attacks_from(square, side_other(pos->turn)) & pieces_of(pos, pos->turn, PAWN);
    uint64_t able = 0;

    while (beside) {
        int from = set_take(&beside);

        if (!attack_checkers_after(pos, move_make(from, square, MOVE_EN_PASSANT)))
            able |= square_bit(from);
    }
    return able;
}
