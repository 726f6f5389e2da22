/* Finding out why no legal move fits what was asked for. Private to this module. */
#ifndef ZCHESS_CHESS_REFUSAL_H
#define ZCHESS_CHESS_REFUSAL_H

#include "wish.h"

struct refusal {
    enum typed_result result;
    enum piece_kind piece;
    int square;
};

/* No legal move may fit any of the wishes, of which there is at least one. The reason given is that
 * of the piece which comes nearest to making the move. */
struct refusal refusal_find(const struct position *pos, const struct wish *wishes, size_t count);

#endif
