#include "zchess/chess/material.h"

#include "attack.h"

int material_balance(const struct position *pos)
{
    static const int worth[] = {[PAWN] = 1, [KNIGHT] = 3, [BISHOP] = 3, [ROOK] = 5, [QUEEN] = 9};
    int balance = 0;

    for (enum piece_kind kind = PAWN; kind < KING; kind++)
        balance +=
            worth[kind] * (position_count(pos, WHITE, kind) - position_count(pos, BLACK, kind));
    return balance;
}

bool material_is_insufficient(const struct position *pos, enum side side)
{
    const uint64_t *kinds = pos->by_kind;
    uint64_t ours = pos->by_side[side] & ~kinds[KING];
    uint64_t theirs = pos->by_side[side_other(side)] & ~kinds[KING];

    if (!ours)
        return true;
    if (ours & (kinds[PAWN] | kinds[ROOK] | kinds[QUEEN]))
        return false;
    /* A lone knight needs the king hemmed in by a piece of its own, and a queen there could always
     * take the knight. */
    if (ours & kinds[KNIGHT])
        return !set_has_several(ours) && !(theirs & ~kinds[QUEEN]);
    /* Bishops on one colour need the other colour's flight squares blocked, and a rook or a queen
     * there could always take the bishop or step in between. */
    if (theirs & (kinds[PAWN] | kinds[KNIGHT]))
        return false;
    return !(kinds[BISHOP] & LIGHT_SQUARES) || !(kinds[BISHOP] & ~LIGHT_SQUARES);
}
