/* The weights were found by trial. They treat both colours and both wings alike. */
#include "guess.h"

#include "steps.h"

#include <stdlib.h>

enum {
    FAR = 8, /* further than any square is from another */
    CORNER_TO_CORNER = 14,
    WITHOUT_FORCE = 30,
};

#define CORNERS ((FILE_SET(0) | FILE_SET(7)) & END_RANKS)

/* What both guesses look at. */
struct scene {
    const struct position *pos;
    enum side side;
    int target; /* the king to be mated */
    int flights;
    int between_kings;
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int files_apart(int a, int b)
{
    return abs(square_file(a) - square_file(b));
}

static int ranks_apart(int a, int b)
{
    return abs(square_rank(a) - square_rank(b));
}

static int king_steps(int a, int b)
{
    return files_apart(a, b) > ranks_apart(a, b) ? files_apart(a, b) : ranks_apart(a, b);
}

static int steps_to_nearest(int square, uint64_t set)
{
    int best = FAR;

    while (set)
        best = least(best, king_steps(square, set_take(&set)));
    return best;
}

static int steps_to_edge(int square)
{
    return least(least(square_file(square), 7 - square_file(square)),
                 least(square_rank(square), 7 - square_rank(square)));
}

static int count_flights(const struct position *pos, enum side side, int target)
{
    uint64_t occupied = all_pieces(pos) & ~square_bit(target);
    uint64_t closed = pos->by_side[side_other(side)] | king_attacks(king_of(pos, side)) |
                      pawn_attacks(pieces_of(pos, side, PAWN), side);

    for (enum piece_kind kind = KNIGHT; kind < KING; kind++) {
        for (uint64_t rest = pieces_of(pos, side, kind); rest;)
            closed |= piece_attacks(kind, set_take(&rest), occupied);
    }
    return set_count(king_attacks(target) & ~closed);
}

static int steps_to_promote(const struct position *pos, enum side side)
{
    int best = FAR;

    for (uint64_t pawns = pieces_of(pos, side, PAWN); pawns;) {
        int square = set_take(&pawns);
        bool blocked = set_ahead(square, side) & all_pieces(pos);

        best = least(best, 7 - rank_for(side, square_rank(square)) + blocked);
    }
    return best;
}

static int by_force(const struct scene *scene)
{
    const struct position *pos = scene->pos;
    uint64_t heavy = straight_sliders(pos, scene->side);
    int guess = set_count(pos->by_side[side_other(scene->side)]);

    if (!heavy)
        return guess + WITHOUT_FORCE + 3 * steps_to_promote(pos, scene->side);
    if (!pieces_of(pos, scene->side, QUEEN))
        guess += 3 + steps_to_promote(pos, scene->side);
    return guess + 2 * scene->flights + scene->between_kings + steps_to_edge(scene->target) +
           steps_to_nearest(scene->target, heavy);
}

/* Bishops of one colour mate only in a corner of that colour. */
static int way_to_corner(const struct scene *scene, uint64_t attackers)
{
    uint64_t corners = CORNERS;
    int best = CORNER_TO_CORNER;

    if (attackers && !(attackers & ~scene->pos->by_kind[BISHOP]))
        corners &= (attackers & LIGHT_SQUARES ? LIGHT_SQUARES : 0) |
                   (attackers & ~LIGHT_SQUARES ? ~LIGHT_SQUARES : 0);
    while (corners) {
        int corner = set_take(&corners);

        best = least(best, files_apart(corner, scene->target) + ranks_apart(corner, scene->target));
    }
    return best;
}

/* The loser's pawns count against, since they hem the king in better once they are promoted. */
static int by_corner(const struct scene *scene)
{
    const struct position *pos = scene->pos;
    enum side loser = side_other(scene->side);
    uint64_t officers = ~pos->by_kind[PAWN] & ~pos->by_kind[KING];
    uint64_t attackers = pos->by_side[scene->side] & officers;
    int guess = 3 * (scene->flights + scene->between_kings + way_to_corner(scene, attackers) +
                     position_count(pos, loser, PAWN));

    for (uint64_t blockers = pos->by_side[loser] & officers; blockers;)
        guess += 2 * king_steps(scene->target, set_take(&blockers));
    return guess + steps_to_nearest(scene->target, attackers);
}

struct guess guess_mate(const struct position *pos, enum side side)
{
    int target = king_of(pos, side_other(side));
    struct scene scene = {pos, side, target, count_flights(pos, side, target),
                          king_steps(target, king_of(pos, side))};

    return (struct guess){least(by_force(&scene), GUESS_LIMIT),
                          least(by_corner(&scene), GUESS_LIMIT)};
}
