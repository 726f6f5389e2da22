/* Where each piece can ever stand, however the game goes on. Private to this module.
 *
 * The sets may be too large but are never too small. They hold in every position that legal moves
 * lead to, except for some in which the game has ended in stalemate. */
#ifndef ZCHESS_CHESS_REACH_H
#define ZCHESS_CHESS_REACH_H

#include "steps.h"

/* One piece of the position, followed through the rest of the game. */
struct unit {
    enum piece_kind kind;
    int origin;
    uint64_t stands;       /* as the kind that it is now */
    uint64_t promoted;     /* as whatever a pawn may become */
    uint64_t attacks;      /* from any of those */
    bool mortal;           /* it may be taken */
    uint64_t noted_stands; /* as they were a round ago, while the sets grow */
    uint64_t noted_promoted;
};

struct army {
    struct unit king;
    struct unit units[SQUARE_COUNT]; /* all but the king */
    int count;
    uint64_t stands;  /* of all the units, promoted or not */
    uint64_t attacks; /* likewise */
    uint64_t guards;  /* attacked for ever, so that the other king never steps there */
    bool tied;        /* nothing but the king ever moves */
};

struct reach {
    struct army army[SIDE_COUNT];
    uint64_t walls;               /* the pieces that never move and are never taken */
    uint64_t keepers;             /* the pawns that are never taken, and never capture or promote */
    uint64_t spans[SQUARE_COUNT]; /* by a keeper's square, where it can stand */
};

/* False, leaving `out` unfinished, if there are no walls: then every piece can go anywhere that its
 * kind allows, and nothing is to be learnt. */
bool reach_find(const struct position *pos, struct reach *out);

/* Whether `side`'s king, by leaving `from`, might uncover an attack on the square `target`. */
bool reach_may_uncover(const struct reach *reach, enum side side, uint64_t from, int target);

#endif
