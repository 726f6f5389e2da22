/* In a mate the king is attacked, and each square next to it is attacked or holds a piece of its
 * own. Every piece stands on one square, so it does only one part of that work. We try to share the
 * parts out, and are generous throughout: only walls block a line, two pieces may share a square,
 * and nobody asks whether the check could be parried. So if we fail, there is no such mate. */
#include "net.h"

#include "reach.h"
#include "zchess/chess/material.h"

enum {
    TRIES = 400, /* after this many, a mate is taken to be possible */
};

struct net {
    const struct reach *reach;
    enum side side;
    int square;         /* of the mated king */
    uint64_t lines_end; /* the walls, less the mated king, which shields nothing behind it */
    int tries_left;
};

static uint64_t attacks_from(const struct net *net, enum piece_kind kind, enum side side,
                             int square)
{
    return kind == PAWN ? pawn_attacks(square_bit(square), side)
                        : piece_attacks(kind, square, net->lines_end);
}

static bool share_out(struct net *net, uint64_t open, uint64_t attackers, uint64_t blockers);

/* Tries a piece of one kind on each of `stands` from which it attacks `target`. A square that
 * leaves open all that the last one tried did cannot do better. */
/* NOLINTNEXTLINE(misc-no-recursion): each level closes one of at most nine squares */
static bool try_attacker(struct net *net, enum piece_kind kind, uint64_t stands, int target,
                         uint64_t open, uint64_t attackers, uint64_t blockers)
{
    uint64_t from =
        stands & attacks_from(net, kind, side_other(net->side), target) & ~square_bit(net->square);
    uint64_t tried = open;

    while (from) {
        uint64_t left = open & ~attacks_from(net, kind, net->side, set_take(&from));

        if (tried & ~left && share_out(net, left, attackers, blockers))
            return true;
        tried = left;
    }
    return false;
}

/* Whether the `open` squares can all be closed. `attackers` and `blockers` have a bit for each unit
 * of the two armies that has no part yet. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool share_out(struct net *net, uint64_t open, uint64_t attackers, uint64_t blockers)
{
    const struct army *ours = &net->reach->army[net->side];
    const struct army *theirs = &net->reach->army[side_other(net->side)];
    uint64_t hardest = open & ~ours->attacks;
    int target;

    if (!open || --net->tries_left < 0)
        return true;
    target = set_first(hardest ? hardest : open);
    for (uint64_t rest = hardest ? 0 : attackers; rest;) {
        int i = set_take(&rest);
        const struct unit *unit = &ours->units[i];
        uint64_t others = attackers & ~square_bit(i);

        if (set_has(unit->attacks, target) &&
            (try_attacker(net, QUEEN, unit->promoted, target, open, others, blockers) ||
             try_attacker(net, KNIGHT, unit->promoted, target, open, others, blockers) ||
             try_attacker(net, unit->kind, unit->stands, target, open, others, blockers)))
            return true;
    }
    for (uint64_t rest = target == net->square ? 0 : blockers; rest;) {
        int i = set_take(&rest);

        if (set_has(theirs->units[i].stands | theirs->units[i].promoted, target) &&
            share_out(net, open & ~square_bit(target), attackers, blockers & ~square_bit(i)))
            return true;
    }
    return false;
}

/* Whether the mating side's king may stand on `king`, given the moves just before the mate.
 * A tied loser's last move, if it has made one, was a king's step from a square next door. The
 * other king was not next to that square then, so if it is now, it made the mating move itself: by
 * uncovering a check, or by castling. */
static bool fits_last_moves(const struct position *pos, const struct net *net, int king)
{
    const struct army *ours = &net->reach->army[net->side];
    const struct army *theirs = &net->reach->army[side_other(net->side)];

    if (!theirs->tied || pos->castling)
        return true;
    if (pos->turn == net->side && net->square == theirs->king.origin && king == ours->king.origin)
        return true;
    return theirs->king.stands & king_attacks(net->square) & ~king_attacks(king) ||
           reach_may_uncover(net->reach, net->side, ours->king.stands & king_attacks(king),
                             net->square);
}

static bool may_mate_there(const struct position *pos, struct net *net)
{
    const struct army *ours = &net->reach->army[net->side];
    const struct army *theirs = &net->reach->army[side_other(net->side)];
    uint64_t area = king_attacks(net->square) | square_bit(net->square);
    uint64_t open = area & ~ours->guards & ~(net->lines_end & pos->by_side[side_other(net->side)]);
    uint64_t tried = ALL_SQUARES;

    for (uint64_t kings = ours->king.stands & ~area; kings;) {
        int king = set_take(&kings);
        uint64_t left = open & ~king_attacks(king);

        if (!(tried & ~left) || left & ~ours->attacks & ~theirs->stands ||
            !fits_last_moves(pos, net, king))
            continue;
        if (share_out(net, left, square_bit(ours->count) - 1, square_bit(theirs->count) - 1))
            return true;
        tried = left;
    }
    return false;
}

bool net_is_impossible(const struct position *pos, enum side side)
{
    struct reach reach;
    struct net net = {.reach = &reach, .side = side, .tries_left = TRIES};
    const struct army *ours = &reach.army[side];
    uint64_t squares;

    if (material_is_insufficient(pos, side))
        return true;
    if (!reach_find(pos, &reach))
        return false;
    /* No later mate is on a guarded square: a king that is on one now must leave it for good. */
    squares = reach.army[side_other(side)].king.stands & ours->attacks & ~ours->guards;
    while (squares) {
        net.square = set_take(&squares);
        net.lines_end = reach.walls & ~square_bit(net.square);
        if (may_mate_there(pos, &net))
            return false;
    }
    return true;
}

bool net_may_differ(const struct position *before, const struct position *after)
{
    return before->by_kind[PAWN] != after->by_kind[PAWN] ||
           before->by_side[after->turn] != after->by_side[after->turn] ||
           before->en_passant != NO_SQUARE || position_in_check(before);
}
