/* A number that stands for a position. Keys are stored, so the way they are made never changes. */
#ifndef ZCHESS_CHESS_KEY_H
#define ZCHESS_CHESS_KEY_H

#include "zchess/chess/position.h"

/* Equal for positions that position_same accepts, and almost never for others. */
int64_t position_key(const struct position *pos);

#endif
