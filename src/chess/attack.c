#include "attack.h"

uint64_t attackers_of(const struct position *pos, int square, enum side side, uint64_t occupied)
{
    return (pawn_attacks_from(square, side_other(side)) & pieces_of(pos, side, PAWN)) |
           (knight_attacks(square) & pieces_of(pos, side, KNIGHT)) |
           (bishop_attacks(square, occupied) & diagonal_sliders(pos, side)) |
           (rook_attacks(square, occupied) & straight_sliders(pos, side)) |
           (king_attacks(square) & pieces_of(pos, side, KING));
}

uint64_t attack_checkers(const struct position *pos)
{
    return attackers_of(pos, king_of(pos, pos->turn), side_other(pos->turn), all_pieces(pos));
}

uint64_t attack_checkers_after(const struct position *pos, struct move move)
{
    int from = move_from(move);
    int to = move_to(move);
    int king = king_of(pos, pos->turn);
    int taken = move_kind_of(move) == MOVE_EN_PASSANT ? to - pawn_step(pos->turn) : to;
    uint64_t occupied = (all_pieces(pos) & ~square_bit(from) & ~square_bit(taken)) | square_bit(to);

    return attackers_of(pos, from == king ? to : king, side_other(pos->turn), occupied) &
           ~square_bit(taken);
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
