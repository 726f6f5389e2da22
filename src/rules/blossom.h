/* A perfect matching of least cost by Edmonds' method, which can be mended after a change.
 *
 * A blossom is an odd cycle of nodes that acts as one node; a node is a vertex or a blossom. Every
 * node has a dual value, and that of a vertex includes those of the blossoms around it. The slack
 * of an edge is its cost, less the duals of its ends, plus twice those of the blossoms that hold
 * both. No slack is negative, and matched edges and the links of cycles have none: they are tight.
 * A perfect matching is then cheapest exactly if all its edges are tight and just one of them
 * leaves each blossom whose dual is positive. */
#ifndef ZCHESS_RULES_BLOSSOM_H
#define ZCHESS_RULES_BLOSSOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    NO_NODE = -1,
    ROW_WORD_BITS = 64,
};

struct edge {
    int from, to;
};

/* A place in the alternating tree of a search. */
enum label {
    UNREACHED,
    EVEN,
    ODD,
};

struct node {
    int64_t dual;
    int parent;
    int base;         /* the vertex that is not matched inside; NO_NODE for an unused blossom */
    int first_child;  /* the one that holds the base */
    int next_sibling; /* round the parent's cycle; among unused blossoms, the next of those */
    struct edge link; /* from this node to that sibling */
    int head, tail;   /* its vertices run from one to the other through `next_vertex` */
    int next_vertex;
    struct edge entry; /* in a search, from the node above in the tree */
};

struct matching {
    int count; /* of vertices, which are the first nodes */
    int row_words;
    uint64_t *rows; /* a bit for each edge, at both ends */
    int64_t *costs; /* even numbers, so that duals stay whole */
    struct node *nodes;
    int unused; /* the first unused blossom */
    int *top;   /* by vertex: the outermost node that holds it */
    int *mate;

    /* Working room. */
    enum label *labels; /* by node */
    int64_t *nearest;   /* by vertex: see blossom_search.c */
    int *nearest_from;
    int *pending;
    int *targets;
    struct edge *rebases;
};

static inline uint64_t *graph_row(const struct matching *m, int vertex)
{
    return m->rows + (size_t)vertex * (size_t)m->row_words;
}

static inline bool graph_has(const struct matching *m, int a, int b)
{
    return graph_row(m, a)[(unsigned)b / ROW_WORD_BITS] >> ((unsigned)b % ROW_WORD_BITS) & 1;
}

static inline int64_t *graph_cost(const struct matching *m, int a, int b)
{
    return m->costs + (size_t)(a < b ? a : b) * (size_t)m->count + (size_t)(a < b ? b : a);
}

/* The first neighbour of `vertex` after `after`, or NO_NODE. */
static inline int graph_next(const struct matching *m, int vertex, int after)
{
    const uint64_t *row = graph_row(m, vertex);
    unsigned from = (unsigned)(after + 1), word = from / ROW_WORD_BITS;
    uint64_t bits = row[word] & (UINT64_MAX << (from % ROW_WORD_BITS));

    while (!bits) {
        if (++word == (unsigned)m->row_words)
            return NO_NODE;
        bits = row[word];
    }
    return (int)word * ROW_WORD_BITS + __builtin_ctzll(bits);
}

/* The vertex of `node` that follows `vertex`, or NO_NODE. */
static inline int node_next(const struct matching *m, int node, int vertex)
{
    return vertex == m->nodes[node].tail ? NO_NODE : m->nodes[vertex].next_vertex;
}

/* Makes a blossom of the cycle of outermost nodes through `first`, which holds the base. */
int blossom_form(struct matching *m, int first);
/* Makes the children of an outermost blossom outermost. They keep their siblings and links. */
void blossom_dissolve(struct matching *m, int blossom);
/* Rematches the inside of the outermost node around `vertex`, so that `vertex` is its base. */
void blossom_rebase(struct matching *m, int vertex);
/* Takes `vertex` out of every blossom, which may leave other vertices unmatched. */
void blossom_release(struct matching *m, int vertex);
void blossom_unmatch(struct matching *m, int vertex);

/* Matches an unmatched vertex, and one other. False if there is no perfect matching. */
bool blossom_search(struct matching *m, int root);

#endif
