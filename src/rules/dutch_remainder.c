/* FIDE's order of exchanges and transpositions. The earlier player of a pair is its head. Without
 * exchanges the heads are S1, the first players of the remainder, as many as there are pairs. */
#include "dutch_bracket.h"

#include "zchess/base/memory.h"

#include <stdlib.h>

struct remainder {
    int end;     /* of the bracket */
    int *number; /* by vertex of the bracket: its place in the remainder, or NOBODY */
    int *vertex; /* the other way round */
    int count;
    int pairs;
    bool *head; /* by vertex of the bracket, once exchanges are settled */
    int asked;  /* the vertex whose own edges are being priced */
};

static bool is_pair(const struct remainder *r, int a, int b)
{
    return b < r->end && r->number[a] != NOBODY && r->number[b] != NOBODY;
}

static bool in_s1(const struct remainder *r, int vertex)
{
    return vertex < r->end && r->number[vertex] != NOBODY && r->number[vertex] < r->pairs;
}

static int head_from_s2(const void *context, int a, int b)
{
    return is_pair(context, a, b) && !in_s1(context, a);
}

/* The sum of the heads' numbers, as the way that each exchanged player has to go. */
static int exchange_distance(const void *context, int a, int b)
{
    const struct remainder *r = context;
    int distance = in_s1(r, b) ? r->pairs - r->number[b] : 0;

    if (head_from_s2(r, a, b))
        distance += r->number[a] - r->pairs;
    else if (in_s1(r, a) && !is_pair(r, a, b))
        distance += r->pairs - r->number[a];
    return distance;
}

static int is_not_exchanged(const void *context, int a, int b)
{
    const struct remainder *r = context;

    return (a == r->asked && is_pair(r, a, b)) == in_s1(r, r->asked);
}

static int breaks_with_heads(const void *context, int a, int b)
{
    const struct remainder *r = context;

    return (b < r->end && r->head[b]) || r->head[a] != is_pair(r, a, b);
}

static bool is_head(const struct remainder *r, const struct matching *matching, int vertex)
{
    int mate = matching_mate(matching, vertex);

    return mate > vertex && mate < r->end;
}

/* Exchanges the first `wanted` players that can be, going by `step` from the number `from`. */
static void exchange_nearest(struct remainder *r, struct matching *matching, int from, int step,
                             int wanted)
{
    for (int number = from; wanted > 0; number += step) {
        r->asked = r->vertex[number];
        matching_minimise_at(matching, r->asked, is_not_exchanged, r);
        wanted -= is_head(r, matching, r->asked) != in_s1(r, r->asked);
    }
}

static void choose_heads(struct remainder *r, struct matching *matching)
{
    int exchanges = 0;

    matching_minimise(matching, r->end, head_from_s2, r);
    for (int number = r->pairs; number < r->count; number++)
        exchanges += is_head(r, matching, r->vertex[number]);
    if (exchanges > 0) {
        matching_minimise(matching, r->end, exchange_distance, r);
        exchange_nearest(r, matching, r->pairs - 1, -1, exchanges);
        exchange_nearest(r, matching, r->pairs, 1, exchanges);
    }
    for (int number = 0; number < r->count; number++)
        r->head[r->vertex[number]] = is_head(r, matching, r->vertex[number]);
    /* This decides nothing new, but spares each head from trying partners that cannot be. */
    matching_minimise(matching, r->end, breaks_with_heads, r);
}

void dutch_pair_remainder(const struct bracket *bracket, struct matching *matching)
{
    size_t size = (size_t)bracket->end;
    struct remainder r = {.end = bracket->end,
                          .number = memory_new(size, sizeof *r.number),
                          .vertex = memory_new(size, sizeof *r.vertex),
                          .head = memory_new(size, sizeof *r.head)};

    for (int vertex = 0; vertex < bracket->end; vertex++) {
        r.number[vertex] = NOBODY;
        if (vertex >= bracket->movers_end &&
            matching_mate(matching, vertex) >= bracket->movers_end) {
            r.pairs += is_head(&r, matching, vertex);
            r.number[vertex] = r.count;
            r.vertex[r.count++] = vertex;
        }
    }
    choose_heads(&r, matching);
    for (int vertex = 0; vertex < bracket->end; vertex++) {
        if (r.head[vertex])
            matching_take_earliest(matching, vertex);
    }
    free(r.number);
    free(r.vertex);
    free(r.head);
}
