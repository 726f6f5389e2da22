/* Whether pieces kept inside their reach can be set up as a mate. Private to this module. */
#ifndef ZCHESS_CHESS_NET_H
#define ZCHESS_CHESS_NET_H

#include "zchess/chess/position.h"

/* True proves, without a search, that `side` gives no mate after one or more moves. */
bool net_is_impossible(const struct position *pos, enum side side);

/* Whether the move between two positions cannot be undone, so that it is worth asking again. */
bool net_may_differ(const struct position *before, const struct position *after);

#endif
