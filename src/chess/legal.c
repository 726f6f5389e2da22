#include "zchess/chess/legal.h"

#include "count.h"
#include "survey.h"

void legal_moves(const struct position *pos, struct move_list *out)
{
    out->count = pos->turn == WHITE ? survey_moves(pos, WHITE, CPU_PORTABLE, out->moves)
                                    : survey_moves(pos, BLACK, CPU_PORTABLE, out->moves);
}

size_t legal_count(const struct position *pos)
{
    return count_for(cpu_best_level(), pos->turn)(pos);
}

static bool is_listed(const struct position *pos, struct move move)
{
    struct move_list legal;

    legal_moves(pos, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        if (move_equal(legal.moves[i], move))
            return true;
    }
    return false;
}

/* Where the piece on `from` could go if it had no king to guard, short of castling and en passant.
 */
static uint64_t reach_of(const struct position *pos, int from)
{
    enum side us = pos->turn;
    uint64_t empty = ~all_pieces(pos);
    uint64_t once = set_forward(square_bit(from), us) & empty;

    if (!set_has(pos->by_kind[PAWN], from))
        return piece_attacks(kind_at(pos, from), from, ~empty) & ~pos->by_side[us];
    return once | (set_forward(once & RANK_SET(rank_for(us, 2)), us) & empty) |
           (pawn_attacks(square_bit(from), us) & pos->by_side[side_other(us)]);
}

bool legal_allows(const struct position *pos, struct move move)
{
    int from = move_from(move);
    int to = move_to(move);

    if (move_kind_of(move) != MOVE_PLAIN)
        return is_listed(pos, move);
    return set_has(pos->by_side[pos->turn], from) && set_has(reach_of(pos, from), to) &&
           !(set_has(pos->by_kind[PAWN], from) && set_has(END_RANKS, to)) &&
           !attack_checkers_after(pos, move);
}

uint64_t legal_targets(const struct position *pos, int from)
{
    struct move_list legal;
    uint64_t targets = 0;

    legal_moves(pos, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        struct move move = legal.moves[i];

        if (move_from(move) == from)
            targets |= square_bit(pos->chess960 ? move_to(move) : move_landing(move));
    }
    return targets;
}
