/* Playing a move, for callers that want it inlined. Private to this module. */
#ifndef ZCHESS_CHESS_PLAY_H
#define ZCHESS_CHESS_PLAY_H

#include "attack.h"

/* Puts pieces on empty squares, or lifts them off. */
HOT void toggle(struct position *pos, enum side side, enum piece_kind kind, uint64_t squares)
{
    pos->by_side[side] ^= squares;
    pos->by_kind[kind] ^= squares;
}

/* What castling, en passant and promotion do beyond putting the mover on the move's target. */
HOT void play_special(struct position *pos, enum side us, struct move move)
{
    uint64_t target = square_bit(move_to(move));

    if (move_is_castling(move)) {
        toggle(pos, us, KING, target ^ square_bit(move_landing(move)));
        toggle(pos, us, ROOK, target ^ square_bit(move_rook_landing(move)));
    } else if (move_kind_of(move) == MOVE_EN_PASSANT) {
        toggle(pos, side_other(us), PAWN, set_forward(target, side_other(us)));
    } else {
        pos->by_kind[PAWN] ^= target;
        pos->by_kind[move_kind_of(move)] ^= target;
    }
}

/* Plays a legal move of `us`, the side to move, whose piece is a `mover`. The two move counters
 * are left alone. */
HOT void play_move(struct position *pos, enum side us, enum piece_kind mover, struct move move)
{
    enum side them = side_other(us);
    uint64_t origin = square_bit(move_from(move));
    uint64_t target = square_bit(move_to(move));

    pos->turn = them;
    pos->en_passant = NO_SQUARE;
    if (pos->by_side[them] & target)
        toggle(pos, them, kind_at(pos, move_to(move)), target);
    toggle(pos, us, mover, origin | target);
    pos->castling &= ~(origin | target);
    if (RARELY(mover == KING))
        pos->castling &= ~RANK_SET(rank_for(us, 0));
    if (RARELY(move_kind_of(move) != MOVE_PLAIN))
        play_special(pos, us, move);
    if (RARELY((mover == PAWN) & ((move_from(move) ^ move_to(move)) == 16))) {
        int passed = move_from(move) + pawn_step(us);

        if (RARELY(pawn_attacks_from(passed, us) & pieces_of(pos, them, PAWN)) &&
            attack_en_passant(pos, passed))
            pos->en_passant = passed;
    }
}

#endif
