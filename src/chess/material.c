#include "zchess/chess/material.h"

#include "attack.h"
#include "zchess/chess/legal.h"

enum {
    /* The search stops at the first line that keeps mating material, which is nearly always the
     * first one tried, so it seldom costs more than this many move lists. */
    LOOK_AHEAD_PLIES = 4,
};

int material_balance(const struct position *pos)
{
    static const int worth[] = {[PAWN] = 1, [KNIGHT] = 3, [BISHOP] = 3, [ROOK] = 5, [QUEEN] = 9};
    int balance = 0;

    for (enum piece_kind kind = PAWN; kind < KING; kind++)
        balance +=
            worth[kind] * (position_count(pos, WHITE, kind) - position_count(pos, BLACK, kind));
    return balance;
}

/* True when no arrangement of the pieces on the board, or of some of them, has `side` mating. */
static bool is_insufficient(const struct position *pos, enum side side)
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

/* NOLINTNEXTLINE(misc-no-recursion): at most LOOK_AHEAD_PLIES deep */
static bool may_mate(const struct position *pos, enum side side, int plies)
{
    struct move_list legal;

    legal_moves(pos, &legal);
    if (legal.count == 0)
        return pos->turn != side && position_in_check(pos);
    if (is_insufficient(pos, side))
        return false;
    if (plies == 0)
        return true;
    for (size_t i = 0; i < legal.count; i++) {
        struct position next = *pos;

        position_play(&next, legal.moves[i]);
        if (may_mate(&next, side, plies - 1))
            return true;
    }
    return false;
}

bool material_can_mate(const struct position *pos, enum side side)
{
    return may_mate(pos, side, LOOK_AHEAD_PLIES);
}
