/* The matchings that are kept are the cheapest ones of the graph that is left. Between steps,
 * any other costs at least SETTLED more, which no new criterion can make up for. */
#include "zchess/rules/matching.h"

#include "blossom.h"
#include "zchess/base/memory.h"

#include <assert.h>
#include <stdlib.h>

#define SETTLED ((int64_t)2 * MATCHING_MAX_VERTICES * MATCHING_MAX_COST)

static void toggle_edge(struct matching *m, int a, int b)
{
    graph_row(m, a)[(unsigned)b / ROW_WORD_BITS] ^= (uint64_t)1 << ((unsigned)b % ROW_WORD_BITS);
    graph_row(m, b)[(unsigned)a / ROW_WORD_BITS] ^= (uint64_t)1 << ((unsigned)a % ROW_WORD_BITS);
}

/* Makes sure that nothing relies on this edge being tight. */
static void loosen_edge(struct matching *m, int a, int b)
{
    if (m->top[a] == m->top[b])
        blossom_release(m, a);
    if (m->mate[a] == b)
        blossom_unmatch(m, a);
}

static void cut_edge(struct matching *m, int a, int b)
{
    loosen_edge(m, a, b);
    toggle_edge(m, a, b);
}

static void charge_edge(struct matching *m, int a, int b, int cost)
{
    assert(cost >= 0 && cost <= MATCHING_MAX_COST);
    if (cost > 0) {
        loosen_edge(m, a, b);
        *graph_cost(m, a, b) += 2 * (int64_t)cost;
    }
}

/* Matches every vertex. A blossom could often lie on either side of an odd cut; starting from the
 * last vertex puts it among the late ones, where steps at early vertices leave it alone. */
static bool mend(struct matching *m)
{
    for (int vertex = m->count - 1; vertex >= 0; vertex--) {
        if (m->mate[vertex] == NO_NODE && !blossom_search(m, vertex))
            return false;
    }
    return true;
}

static struct matching *allocate(int vertices)
{
    struct matching *m = memory_new(1, sizeof *m);
    size_t count = (size_t)vertices;

    m->count = m->unused = vertices;
    m->row_words = vertices / ROW_WORD_BITS + 1;
    m->rows = memory_new(count * (size_t)m->row_words, sizeof *m->rows);
    m->costs = memory_new(count * count, sizeof *m->costs);
    m->nodes = memory_new(2 * count, sizeof *m->nodes);
    m->top = memory_new(count, sizeof *m->top);
    m->mate = memory_new(count, sizeof *m->mate);
    m->labels = memory_new(2 * count, sizeof *m->labels);
    m->nearest = memory_new(count, sizeof *m->nearest);
    m->nearest_from = memory_new(count, sizeof *m->nearest_from);
    m->pending = memory_new(count, sizeof *m->pending);
    m->targets = memory_new(count, sizeof *m->targets);
    m->rebases = memory_new(count, sizeof *m->rebases);
    for (int v = 0; v < vertices; v++) {
        m->nodes[v] = (struct node){.parent = NO_NODE, .base = v, .head = v, .tail = v};
        m->nodes[vertices + v] =
            (struct node){.parent = NO_NODE, .base = NO_NODE, .next_sibling = vertices + v + 1};
        m->top[v] = v;
        m->mate[v] = NO_NODE;
    }
    return m;
}

struct matching *matching_new(int vertices, matching_edge *joined, const void *context)
{
    struct matching *m = allocate(vertices);

    assert(vertices <= MATCHING_MAX_VERTICES);
    for (int a = 0; a < vertices; a++) {
        for (int b = a + 1; b < vertices; b++) {
            if (!joined(context, a, b))
                continue;
            toggle_edge(m, a, b);
            if (m->mate[a] == NO_NODE && m->mate[b] == NO_NODE) {
                m->mate[a] = b;
                m->mate[b] = a;
            }
        }
    }
    if (mend(m))
        return m;
    matching_free(m);
    return NULL;
}

void matching_free(struct matching *m)
{
    if (!m)
        return;
    free(m->rows);
    free(m->costs);
    free(m->nodes);
    free(m->top);
    free(m->mate);
    free(m->labels);
    free(m->nearest);
    free(m->nearest_from);
    free(m->pending);
    free(m->targets);
    free(m->rebases);
    free(m);
}

int matching_mate(const struct matching *m, int vertex)
{
    return m->mate[vertex];
}

/* The blossoms around a node that have a positive dual. */
struct nest {
    int innermost; /* or NO_NODE */
    int depth;     /* their number */
    int64_t duals; /* their sum */
};

static struct nest nest_around(const struct matching *m, int node)
{
    struct nest nest = {.innermost = NO_NODE};

    while ((node = m->nodes[node].parent) != NO_NODE) {
        if (m->nodes[node].dual == 0)
            continue;
        if (nest.depth++ == 0)
            nest.innermost = node;
        nest.duals += m->nodes[node].dual;
    }
    return nest;
}

static struct nest shared_nest(const struct nest *nests, int a, int b)
{
    while (nests[a].innermost != nests[b].innermost) {
        if (nests[a].depth > nests[b].depth)
            a = nests[a].innermost;
        else
            b = nests[b].innermost;
    }
    return nests[a];
}

/* Forgets the costs and keeps what they decided: edges with slack go, and one that stays costs
 * SETTLED for each blossom with a positive dual that it leaves. The duals follow suit. */
static void settle(struct matching *m)
{
    struct nest *nests = memory_new(2 * (size_t)m->count, sizeof *nests);

    for (int node = 0; node < 2 * m->count; node++)
        nests[node] = nest_around(m, node);
    for (int a = 0; a < m->count; a++) {
        for (int b = graph_next(m, a, a); b != NO_NODE; b = graph_next(m, a, b)) {
            struct nest both = shared_nest(nests, a, b);
            int64_t *cost = graph_cost(m, a, b);

            if (*cost + 2 * both.duals > m->nodes[a].dual + m->nodes[b].dual)
                toggle_edge(m, a, b);
            else
                *cost = SETTLED * (nests[a].depth + nests[b].depth - 2 * both.depth);
        }
    }
    for (int vertex = 0; vertex < m->count; vertex++) {
        struct node *blossom = &m->nodes[m->count + vertex];

        m->nodes[vertex].dual = SETTLED * nests[vertex].depth;
        blossom->dual = blossom->dual > 0 ? SETTLED : 0;
    }
    free(nests);
}

void matching_minimise(struct matching *m, int limit, matching_cost *cost, const void *context)
{
    bool costless = true; /* a matching that costs nothing is at hand, so no costly edge can stay */

    for (int a = 0; a < limit && costless; a++)
        costless = m->mate[a] < a || cost(context, a, m->mate[a]) == 0;
    for (int a = 0; a < limit; a++) {
        for (int b = graph_next(m, a, a); b != NO_NODE; b = graph_next(m, a, b)) {
            int price = cost(context, a, b);

            if (!costless)
                charge_edge(m, a, b, price);
            else if (price > 0)
                cut_edge(m, a, b);
        }
    }
    mend(m);
    if (!costless)
        settle(m);
}

static int cost_between(matching_cost *cost, const void *context, int a, int b)
{
    return a < b ? cost(context, a, b) : cost(context, b, a);
}

void matching_minimise_at(struct matching *m, int vertex, matching_cost *cost, const void *context)
{
    int least = cost_between(cost, context, vertex, m->mate[vertex]);

    if (least > 0) {
        for (int v = graph_next(m, vertex, NO_NODE); v != NO_NODE; v = graph_next(m, vertex, v))
            charge_edge(m, vertex, v, cost_between(cost, context, vertex, v));
        if (m->mate[vertex] == NO_NODE)
            blossom_search(m, vertex);
        mend(m);
        least = cost_between(cost, context, vertex, m->mate[vertex]);
    }
    /* The edges that stay were all charged alike, so the charge sways no later step. */
    for (int v = graph_next(m, vertex, NO_NODE); v != NO_NODE; v = graph_next(m, vertex, v)) {
        if (cost_between(cost, context, vertex, v) != least)
            cut_edge(m, vertex, v);
    }
    mend(m);
}

static int far_end(const void *vertex, int a, int b)
{
    return a + b - *(const int *)vertex;
}

static int misses(const void *vertex, int a, int b)
{
    return a != *(const int *)vertex && b != *(const int *)vertex;
}

void matching_take_earliest(struct matching *m, int vertex)
{
    matching_minimise_at(m, vertex, far_end, &vertex);
    /* The partner's other edges would only lead later searches astray. */
    matching_minimise_at(m, m->mate[vertex], misses, &vertex);
}
