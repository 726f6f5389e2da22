/* Counting the lines of play of a given length, which checks move generation against others'. */
#ifndef ZCHESS_CHESS_PERFT_H
#define ZCHESS_CHESS_PERFT_H

#include "zchess/base/threads.h"
#include "zchess/chess/cpu.h"
#include "zchess/chess/position.h"

enum {
    PERFT_DEPTH_LIMIT = 20,
};

struct perft_divide {
    struct move_list first;         /* empty at depth 0 */
    uint64_t nodes[MOVE_LIST_ROOM]; /* the lines that begin with each of those moves */
};

/* `depth` is 0..PERFT_DEPTH_LIMIT and `threads` 1..THREAD_LIMIT, the caller's included.
 * `divide` may be NULL. If the system refuses a thread, the others do its share. */
uint64_t perft(const struct position *pos, int depth, int threads, struct perft_divide *divide);
/* What each of its threads runs. `level` is at most cpu_best_level. */
uint64_t perft_at_level(const struct position *pos, int depth, enum cpu_level level);

#endif
