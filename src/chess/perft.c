#include "zchess/chess/perft.h"

#include "zchess/chess/legal.h"

#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>

/* Threads take the first moves one at a time, and each count has one writer. */
struct job {
    const struct position *pos;
    int depth;
    struct perft_divide *divide;
    atomic_size_t next;
};

/* The lines of `depth` more plies that follow `move`. */
/* NOLINTNEXTLINE(misc-no-recursion): at most PERFT_DEPTH_LIMIT deep */
static uint64_t count_after(const struct position *before, struct move move, int depth)
{
    struct position pos = *before;
    struct move_list legal;
    uint64_t nodes = 0;

    if (depth == 0)
        return 1;
    position_play(&pos, move);
    if (depth == 1)
        return legal_count(&pos);
    legal_moves(&pos, &legal);
    for (size_t i = 0; i < legal.count; i++)
        nodes += count_after(&pos, legal.moves[i], depth - 1);
    return nodes;
}

static void *work(void *argument)
{
    struct job *job = argument;
    const struct move_list *first = &job->divide->first;

    for (size_t i = job->next++; i < first->count; i = job->next++)
        job->divide->nodes[i] = count_after(job->pos, first->moves[i], job->depth - 1);
    return NULL;
}

uint64_t perft(const struct position *pos, int depth, int threads, struct perft_divide *divide)
{
    struct perft_divide unwanted;
    struct job job = {.pos = pos, .depth = depth, .divide = divide ? divide : &unwanted};
    struct move_list *first = &job.divide->first;
    pthread_t others[PERFT_THREAD_LIMIT];
    size_t started = 0;
    uint64_t nodes = 0;

    assert(depth >= 0 && depth <= PERFT_DEPTH_LIMIT);
    assert(threads >= 1 && threads <= PERFT_THREAD_LIMIT);
    if (depth == 0) {
        first->count = 0;
        return 1;
    }
    legal_moves(pos, first);
    while (started + 1 < (size_t)threads && started + 1 < first->count &&
           pthread_create(&others[started], NULL, work, &job) == 0)
        started++;
    work(&job);
    while (started > 0)
        pthread_join(others[--started], NULL);
    for (size_t i = 0; i < first->count; i++)
        nodes += job.divide->nodes[i];
    return nodes;
}
