#include "zchess/chess/key.h"

static uint64_t stir(uint64_t key, uint64_t value)
{
    key ^= value;
    for (int round = 0; round < 2; round++)
        key = (key ^ key >> 31) * UINT64_C(0x9E3779B97F4A7C15);
    return key ^ key >> 29;
}

int64_t position_key(const struct position *pos)
{
    uint64_t key = stir(1, (uint64_t)(pos->en_passant + 1) * SIDE_COUNT + pos->turn);

    key = stir(stir(key, pos->castling), pos->by_side[WHITE]);
    for (int kind = 0; kind < PIECE_KINDS; kind++)
        key = stir(key, pos->by_kind[kind]);
    return (int64_t)(key >> 1);
}
