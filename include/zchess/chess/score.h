/* A game's moves as a line of text. */
#ifndef ZCHESS_CHESS_SCORE_H
#define ZCHESS_CHESS_SCORE_H

#include "zchess/chess/history.h"

/* Adds the moves from index `first` on: "1. e4 c5 2. Nf3", or without numbers "e4 c5 Nf3". */
void history_add_moves(struct buf *out, const struct history *history, int first, bool numbered);

#endif
