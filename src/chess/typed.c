#include "zchess/chess/typed.h"

#include "exact.h"
#include "refusal.h"
#include "zchess/base/prefix.h"
#include "zchess/chess/legal.h"
#include "zchess/chess/notation.h"

#include <assert.h>
#include <stdlib.h>

/* Castling given as two squares. A single step is always the king's plain move, and Kg1 or Kh1
 * without an origin is not castling either. */
static bool fits_castling(const struct wish *wish, struct move move)
{
    int king = move_from(move);

    if (wish->origins != square_bit(king) || wish->promotion != NO_PIECE)
        return false;
    if (wish->piece == NO_PIECE && wish->to == move_to(move))
        return true;
    return (wish->piece == NO_PIECE || wish->piece == KING) && wish->to == move_landing(move) &&
           abs(wish->to - king) > 1;
}

static bool fits(const struct position *pos, const struct wish *wish, struct move move)
{
    if (wish->castles)
        return move_is_castling(move) && wing_towards(move_from(move), move_to(move)) == wish->wing;
    if (move_is_castling(move))
        return fits_castling(wish, move);
    return move_to(move) == wish->to && set_has(wish->origins, move_from(move)) &&
           (wish->piece == NO_PIECE || set_has(pos->by_kind[wish->piece], move_from(move))) &&
           (wish->promotion == NO_PIECE || wish->promotion == move_promotion(move)) &&
           (!wish->must_take || position_captured(pos, move) != NO_PIECE);
}

static bool fits_any(const struct position *pos, const struct readings *readings, struct move move)
{
    for (size_t i = 0; i < readings->count; i++) {
        if (fits(pos, &readings->wishes[i], move))
            return true;
    }
    return false;
}

/* If the text is the SAN of some of the fits, up to a promotion or check, drops the others. */
static void prefer_exact(const struct position *pos, const char *bare, struct typed_move *out)
{
    size_t kept = 0;

    for (size_t i = 0; i < out->fit_count; i++) {
        char san[SAN_BYTES];

        if (has_prefix(san_write(pos, out->fits[i], san), bare))
            out->fits[kept++] = out->fits[i];
    }
    if (kept > 0)
        out->fit_count = kept;
}

static bool differ_only_in_promotion(const struct typed_move *typed)
{
    for (size_t i = 0; i < typed->fit_count; i++) {
        if (move_promotion(typed->fits[i]) == NO_PIECE ||
            move_from(typed->fits[i]) != move_from(typed->fits[0]))
            return false;
    }
    return true;
}

static enum typed_result settle(struct typed_move *out, enum typed_result result)
{
    out->result = result;
    return result;
}

static enum typed_result resolve(const struct position *pos, const struct readings *readings,
                                 struct typed_move *out)
{
    struct move_list legal;

    legal_moves(pos, &legal);
    if (legal.count == 0)
        return settle(out, TYPED_GAME_OVER);
    for (size_t i = 0; i < legal.count; i++) {
        if (fits_any(pos, readings, legal.moves[i])) {
            assert(out->fit_count < TYPED_FITS_ROOM);
            out->fits[out->fit_count++] = legal.moves[i];
        }
    }
    if (out->fit_count == 0) {
        struct refusal refusal = refusal_find(pos, readings->wishes, readings->count);

        out->piece = refusal.piece;
        out->square = refusal.square;
        return settle(out, refusal.result);
    }
    if (out->fit_count > 1)
        prefer_exact(pos, readings->bare, out);
    if (out->fit_count > 1)
        return settle(out, differ_only_in_promotion(out) ? TYPED_NEEDS_PROMOTION : TYPED_AMBIGUOUS);
    out->move = out->fits[0];
    return settle(out, TYPED_OK);
}

enum typed_result typed_read(const struct position *pos, const char *text, size_t len,
                             struct typed_move *out)
{
    struct readings readings;

    *out = (struct typed_move){.piece = NO_PIECE, .square = NO_SQUARE};
    if (len > TYPED_INPUT_LIMIT)
        return settle(out, TYPED_TOO_LONG);
    if (exact_read(pos, text, len, &out->fits[0])) {
        out->fit_count = 1;
        out->move = out->fits[0];
        return settle(out, TYPED_OK);
    }
    wish_parse(text, len, &readings);
    if (readings.count == 0)
        return settle(out, TYPED_NOT_A_MOVE);
    return resolve(pos, &readings, out);
}

enum typed_result typed_pick(const struct position *pos, int from, int to,
                             enum piece_kind promotion, struct typed_move *out)
{
    struct readings readings = {
        .count = 1,
        .wishes =
            {{.piece = NO_PIECE, .origins = square_bit(from), .to = to, .promotion = promotion}},
    };

    assert(from >= 0 && from < SQUARE_COUNT && to >= 0 && to < SQUARE_COUNT);
    *out = (struct typed_move){.piece = NO_PIECE, .square = NO_SQUARE};
    return resolve(pos, &readings, out);
}
