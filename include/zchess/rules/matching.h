/* The perfect matchings of a graph, narrowed by one criterion after another. Each step keeps just
 * those that are best by its cost among the ones kept so far, so costs need never be combined. */
#ifndef ZCHESS_RULES_MATCHING_H
#define ZCHESS_RULES_MATCHING_H

#include <stdbool.h>

enum {
    MATCHING_MAX_VERTICES = 2048,
    MATCHING_MAX_COST = 1 << 20,
};

struct matching;

/* Both are asked with a < b. A cost is from 0 to MATCHING_MAX_COST. */
typedef bool matching_edge(const void *context, int a, int b);
typedef int matching_cost(const void *context, int a, int b);

/* Vertices count from 0. NULL if the graph has no perfect matching. */
struct matching *matching_new(int vertices, matching_edge *joined, const void *context);
void matching_free(struct matching *matching);

/* The partner in one of the matchings kept. */
int matching_mate(const struct matching *matching, int vertex);

/* Keeps the matchings of least total cost. Edges with neither end below `limit` cost nothing. */
void matching_minimise(struct matching *matching, int limit, matching_cost *cost,
                       const void *context);
/* Keeps those in which the edge at `vertex` costs least. */
void matching_minimise_at(struct matching *matching, int vertex, matching_cost *cost,
                          const void *context);
/* Keeps those in which `vertex` has the lowest-numbered partner possible. */
void matching_take_earliest(struct matching *matching, int vertex);

#endif
