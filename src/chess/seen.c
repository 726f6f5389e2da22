#include "seen.h"

#include "attack.h"
#include "zchess/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_ROOM = 1024,
};

/* Three planes spell the kind: pawn 1, knight 2, bishop 3, rook 4, queen 5, king 6, and 7 for a
 * rook that may castle. The fourth has Black's pieces and the empty square of en passant. */
static struct packed pack(const struct position *pos)
{
    const uint64_t *kinds = pos->by_kind;

    return (struct packed){{
        kinds[PAWN] | kinds[BISHOP] | kinds[QUEEN] | pos->castling,
        kinds[KNIGHT] | kinds[BISHOP] | kinds[KING] | pos->castling,
        kinds[ROOK] | kinds[QUEEN] | kinds[KING],
        pos->by_side[BLACK] | (pos->en_passant == NO_SQUARE ? 0 : square_bit(pos->en_passant)),
    }};
}

struct position seen_position(const struct seen *seen, uint32_t node)
{
    const uint64_t *planes = seen->nodes[node].packed.planes;
    uint64_t one = planes[0];
    uint64_t two = planes[1];
    uint64_t four = planes[2];
    uint64_t all = one | two | four;

    return (struct position){
        .by_side = {all & ~planes[3], all & planes[3]},
        .by_kind = {[PAWN] = one & ~two & ~four,
                    [KNIGHT] = ~one & two & ~four,
                    [BISHOP] = one & two & ~four,
                    [ROOK] = ~(one ^ two) & four,
                    [QUEEN] = one & ~two & four,
                    [KING] = ~one & two & four},
        .castling = one & two & four,
        .turn = seen->nodes[node].turn,
        .en_passant = planes[3] & ~all ? set_first(planes[3] & ~all) : NO_SQUARE,
    };
}

/* The slot that holds the position, or else the free one where it belongs. */
static uint32_t *slot_for(const struct seen *seen, const struct seen_node *wanted)
{
    uint32_t mask = 2 * seen->room - 1;
    uint64_t hash = wanted->turn;

    for (size_t i = 0; i < COUNT_OF(wanted->packed.planes); i++)
        hash = seen_mix(hash, wanted->packed.planes[i]);
    for (uint32_t at = (uint32_t)hash & mask;; at = (at + 1) & mask) {
        const struct seen_node *node;

        if (!seen->slots[at])
            return &seen->slots[at];
        node = &seen->nodes[seen->slots[at] - 1];
        if (node->turn == wanted->turn &&
            memcmp(&node->packed, &wanted->packed, sizeof node->packed) == 0)
            return &seen->slots[at];
    }
}

static void make_room(struct seen *seen)
{
    seen->room = seen->room ? 2 * seen->room : FIRST_ROOM;
    seen->nodes = memory_resize(seen->nodes, seen->room, sizeof *seen->nodes);
    free(seen->slots);
    seen->slots = memory_new(2 * (size_t)seen->room, sizeof *seen->slots);
    for (uint32_t i = 0; i < seen->count; i++)
        *slot_for(seen, &seen->nodes[i]) = i + 1;
}

bool seen_add(struct seen *seen, const struct position *pos, uint32_t parent, struct move move)
{
    struct seen_node node = {pack(pos), parent, move, (uint8_t)pos->turn};
    uint32_t *slot;

    if (seen->count == seen->room)
        make_room(seen);
    slot = slot_for(seen, &node);
    if (*slot)
        return false;
    seen->nodes[seen->count++] = node;
    *slot = seen->count;
    return true;
}

void seen_free(struct seen *seen)
{
    free(seen->nodes);
    free(seen->slots);
    *seen = (struct seen){0};
}
