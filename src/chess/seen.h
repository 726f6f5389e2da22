/* The positions that a search has met, numbered from 0 in the order of meeting. They are held and
 * compared whole, so two are never mistaken for one. Private to this module. */
#ifndef ZCHESS_CHESS_SEEN_H
#define ZCHESS_CHESS_SEEN_H

#include "zchess/chess/position.h"

/* A position without its counters, in four bits a square. */
struct packed {
    uint64_t planes[4];
};

struct seen_node {
    struct packed packed;
    uint32_t parent; /* where `move` was played; nothing for node 0 */
    struct move move;
    uint8_t turn;
};

/* Starts zeroed. */
struct seen {
    struct seen_node *nodes;
    uint32_t count;
    uint32_t room;
    uint32_t *slots; /* twice `room` of them, each 0 or a node's number plus 1 */
};

/* Stirs `value` into a hash. */
static inline uint64_t seen_mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value ^ value >> 29) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

/* False if the position is there already. Otherwise it becomes node `count - 1`. */
bool seen_add(struct seen *seen, const struct position *pos, uint32_t parent, struct move move);
struct position seen_position(const struct seen *seen, uint32_t node);
void seen_free(struct seen *seen);

#endif
