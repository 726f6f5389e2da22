/* Both forms follow legal moves and stop where net.h proves that no mate can come. When every line
 * has been followed to such a place, to a position met before or to the end of the game, and none
 * was the wanted mate, there is none. */
#include "zchess/chess/mateable.h"

#include "frontier.h"
#include "net.h"
#include "seen.h"
#include "zchess/base/memory.h"
#include "zchess/chess/legal.h"
#include "zchess/chess/material.h"

enum {
    /* The cheap form gives up at the first line that lasts this long, which in an ordinary position
     * is the first one tried, or after this many positions. */
    GLANCE_PLIES = 6,
    GLANCE_NODES = 64,
};

struct search {
    enum side side;
    size_t nodes;
    struct seen seen;
    struct frontier *frontier; /* numbers its positions as `seen` does */
};

static bool has_mated(const struct position *pos, enum side side)
{
    return pos->turn != side && position_in_check(pos) && legal_count(pos) == 0;
}

/* `before` is NULL for the position asked about. */
static bool is_dead_end(const struct position *before, const struct position *pos, enum side side)
{
    return (!before || net_may_differ(before, pos)) && net_is_impossible(pos, side);
}

/* NOLINTNEXTLINE(misc-no-recursion): at most GLANCE_PLIES deep */
static bool may_mate(const struct position *before, const struct position *pos, enum side side,
                     int plies, int *nodes)
{
    struct move_list legal;

    if (--*nodes < 0 || has_mated(pos, side))
        return true;
    if (is_dead_end(before, pos, side))
        return false;
    legal_moves(pos, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        struct position next = *pos;

        position_play(&next, legal.moves[i]);
        if (plies == 0 || may_mate(pos, &next, side, plies - 1, nodes))
            return true;
    }
    return false;
}

bool mateable_ruled_out(const struct position *pos, enum side side)
{
    int nodes = GLANCE_NODES;

    return !may_mate(NULL, pos, side, GLANCE_PLIES, &nodes);
}

/* Meets the positions one move on. No means only that the search goes on. */
static enum mateable expand(struct search *search, uint32_t node)
{
    struct position pos = seen_position(&search->seen, node);
    struct position before = seen_position(&search->seen, search->seen.nodes[node].parent);
    struct move_list legal;

    if (is_dead_end(node == 0 ? NULL : &before, &pos, search->side))
        return MATEABLE_NO;
    legal_moves(&pos, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        struct position next = pos;

        position_play(&next, legal.moves[i]);
        if (!seen_add(&search->seen, &next, node, legal.moves[i]))
            continue;
        if (search->seen.count > search->nodes)
            return MATEABLE_UNKNOWN;
        if (has_mated(&next, search->side))
            return MATEABLE_YES;
        frontier_add(search->frontier, &next, move_landing(legal.moves[i]));
    }
    return MATEABLE_NO;
}

static struct mating_line line_to_last(const struct seen *seen)
{
    struct mating_line line = {0};
    size_t left;

    for (uint32_t node = seen->count - 1; node != 0; node = seen->nodes[node].parent)
        line.count++;
    line.moves = memory_new(line.count, sizeof *line.moves);
    left = line.count;
    for (uint32_t node = seen->count - 1; node != 0; node = seen->nodes[node].parent)
        line.moves[--left] = seen->nodes[node].move;
    return line;
}

enum mateable mateable_search(const struct position *pos, enum side side, size_t nodes,
                              struct mating_line *line)
{
    struct search search = {.side = side, .nodes = nodes, .frontier = frontier_new(side)};
    enum mateable answer = has_mated(pos, side) ? MATEABLE_YES : MATEABLE_NO;
    uint32_t node;

    seen_add(&search.seen, pos, 0, (struct move){0});
    frontier_add(search.frontier, pos, position_king(pos, side));
    while (answer == MATEABLE_NO && frontier_take(search.frontier, &node))
        answer = expand(&search, node);
    if (line)
        *line = answer == MATEABLE_YES ? line_to_last(&search.seen) : (struct mating_line){0};
    frontier_free(search.frontier);
    seen_free(&search.seen);
    return answer;
}

enum obstacle mateable_obstacle(const struct position *pos, enum side side)
{
    if (material_is_insufficient(pos, side))
        return OBSTACLE_MATERIAL;
    return pos->by_kind[PAWN] && net_is_impossible(pos, side) ? OBSTACLE_LOCK : OBSTACLE_LINES;
}

const char *mateable_name(enum mateable answer)
{
    static const char *const names[] = {
        [MATEABLE_NO] = "no", [MATEABLE_YES] = "yes", [MATEABLE_UNKNOWN] = "unknown"};

    return names[answer];
}
