/* Pairing a round: the bye's score, the brackets from the top, and the order of the boards. */
#include "zchess/rules/dutch.h"

#include "dutch_bracket.h"
#include "zchess/base/memory.h"

#include <limits.h>
#include <stdlib.h>

enum {
    STAND_INS = 8,
};

/* Players in the order of the field, as the vertices of a graph. If their number is odd, one more
 * vertex stands for the bye. */
struct pool {
    const struct dutch_field *field;
    const struct dutch_player **players;
    int count;
    int movers_end; /* those before this have been moved down, and do not meet each other */
    int bye_score;  /* the most that the bye's receiver may have */
};

struct table {
    const struct dutch_player *first, *second; /* as in the field */
};

static bool may_pair(const void *context, int a, int b)
{
    const struct pool *pool = context;

    if (b == pool->count)
        return pool->players[a]->may_have_bye && pool->players[a]->score <= pool->bye_score;
    return b >= pool->movers_end && dutch_may_meet(pool->field, pool->players[a], pool->players[b]);
}

/* The ways to pair everyone, or NULL if there are none. */
static struct matching *match_pool(const struct pool *pool)
{
    return matching_new(pool->count + pool->count % 2, may_pair, pool);
}

static int distance_from_last(const void *pool, int a, int b)
{
    (void)b;
    return ((const struct pool *)pool)->count - 1 - a;
}

/* C4 and C5. False if no pairing exists. */
static bool find_bye_score(struct pool *pool)
{
    struct matching *matching = match_pool(pool);

    if (!matching)
        return false;
    pool->bye_score = INT_MIN;
    if (pool->count % 2) {
        matching_minimise_at(matching, pool->count, distance_from_last, pool);
        pool->bye_score = pool->players[matching_mate(matching, pool->count)]->score;
    }
    matching_free(matching);
    return true;
}

static int group_end(const struct pool *pool, int first)
{
    int end = first;

    while (end < pool->count && pool->players[end]->score == pool->players[first]->score)
        end++;
    return end;
}

/* Whether everyone can be paired once the pairs among the first `end` players are taken out. */
static bool rest_can_be_paired(const struct pool *pool, const struct matching *matching, int end)
{
    struct pool rest = *pool;
    struct matching *found;
    bool possible;

    rest.players = memory_new((size_t)pool->count, sizeof(const struct dutch_player *));
    rest.count = rest.movers_end = 0;
    for (int vertex = 0; vertex < pool->count; vertex++) {
        if (vertex >= end || matching_mate(matching, vertex) >= end) {
            rest.players[rest.count++] = pool->players[vertex];
            rest.movers_end += vertex < pool->movers_end;
        }
    }
    found = match_pool(&rest);
    possible = found != NULL;
    matching_free(found);
    free(rest.players);
    return possible;
}

static bool may_pair_or_stand_in(const void *context, int a, int b)
{
    return b >= ((const struct pool *)context)->count || may_pair(context, a, b);
}

/* Those below the next score group matter only in that they must remain pairable, and nearly
 * always do. So a few stand-ins who suit everyone take their place. If two of these are left to
 * each other, more would not have helped, since each improving path needs at most two; and if the
 * real players can then be paired, the result is the true one. Otherwise returns NULL. */
static struct matching *pair_with_stand_ins(const struct pool *pool, const struct bracket *bracket)
{
    struct pool upper = *pool;
    int vertices = bracket->next_end + bracket->next_end % 2 + STAND_INS;
    struct matching *matching;
    bool spare = false;

    if (bracket->holds_bye || vertices >= pool->count)
        return NULL;
    upper.count = bracket->next_end;
    matching = matching_new(vertices, may_pair_or_stand_in, &upper);
    if (!matching)
        return NULL;
    dutch_pair_bracket(bracket, matching);
    for (int stand_in = upper.count; stand_in < vertices; stand_in++)
        spare = spare || matching_mate(matching, stand_in) >= upper.count;
    if (spare && rest_can_be_paired(pool, matching, upper.count))
        return matching;
    matching_free(matching);
    return NULL;
}

/* Pairs the top bracket and takes those pairs out of the pool. Returns their number. */
static int pair_top_bracket(struct pool *pool, struct table *tables)
{
    struct bracket bracket = {
        .players = pool->players,
        .movers_end = pool->movers_end,
        .end = group_end(pool, pool->movers_end),
        .holds_bye = pool->bye_score >= pool->players[pool->movers_end]->score,
    };
    struct matching *matching;
    int pairs = 0, kept = 0;

    bracket.next_end = group_end(pool, bracket.end);
    matching = pair_with_stand_ins(pool, &bracket);
    if (!matching) {
        matching = match_pool(pool);
        dutch_pair_bracket(&bracket, matching);
    }
    for (int vertex = 0; vertex < pool->count; vertex++) {
        int mate = vertex < bracket.end ? matching_mate(matching, vertex) : vertex;

        if (mate >= bracket.end)
            pool->players[kept++] = pool->players[vertex];
        else if (mate > vertex)
            tables[pairs++] = (struct table){pool->players[vertex], pool->players[mate]};
    }
    pool->count = kept;
    pool->movers_end = bracket.end - 2 * pairs;
    matching_free(matching);
    return pairs;
}

/* Boards go by real points, so acceleration is left out. Negative if `a` comes first. */
static int by_points(const struct dutch_player *a, const struct dutch_player *b)
{
    return a->points != b->points ? b->points - a->points : a->seed - b->seed;
}

static struct table higher_first(struct table table)
{
    return by_points(table.first, table.second) < 0 ? table
                                                    : (struct table){table.second, table.first};
}

static int by_board(const void *one, const void *other)
{
    struct table a = higher_first(*(const struct table *)one);
    struct table b = higher_first(*(const struct table *)other);

    if (a.first->points == b.first->points && a.second->points != b.second->points)
        return by_points(a.second, b.second);
    return by_points(a.first, b.first);
}

static void pair_pool(struct pool *pool, struct round_pairing *out)
{
    size_t most = (size_t)(pool->count + 1) / 2;
    struct table *tables = memory_new(most, sizeof *tables);

    while (pool->movers_end < pool->count)
        out->count += pair_top_bracket(pool, tables + out->count);
    qsort(tables, (size_t)out->count, sizeof *tables, by_board);
    out->boards = memory_new(most, sizeof *out->boards);
    for (int i = 0; i < out->count; i++) {
        int first = tables[i].first->index, second = tables[i].second->index;

        out->boards[i] = dutch_first_has_white(pool->field, tables[i].first, tables[i].second)
                             ? (struct board_pair){first, second}
                             : (struct board_pair){second, first};
    }
    if (pool->count > 0)
        out->boards[out->count++] = (struct board_pair){pool->players[0]->index, NOBODY};
    free(tables);
}

enum dutch_result dutch_pair(const struct event *event, int round, struct round_pairing *out)
{
    struct dutch_field field;
    struct pool pool = {.field = &field, .bye_score = INT_MAX};
    int player, past;
    bool possible;

    *out = (struct round_pairing){0};
    if (event_find_unfinished(event, round - 1, &player, &past))
        return DUTCH_UNFINISHED;
    dutch_field_make(event, round, &field);
    pool.players = memory_new((size_t)field.count, sizeof(const struct dutch_player *));
    for (; pool.count < field.count; pool.count++)
        pool.players[pool.count] = &field.players[pool.count];
    possible = find_bye_score(&pool);
    if (possible)
        pair_pool(&pool, out);
    free(pool.players);
    dutch_field_free(&field);
    return possible ? DUTCH_PAIRED : DUTCH_NO_LEGAL_PAIRING;
}
