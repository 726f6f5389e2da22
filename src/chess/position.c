#include "zchess/chess/position.h"

#include "play.h"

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

struct piece position_piece_at(const struct position *pos, int square)
{
    return (struct piece){set_has(all_pieces(pos), square) ? kind_at(pos, square) : NO_PIECE,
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

/* Without branches, which would often be guessed wrongly. */
HOT void count_ply(struct position *pos, bool irreversible)
{
    pos->halfmove =
        (uint16_t)((pos->halfmove + (pos->halfmove < POSITION_COUNTER_LIMIT)) * !irreversible);
    pos->fullmove += (pos->turn == BLACK) & (pos->fullmove < POSITION_COUNTER_LIMIT);
}

void position_play(struct position *pos, struct move move)
{
    enum piece_kind mover = kind_at(pos, move_from(move));

    count_ply(pos, (mover == PAWN) | set_has(pos->by_side[side_other(pos->turn)], move_to(move)));
    play_move(pos, pos->turn, mover, move);
}

void position_pass(struct position *pos)
{
    count_ply(pos, false);
    pos->turn = side_other(pos->turn);
    pos->en_passant = NO_SQUARE;
}
