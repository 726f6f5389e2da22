#include "zchess/chess/position.h"

#include "attack.h"

#include <string.h>

/* One file of both back ranks. */
#define BACK(file) (FILE_SET(file) & END_RANKS)

struct position position_start(void)
{
    return (struct position){
        .by_side = {RANK_SET(0) | RANK_SET(1), RANK_SET(6) | RANK_SET(7)},
        .by_kind = {[PAWN] = RANK_SET(1) | RANK_SET(6),
                    [KNIGHT] = BACK(1) | BACK(6),
                    [BISHOP] = BACK(2) | BACK(5),
                    [ROOK] = BACK(0) | BACK(7),
                    [QUEEN] = BACK(3),
                    [KING] = BACK(4)},
        .castling = BACK(0) | BACK(7),
        .turn = WHITE,
        .en_passant = NO_SQUARE,
        .fullmove = 1,
    };
}

static enum piece_kind kind_at(const struct position *pos, int square)
{
    enum piece_kind kind = PAWN;

    while (kind < NO_PIECE && !set_has(pos->by_kind[kind], square))
        kind++;
    return kind;
}

struct piece position_piece_at(const struct position *pos, int square)
{
    return (struct piece){kind_at(pos, square),
                          set_has(pos->by_side[BLACK], square) ? BLACK : WHITE};
}

int position_king(const struct position *pos, enum side side)
{
    return king_of(pos, side);
}

int position_count(const struct position *pos, enum side side, enum piece_kind kind)
{
    return set_count(pieces_of(pos, side, kind));
}

bool position_in_check(const struct position *pos)
{
    return attack_checkers(pos);
}

bool position_same(const struct position *a, const struct position *b)
{
    return memcmp(a->by_side, b->by_side, sizeof a->by_side) == 0 &&
           memcmp(a->by_kind, b->by_kind, sizeof a->by_kind) == 0 && a->turn == b->turn &&
           a->castling == b->castling && a->en_passant == b->en_passant;
}

enum piece_kind position_captured(const struct position *pos, struct move move)
{
    if (move_kind_of(move) == MOVE_EN_PASSANT)
        return PAWN;
    if (!set_has(pos->by_side[side_other(pos->turn)], move_to(move)))
        return NO_PIECE;
    return kind_at(pos, move_to(move));
}

/* Puts a piece on an empty square, or lifts it off. */
static void toggle(struct position *pos, enum side side, enum piece_kind kind, int square)
{
    pos->by_side[side] ^= square_bit(square);
    pos->by_kind[kind] ^= square_bit(square);
}

static uint16_t counted_on(uint16_t counter)
{
    return counter < POSITION_COUNTER_LIMIT ? (uint16_t)(counter + 1) : counter;
}

void position_play(struct position *pos, struct move move)
{
    enum side us = pos->turn;
    int from = move_from(move);
    int to = move_to(move);
    enum piece_kind mover = kind_at(pos, from);
    enum piece_kind taken = position_captured(pos, move);
    enum piece_kind promotion = move_promotion(move);

    if (taken != NO_PIECE)
        toggle(pos, side_other(us), taken,
               move_kind_of(move) == MOVE_EN_PASSANT ? to - pawn_step(us) : to);
    if (move_is_castling(move)) {
        toggle(pos, us, ROOK, to);
        toggle(pos, us, ROOK, move_rook_landing(move));
    }
    toggle(pos, us, mover, from);
    toggle(pos, us, promotion == NO_PIECE ? mover : promotion, move_landing(move));

    pos->castling &= ~(square_bit(from) | square_bit(to));
    if (mover == KING)
        pos->castling &= ~RANK_SET(rank_for(us, 0));
    pos->halfmove = mover == PAWN || taken != NO_PIECE ? 0 : counted_on(pos->halfmove);
    if (us == BLACK)
        pos->fullmove = counted_on(pos->fullmove);
    pos->turn = side_other(us);

    pos->en_passant = NO_SQUARE;
    if (mover == PAWN && to - from == 2 * pawn_step(us) &&
        attack_en_passant(pos, from + pawn_step(us)))
        pos->en_passant = from + pawn_step(us);
}

void position_pass(struct position *pos)
{
    pos->halfmove = counted_on(pos->halfmove);
    if (pos->turn == BLACK)
        pos->fullmove = counted_on(pos->fullmove);
    pos->turn = side_other(pos->turn);
    pos->en_passant = NO_SQUARE;
}
