/* The move generator, compiled to count for each side and processor. Private to this module. */
#ifndef ZCHESS_CHESS_COUNT_H
#define ZCHESS_CHESS_COUNT_H

#include "zchess/chess/cpu.h"
#include "zchess/chess/position.h"

typedef size_t move_counter(const struct position *pos);

/* The function that counts the legal moves where it is `side`'s turn. */
move_counter *count_for(enum cpu_level level, enum side side);

#endif
