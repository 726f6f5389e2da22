/* Whether a side can still give mate by some series of legal moves, with the other side's help.
 * The move counters play no part. The same question always gets the same answer. */
#ifndef ZCHESS_CHESS_MATEABLE_H
#define ZCHESS_CHESS_MATEABLE_H

#include "zchess/chess/position.h"

enum {
    MATEABLE_USUAL_NODES = 500000, /* a second or two at worst */
    MATEABLE_MOST_NODES = 16000000,
};

enum mateable {
    MATEABLE_NO,  /* proved */
    MATEABLE_YES, /* a mating line was found */
    MATEABLE_UNKNOWN,
};

/* Legal moves that end in mate; none if mate is on the board. Release `moves` with free(). */
struct mating_line {
    struct move *moves;
    size_t count;
};

/* The full form. It looks at no more than `nodes` different positions, from 1 to
 * MATEABLE_MOST_NODES, and needs about 64 bytes for each. `line` may be NULL, and is left empty
 * unless the answer is yes. */
enum mateable mateable_search(const struct position *pos, enum side side, size_t nodes,
                              struct mating_line *line);

/* The cheap form, for every move. True is proved; false means only that no proof was found.
 * Allocates nothing. */
bool mateable_ruled_out(const struct position *pos, enum side side);

/* What keeps a side from mating, the plainest first. */
enum obstacle {
    OBSTACLE_MATERIAL,
    OBSTACLE_LOCK,  /* the pieces can never get to where they are needed */
    OBSTACLE_LINES, /* neither of those: only the moves themselves show it */
};

/* For a side that is known to be unable to mate. As cheap as mateable_ruled_out. */
enum obstacle mateable_obstacle(const struct position *pos, enum side side);

/* "no", "yes" or "unknown" */
const char *mateable_name(enum mateable answer);

#endif
