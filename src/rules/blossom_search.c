/* The search for an augmenting path: a tree of tight edges grows from one unmatched vertex, and
 * when it can grow no further the duals move until it can. */
#include "blossom.h"

#include <string.h>

#define FAR (INT64_MAX / 2)

/* Even vertices all gain dual at one rate, so the one that is nearest to a vertex stays nearest.
 * `m->nearest` has the cost of that edge less the dual of its even end, were `moved` taken back. */
struct search {
    struct matching *m;
    int64_t moved;      /* how far the duals have moved in all */
    int first, waiting; /* a ring in `m->pending` of even vertices whose edges are to be scanned */
    int glanced;        /* how many of those are known to have no tight edge to a target */
    int target_count;   /* in `m->targets`: the other unmatched vertices */
    bool done;
};

static struct edge reversed(struct edge edge)
{
    return (struct edge){edge.to, edge.from};
}

static void await_scan(struct search *s, int vertex)
{
    s->m->pending[(s->first + s->waiting++) % s->m->count] = vertex;
}

static void place(struct search *s, int node, enum label label, struct edge entry)
{
    s->m->labels[node] = label;
    s->m->nodes[node].entry = entry;
    if (label == EVEN) {
        for (int v = s->m->nodes[node].head; v != NO_NODE; v = node_next(s->m, node, v))
            await_scan(s, v);
    }
}

/* The next node towards the root, or NO_NODE. */
static int above(const struct matching *m, int node)
{
    int from = m->nodes[node].entry.from;

    return from == NO_NODE ? NO_NODE : m->top[from];
}

/* Matches `edge`, and every second edge from there to the root. */
static void augment(struct matching *m, struct edge edge)
{
    for (;;) {
        int odd = above(m, m->top[edge.from]);

        blossom_rebase(m, edge.from);
        blossom_rebase(m, edge.to);
        m->mate[edge.from] = edge.to;
        m->mate[edge.to] = edge.from;
        if (odd == NO_NODE)
            return;
        edge = m->nodes[odd].entry;
    }
}

static int depth_of(const struct matching *m, int node)
{
    int depth = 0;

    while ((node = above(m, node)) != NO_NODE)
        depth++;
    return depth;
}

/* `edge` joins two even nodes, and so closes a cycle with their paths to where they part. */
static void shrink(struct search *s, struct edge edge)
{
    struct matching *m = s->m;
    struct node *nodes = m->nodes;
    int down = m->top[edge.from], up = m->top[edge.to];
    int deeper = depth_of(m, down) - depth_of(m, up);
    int follower = up; /* what comes after `down` in the cycle, through `edge` */

    while (down != up) {
        int node = deeper > 0 ? down : up;

        if (deeper > 0) {
            nodes[node].next_sibling = follower;
            nodes[node].link = edge;
            follower = node;
            edge = nodes[node].entry;
            down = above(m, node);
            deeper--;
        } else {
            nodes[node].next_sibling = up = above(m, node);
            nodes[node].link = reversed(nodes[node].entry);
            deeper++;
        }
        if (m->labels[node] == ODD)
            place(s, node, EVEN, nodes[node].entry);
    }
    nodes[down].next_sibling = follower;
    nodes[down].link = edge;
    m->labels[blossom_form(m, down)] = EVEN;
}

/* Opens an odd blossom whose dual is spent. The tree keeps the even way round from its entry to
 * its base, and the other children leave the tree. */
static void expand(struct search *s, int blossom)
{
    struct matching *m = s->m;
    const struct node *nodes = m->nodes;
    struct edge entry = nodes[blossom].entry;
    int base = nodes[blossom].first_child, entered, child = base;
    bool forward = false, odd = true;

    blossom_dissolve(m, blossom);
    entered = m->top[entry.to];
    do {
        m->labels[child] = UNREACHED;
        child = nodes[child].next_sibling;
    } while (child != base);
    for (; child != entered; child = nodes[child].next_sibling)
        forward = !forward;

    place(s, entered, ODD, entry);
    for (child = forward ? entered : base; child != (forward ? base : entered); odd = !odd) {
        int next = nodes[child].next_sibling;

        if (forward)
            place(s, next, odd ? EVEN : ODD, nodes[child].link);
        else
            place(s, child, odd ? ODD : EVEN, reversed(nodes[child].link));
        child = next;
    }
}

/* Uses a tight edge from an even vertex to another node that is not odd. */
static void follow(struct search *s, struct edge edge)
{
    struct matching *m = s->m;
    int node = m->top[edge.to], base = m->nodes[node].base;

    if (m->labels[node] == EVEN) {
        shrink(s, edge);
    } else if (m->mate[base] == NO_NODE) {
        augment(m, edge);
        s->done = true;
    } else {
        place(s, node, ODD, edge);
        place(s, m->top[m->mate[base]], EVEN, (struct edge){base, m->mate[base]});
    }
}

static void scan(struct search *s, int a)
{
    struct matching *m = s->m;
    int64_t dual = m->nodes[a].dual;

    for (int b = graph_next(m, a, NO_NODE); b != NO_NODE; b = graph_next(m, a, b)) {
        int64_t reduced;

        if (m->top[b] == m->top[a])
            continue;
        reduced = *graph_cost(m, a, b) - dual;
        if (reduced == m->nodes[b].dual && m->labels[m->top[b]] != ODD) {
            follow(s, (struct edge){a, b});
            if (s->done)
                return;
        }
        if (reduced + s->moved < m->nearest[b] && m->top[b] != m->top[a]) {
            m->nearest[b] = reduced + s->moved;
            m->nearest_from[b] = a;
        }
    }
}

/* How far the duals may move before something happens at this vertex. */
static int64_t room_at(const struct search *s, int vertex)
{
    const struct matching *m = s->m;
    int node = m->top[vertex];
    int64_t slack = m->nearest[vertex] - s->moved - m->nodes[vertex].dual;

    if (m->labels[node] == ODD)
        return node == vertex ? FAR : m->nodes[node].dual;
    if (m->nearest[vertex] == FAR)
        return FAR;
    return m->labels[node] == EVEN ? slack / 2 : slack;
}

static bool move_duals(struct search *s)
{
    struct matching *m = s->m;
    int64_t step = FAR;

    for (int vertex = 0; vertex < m->count; vertex++) {
        int64_t room = room_at(s, vertex);

        step = room < step ? room : step;
    }
    if (step == FAR)
        return false;
    s->moved += step;
    for (int vertex = 0; vertex < m->count; vertex++) {
        int node = m->top[vertex];
        int64_t change = m->labels[node] == EVEN ? step : m->labels[node] == ODD ? -step : 0;

        m->nodes[vertex].dual += change;
        if (node != vertex && m->nodes[node].base == vertex)
            m->nodes[node].dual += change;
    }
    return true;
}

/* Most searches can end here, at far less cost than that of a scan. */
static void glance(struct search *s, int a)
{
    struct matching *m = s->m;

    for (int i = 0; i < s->target_count && !s->done; i++) {
        int b = m->targets[i];

        if (graph_has(m, a, b) && *graph_cost(m, a, b) == m->nodes[a].dual + m->nodes[b].dual)
            follow(s, (struct edge){a, b});
    }
}

static void scan_waiting(struct search *s)
{
    const struct matching *m = s->m;

    while (s->waiting > 0 && !s->done) {
        int vertex = m->pending[s->first];

        if (s->glanced < s->waiting) {
            glance(s, m->pending[(s->first + s->glanced++) % m->count]);
            continue;
        }
        s->first = (s->first + 1) % m->count;
        s->waiting--;
        s->glanced--;
        scan(s, vertex);
    }
}

/* Does what is due at a vertex that has no room left. */
static void act_at(struct search *s, int vertex)
{
    struct matching *m = s->m;
    int node = m->top[vertex];

    if (m->labels[node] == ODD) {
        expand(s, node);
    } else if (m->top[m->nearest_from[vertex]] != node) {
        follow(s, (struct edge){m->nearest_from[vertex], vertex});
    } else {
        /* The edge is now inside a blossom. A scan notes the others at their far ends. */
        m->nearest[vertex] = FAR;
        await_scan(s, vertex);
    }
}

bool blossom_search(struct matching *m, int root)
{
    struct search s = {.m = m};

    memset(m->labels, 0, 2 * (size_t)m->count * sizeof *m->labels);
    for (int vertex = 0; vertex < m->count; vertex++) {
        m->nearest[vertex] = FAR;
        if (m->mate[vertex] == NO_NODE && vertex != root)
            m->targets[s.target_count++] = vertex;
    }
    place(&s, m->top[root], EVEN, (struct edge){NO_NODE, root});
    scan_waiting(&s);
    while (!s.done && move_duals(&s)) {
        for (int vertex = 0; vertex < m->count && !s.done; vertex++) {
            if (room_at(&s, vertex) == 0) {
                act_at(&s, vertex);
                scan_waiting(&s);
            }
        }
    }
    /* A blossom without a dual would only stand in the way of the next search. */
    for (int vertex = 0; vertex < m->count; vertex++) {
        while (m->top[vertex] != vertex && m->nodes[m->top[vertex]].dual == 0)
            blossom_dissolve(m, m->top[vertex]);
    }
    return s.done;
}
