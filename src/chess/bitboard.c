/* The compiler works these 3 KiB out, so that start-up has nothing to build. */
#include "bitboard.h"

/* The square that lies `x` files and `y` ranks from `s`, as a set; empty off the board. */
#define ON_BOARD(s, x, y) ((((s) % 8 + (x)) & ~7) == 0 && (((s) / 8 + (y)) & ~7) == 0)
#define STEP(s, x, y) ((uint64_t)ON_BOARD(s, x, y) << (((s) + (x) + 8 * (y)) & 63))
#define BOTH_WAYS(s, x, y) (STEP(s, x, y) | STEP(s, -(x), -(y)))

/* A long diagonal moved `ranks` up the board, or down if that is negative. */
#define RAISED(set, ranks) \
    (UINT64_C(set) << 8 * ((ranks) > 0) * (ranks) >> -8 * ((ranks) < 0) * (ranks))
#define WITHOUT(s, set) ((set) & ~(UINT64_C(1) << (s)))

#define OUTLOOK(s)                                                                                 \
    {                                                                                              \
        .lines = {[LINE_FILE] = WITHOUT(s, FILE_SET((s) % 8)),                                     \
                  [LINE_RANK] = WITHOUT(s, RANK_SET((s) / 8)),                                     \
                  [LINE_RISING] = WITHOUT(s, RAISED(0x8040201008040201, (s) / 8 - (s) % 8)),       \
                  [LINE_FALLING] = WITHOUT(s, RAISED(0x0102040810204080, (s) / 8 + (s) % 8 - 7))}, \
        .knight =                                                                                  \
            BOTH_WAYS(s, 1, 2) | BOTH_WAYS(s, 2, 1) | BOTH_WAYS(s, 2, -1) | BOTH_WAYS(s, 1, -2),   \
        .king =                                                                                    \
            BOTH_WAYS(s, 0, 1) | BOTH_WAYS(s, 1, 1) | BOTH_WAYS(s, 1, 0) | BOTH_WAYS(s, 1, -1),    \
    }

#define RANK_FROM(s)                                                                    \
    OUTLOOK(s), OUTLOOK((s) + 1), OUTLOOK((s) + 2), OUTLOOK((s) + 3), OUTLOOK((s) + 4), \
        OUTLOOK((s) + 5), OUTLOOK((s) + 6), OUTLOOK((s) + 7)

const struct outlook bitboard_outlooks[SQUARE_COUNT] = {
    RANK_FROM(0),  RANK_FROM(8),  RANK_FROM(16), RANK_FROM(24),
    RANK_FROM(32), RANK_FROM(40), RANK_FROM(48), RANK_FROM(56),
};
