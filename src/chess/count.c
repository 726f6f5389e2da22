#include "count.h"

#include "survey.h"

#define COUNTER(name, side, level)                   \
    static size_t name(const struct position *pos)   \
    {                                                \
        return survey_moves(pos, side, level, NULL); \
    }

COUNTER(white_portably, WHITE, CPU_PORTABLE)
COUNTER(black_portably, BLACK, CPU_PORTABLE)
WITH_CPU_BITS COUNTER(white_with_bits, WHITE, CPU_BITS)
WITH_CPU_BITS COUNTER(black_with_bits, BLACK, CPU_BITS)
WITH_CPU_BITS COUNTER(white_with_extract, WHITE, CPU_EXTRACT)
WITH_CPU_BITS COUNTER(black_with_extract, BLACK, CPU_EXTRACT)

move_counter *count_for(enum cpu_level level, enum side side)
{
    static move_counter *const counters[][SIDE_COUNT] = {
        [CPU_PORTABLE] = {white_portably, black_portably},
        [CPU_BITS] = {white_with_bits, black_with_bits},
        [CPU_EXTRACT] = {white_with_extract, black_with_extract},
    };

    return counters[level][side];
}
