#include "zchess/chess/words.h"

#include "attack.h"
#include "zchess/base/text.h"
#include "zchess/chess/legal.h"

static void add_journey(struct buf *out, const struct position *pos, struct move move)
{
    enum piece_kind taken = position_captured(pos, move);
    int from = move_from(move);

    buf_printf(out, "%s from %s ", piece_name(position_piece_at(pos, from).kind),
               square_name(from));
    if (taken == NO_PIECE)
        buf_printf(out, "to %s", square_name(move_to(move)));
    else
        buf_printf(out, "takes %s on %s", piece_name(taken), square_name(move_to(move)));
    if (move_kind_of(move) == MOVE_EN_PASSANT)
        buf_add_text(out, " en passant");
    if (move_promotion(move) != NO_PIECE)
        buf_printf(out, ", promotes to %s", piece_name(move_promotion(move)));
}

void words_add_move(struct buf *out, const struct position *pos, struct move move)
{
    struct position after = *pos;

    if (move_is_castling(move))
        buf_printf(out, "castles %s", move_to(move) > move_from(move) ? "kingside" : "queenside");
    else
        add_journey(out, pos, move);
    position_play(&after, move);
    if (position_in_check(&after))
        buf_add_text(out, legal_count(&after) ? ", check" : ", checkmate");
}

/* File by file, which is how a listener pictures pawns. */
static void add_squares(struct buf *out, uint64_t squares)
{
    int left = set_count(squares);

    for (int file = 0; file < 8; file++) {
        for (uint64_t set = squares & FILE_SET(file); set;) {
            buf_add_text(out, square_name(set_take(&set)));
            if (--left > 0)
                buf_add_text(out, left > 1 ? ", " : " and ");
        }
    }
}

void words_add_side(struct buf *out, const struct position *pos, enum side side)
{
    for (int i = KING; i >= PAWN; i--) {
        enum piece_kind kind = (enum piece_kind)i;
        uint64_t squares = pieces_of(pos, side, kind);

        if (!squares)
            continue;
        buf_printf(out, "%s%s%s on ", kind == KING ? "" : ", ", piece_name(kind),
                   text_plural(set_count(squares)));
        add_squares(out, squares);
    }
}
