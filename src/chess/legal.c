#include "zchess/chess/legal.h"

#include "count.h"
#include "survey.h"

enum {
    KING_MOVES_ROOM = 8 + 2,
};

void legal_moves(const struct position *pos, struct move_list *out)
{
    out->count = pos->turn == WHITE ? survey_moves(pos, WHITE, CPU_PORTABLE, out->moves)
                                    : survey_moves(pos, BLACK, CPU_PORTABLE, out->moves);
}

size_t legal_count(const struct position *pos)
{
    return count_for(cpu_best_level(), pos->turn)(pos);
}

static bool allows_castling(const struct position *pos, struct move move)
{
    struct move moves[KING_MOVES_ROOM];
    struct survey survey = survey_begin(pos, pos->turn, CPU_PORTABLE, moves);

    survey_king(&survey);
    while (survey.count > 0) {
        if (move_equal(moves[--survey.count], move))
            return true;
    }
    return false;
}

/* These two leave aside the safety of the king. */
static bool suits_pawn(const struct position *pos, struct move move)
{
    enum side us = pos->turn;
    uint64_t takes = pawn_attacks_from(move_from(move), us);
    uint64_t once = set_forward(square_bit(move_from(move)), us) & ~all_pieces(pos);
    uint64_t twice = set_forward(once & RANK_SET(rank_for(us, 2)), us) & ~all_pieces(pos);
    int to = move_to(move);

    if (move_kind_of(move) == MOVE_EN_PASSANT)
        return to == pos->en_passant && set_has(takes, to);
    return set_has(once | twice | (takes & pos->by_side[side_other(us)]), to) &&
           (set_has(END_RANKS, to) ? move_promotion(move) != NO_PIECE
                                   : move_kind_of(move) == MOVE_PLAIN);
}

static bool suits_piece(const struct position *pos, struct move move)
{
    int from = move_from(move);
    uint64_t range = piece_range(kind_at(pos, from), from) & ~pos->by_side[pos->turn];

    return move_kind_of(move) == MOVE_PLAIN && set_has(range, move_to(move)) &&
           !(set_between(from, move_to(move)) & all_pieces(pos));
}

bool legal_allows(const struct position *pos, struct move move)
{
    if (move_is_castling(move))
        return allows_castling(pos, move);
    return set_has(pos->by_side[pos->turn], move_from(move)) &&
           (set_has(pos->by_kind[PAWN], move_from(move)) ? suits_pawn(pos, move)
                                                         : suits_piece(pos, move)) &&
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
