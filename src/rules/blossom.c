/* Making, turning and undoing blossoms. */
#include "blossom.h"

static void set_top(struct matching *m, int node)
{
    m->nodes[node].parent = NO_NODE;
    for (int v = m->nodes[node].head; v != NO_NODE; v = node_next(m, node, v))
        m->top[v] = node;
}

int blossom_form(struct matching *m, int first)
{
    int index = m->unused;
    struct node *nodes = m->nodes, *blossom = &nodes[index];

    m->unused = blossom->next_sibling;
    *blossom = nodes[first];
    blossom->dual = 0;
    blossom->first_child = first;
    nodes[first].parent = index;
    for (int child = nodes[first].next_sibling; child != first; child = nodes[child].next_sibling) {
        nodes[child].parent = index;
        nodes[blossom->tail].next_vertex = nodes[child].head;
        blossom->tail = nodes[child].tail;
    }
    set_top(m, index);
    return index;
}

void blossom_dissolve(struct matching *m, int blossom)
{
    struct node *node = &m->nodes[blossom];
    int child = node->first_child;

    do {
        set_top(m, child);
        child = m->nodes[child].next_sibling;
    } while (child != node->first_child);
    *node = (struct node){.base = NO_NODE, .parent = NO_NODE, .next_sibling = m->unused};
    m->unused = blossom;
}

/* Pairs off the siblings of `child`, noting each as a node whose base must move in its turn. */
static int match_siblings(struct matching *m, int child, int waiting)
{
    const struct node *nodes = m->nodes;

    for (int one = nodes[child].next_sibling; one != child;) {
        int other = nodes[one].next_sibling;
        struct edge link = nodes[one].link;

        m->mate[link.from] = link.to;
        m->mate[link.to] = link.from;
        if (nodes[one].base != link.from)
            m->rebases[waiting++] = (struct edge){one, link.from};
        if (nodes[other].base != link.to)
            m->rebases[waiting++] = (struct edge){other, link.to};
        one = nodes[other].next_sibling;
    }
    return waiting;
}

void blossom_rebase(struct matching *m, int vertex)
{
    int waiting = 0;

    m->rebases[waiting++] = (struct edge){m->top[vertex], vertex};
    while (waiting > 0) {
        struct edge move = m->rebases[--waiting]; /* from a node, to its new base */

        for (int child = move.to; child != move.from; child = m->nodes[child].parent) {
            struct node *parent = &m->nodes[m->nodes[child].parent];

            parent->base = move.to;
            parent->first_child = child;
            waiting = match_siblings(m, child, waiting);
        }
    }
}

void blossom_unmatch(struct matching *m, int vertex)
{
    if (m->mate[vertex] != NO_NODE)
        m->mate[m->mate[vertex]] = NO_NODE;
    m->mate[vertex] = NO_NODE;
}

void blossom_release(struct matching *m, int vertex)
{
    while (m->top[vertex] != vertex) {
        int blossom = m->top[vertex];
        int64_t dual = m->nodes[blossom].dual;

        /* Without this dual, slacks stay as they are inside and grow on the edges that leave. */
        if (dual > 0) {
            for (int v = m->nodes[blossom].head; v != NO_NODE; v = node_next(m, blossom, v))
                m->nodes[v].dual -= dual;
            blossom_unmatch(m, m->nodes[blossom].base);
        }
        blossom_dissolve(m, blossom);
    }
}
