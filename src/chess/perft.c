#include "zchess/chess/perft.h"

#include "count.h"
#include "play.h"
#include "zchess/base/memory.h"
#include "zchess/base/threads.h"
#include "zchess/chess/legal.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

/* The first two moves of some lines. There are enough of these to keep many threads busy. */
struct task {
    size_t first; /* its place among the first moves */
    struct move reply;
    uint64_t nodes;
};

/* Threads take the tasks one at a time, so each has one writer. */
struct job {
    const struct position *pos;
    int depth;
    const struct move_list *first;
    struct task *tasks;
    size_t count;
    atomic_size_t next;
};

/* Nearly all the time goes here: each of the moves is played, and the replies are counted. */
HOT uint64_t count_replies(const struct position *pos, enum side us, const struct move_list *legal,
                           move_counter *count)
{
    uint8_t movers[SQUARE_COUNT] = {PAWN};
    uint64_t nodes = 0;

    for (uint64_t set = pos->by_side[us] & ~pos->by_kind[PAWN]; set; set &= set - 1)
        movers[set_first(set)] = (uint8_t)kind_at(pos, set_first(set));
    for (const struct move *move = legal->moves; move < legal->moves + legal->count; move++) {
        struct position next = *pos;

        play_move(&next, us, movers[move_from(*move)], *move);
        nodes += count(&next);
    }
    return nodes;
}

/* NOLINTNEXTLINE(misc-no-recursion): at most PERFT_DEPTH_LIMIT deep */
uint64_t perft_at_level(const struct position *pos, int depth, enum cpu_level level)
{
    struct move_list legal;
    uint64_t nodes = 0;

    if (depth <= 1)
        return depth == 0 ? 1 : count_for(level, pos->turn)(pos);
    legal_moves(pos, &legal);
    if (depth == 2)
        return pos->turn == WHITE ? count_replies(pos, WHITE, &legal, count_for(level, BLACK))
                                  : count_replies(pos, BLACK, &legal, count_for(level, WHITE));
    for (size_t i = 0; i < legal.count; i++) {
        struct position next = *pos;

        position_play(&next, legal.moves[i]);
        nodes += perft_at_level(&next, depth - 1, level);
    }
    return nodes;
}

static struct position after_first(const struct job *job, size_t first)
{
    struct position pos = *job->pos;

    position_play(&pos, job->first->moves[first]);
    return pos;
}

static void list_tasks(struct job *job)
{
    for (size_t first = 0; first < job->first->count; first++) {
        struct position pos = after_first(job, first);
        struct move_list replies;

        legal_moves(&pos, &replies);
        for (size_t i = 0; i < replies.count; i++) {
            job->tasks = memory_grow(job->tasks, job->count, sizeof *job->tasks);
            job->tasks[job->count++] = (struct task){.first = first, .reply = replies.moves[i]};
        }
    }
}

static void *work(void *argument)
{
    struct job *job = argument;

    for (size_t i = job->next++; i < job->count; i = job->next++) {
        struct task *task = &job->tasks[i];
        struct position pos = after_first(job, task->first);

        position_play(&pos, task->reply);
        task->nodes = perft_at_level(&pos, job->depth - 2, cpu_best_level());
    }
    return NULL;
}

uint64_t perft(const struct position *pos, int depth, int threads, struct perft_divide *divide)
{
    struct perft_divide unwanted;
    struct job job = {.pos = pos, .depth = depth};
    uint64_t nodes = 0;

    assert(depth >= 0 && depth <= PERFT_DEPTH_LIMIT);
    divide = divide ? divide : &unwanted;
    divide->first.count = 0;
    if (depth == 0)
        return 1;
    legal_moves(pos, &divide->first);
    for (size_t i = 0; i < divide->first.count; i++)
        nodes += divide->nodes[i] = depth == 1;
    job.first = &divide->first;
    if (depth > 1)
        list_tasks(&job);
    threads_run(threads, work, &job);
    for (size_t i = 0; i < job.count; i++) {
        divide->nodes[job.tasks[i].first] += job.tasks[i].nodes;
        nodes += job.tasks[i].nodes;
    }
    free(job.tasks);
    return nodes;
}
