/* Every position waits in each of three queues, which take turns, so that where one guess misleads
 * another still gets on. A guess alone would shuffle for ever near a mate that cannot be. So a
 * position is also put back by how often the same piece has come to the same square in a like
 * situation, which sends the search to try what is new. */
#include "frontier.h"

#include "attack.h"
#include "guess.h"
#include "seen.h"
#include "zchess/base/memory.h"

#include <stdlib.h>

enum {
    QUEUES = 3,
    VISIT_SLOTS = 1 << 17,
    DOUBLING_COST = 3, /* of twice as many visits, in the units of a guess */
    PLACES = GUESS_LIMIT + 16 * DOUBLING_COST + 1,
};

/* A link is a position's number plus 1, or 0 for none. */
struct queue {
    uint32_t newest[PLACES];
    int first; /* the places before this are empty */
};

struct waiting {
    uint32_t older[QUEUES]; /* the next in the same place */
    bool taken;
};

struct frontier {
    enum side side;
    struct queue queues[QUEUES];
    int turn;
    struct waiting *waiting;
    uint32_t count;
    uint16_t visits[VISIT_SLOTS]; /* by hash; a clash only upsets the order */
};

struct frontier *frontier_new(enum side side)
{
    struct frontier *frontier = memory_new(1, sizeof *frontier);

    frontier->side = side;
    return frontier;
}

void frontier_free(struct frontier *frontier)
{
    free(frontier->waiting);
    free(frontier);
}

/* Queues the last position added. `event` is a hash of its move and situation. */
static void enqueue(struct frontier *frontier, int which, int guess, uint64_t event)
{
    struct queue *queue = &frontier->queues[which];
    uint16_t *visits = &frontier->visits[seen_mix(event, (uint64_t)which) % VISIT_SLOTS];
    int place = guess + (*visits ? DOUBLING_COST * (set_last(*visits) + 1) : 0);

    if (*visits < UINT16_MAX)
        ++*visits;
    frontier->waiting[frontier->count - 1].older[which] = queue->newest[place];
    queue->newest[place] = frontier->count;
    if (place < queue->first)
        queue->first = place;
}

void frontier_add(struct frontier *frontier, const struct position *pos, int arrival)
{
    struct guess guess = guess_mate(pos, frontier->side);
    struct piece piece = position_piece_at(pos, arrival);
    uint64_t move = seen_mix(square_bit(arrival), (uint64_t)piece_fen_letter(piece) << 8);
    uint64_t structure = seen_mix(pos->by_kind[PAWN], (uint64_t)set_count(all_pieces(pos)));

    frontier->waiting = memory_grow(frontier->waiting, frontier->count++, sizeof(struct waiting));
    enqueue(frontier, 0, guess.by_force, seen_mix(move, (uint64_t)guess.by_force));
    enqueue(frontier, 1, guess.by_corner, seen_mix(move, (uint64_t)guess.by_corner));
    enqueue(frontier, 2, guess.by_corner, seen_mix(move, structure));
}

/* One queue has nothing left only when all of them have nothing. */
bool frontier_take(struct frontier *frontier, uint32_t *number)
{
    int which = frontier->turn;
    struct queue *queue = &frontier->queues[which];

    frontier->turn = (which + 1) % QUEUES;
    for (; queue->first < PLACES; queue->first++) {
        uint32_t *link = &queue->newest[queue->first];

        while (*link) {
            struct waiting *waiting = &frontier->waiting[*link - 1];

            *number = *link - 1;
            *link = waiting->older[which];
            if (!waiting->taken) {
                waiting->taken = true;
                return true;
            }
        }
    }
    return false;
}
