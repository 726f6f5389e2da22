/* The words for each refusal of a typed move. */
#include "zchess/chess/typed.h"

#include "zchess/base/buf.h"
#include "zchess/base/text.h"
#include "zchess/chess/notation.h"

_Static_assert(TYPED_INPUT_LIMIT == 32, "a sentence below names the limit");

/* In a sentence, $p is the piece, $s the square, $c the mover's colour, $C the same as a name, $f
 * the moves that fit, and $e the ending. Without a default, the compiler reports a missing case. */
static const char *sentence_for(const struct typed_move *typed)
{
    switch (typed->result) {
    case TYPED_OK:
        break;
    case TYPED_TOO_LONG:
        return "That is too long for a move (over 32 bytes). Try e4, Nf3 or e2e4.";
    case TYPED_NOT_A_MOVE:
        return "That is not a move. Try e4, Nf3 or e2e4.";
    case TYPED_AMBIGUOUS:
        return "$f?";
    case TYPED_NEEDS_PROMOTION:
        return "Promote to what? Add Q, R, B or N.";
    case TYPED_GAME_OVER:
        return "The game is over: it is $e.";
    case TYPED_EMPTY_SQUARE:
        return "There is no piece on $s.";
    case TYPED_WRONG_SIDE:
        return "It is $C's move, and the $p on $s is not $c.";
    case TYPED_WRONG_PIECE:
        return "The piece on $s is not a $p.";
    case TYPED_NO_SUCH_PIECE:
        return "$C has no $p.";
    case TYPED_NONE_REACHES:
        return typed->piece == PAWN ? "No $c pawn can advance to $s." : "No $c $p can reach $s.";
    case TYPED_NOT_FROM_THERE:
        return "No $c $p can reach $s from there.";
    case TYPED_SAME_SQUARE:
        return "The $p is already on $s.";
    case TYPED_OWN_PIECE:
        return "Your own $p is on $s.";
    case TYPED_WRONG_SHAPE:
        return "The $p cannot reach $s in one move.";
    case TYPED_BLOCKED:
        return "The $p's path is blocked at $s.";
    case TYPED_LATE_DOUBLE_STEP:
        return "A pawn moves two squares only on its first move.";
    case TYPED_NOTHING_TO_TAKE:
        return "There is nothing for the $p to take on $s.";
    case TYPED_NO_EN_PASSANT:
        return "En passant is allowed only right after the pawn's double step.";
    case TYPED_CANNOT_PROMOTE:
        return "Only a pawn that reaches the last rank promotes.";
    case TYPED_BAD_PROMOTION:
        return "A pawn promotes to a queen, rook, bishop or knight.";
    case TYPED_PINNED:
        return "The $p is pinned.";
    case TYPED_IN_CHECK:
        return "Your king is in check.";
    case TYPED_INTO_CHECK:
        return "The king would be in check on $s.";
    case TYPED_CASTLING_KING_MOVED:
        return "Castling is not allowed: the king has moved.";
    case TYPED_CASTLING_NO_ROOK:
        return typed->square == NO_SQUARE ? "Castling is not allowed: no rook is on that side."
                                          : "Castling is not allowed: you have no rook on $s.";
    case TYPED_CASTLING_ROOK_MOVED:
        return "Castling is not allowed: that rook has moved.";
    case TYPED_CASTLING_RIGHT_LOST:
        return "Castling is not allowed: the king or the rook has moved.";
    case TYPED_CASTLING_BLOCKED:
        return "Castling is not allowed: pieces are in the way.";
    case TYPED_CASTLING_IN_CHECK:
        return "Castling is not allowed: your king is in check.";
    case TYPED_CASTLING_THROUGH_CHECK:
        return "Castling is not allowed: the king would pass through check on $s.";
    case TYPED_CASTLING_INTO_CHECK:
        return "Castling is not allowed: the king would be in check on $s.";
    }
    return "";
}

static void add_fits(struct buf *out, const struct position *pos, const struct typed_move *typed)
{
    for (size_t i = 0; i < typed->fit_count; i++) {
        char san[SAN_BYTES];

        if (i > 0)
            buf_add_text(out, i + 1 < typed->fit_count ? ", " : " or ");
        buf_add_text(out, san_write(pos, typed->fits[i], san));
    }
}

static void add_field(struct buf *out, char field, const struct position *pos,
                      const struct typed_move *typed)
{
    if (field == 'p')
        buf_add_text(out, piece_name(typed->piece));
    else if (field == 's')
        buf_add_text(out, square_name(typed->square));
    else if (field == 'c')
        buf_add_text(out, pos->turn == WHITE ? "white" : "black");
    else if (field == 'C')
        buf_add_text(out, side_name(pos->turn));
    else if (field == 'e')
        buf_add_text(out, position_in_check(pos) ? "checkmate" : "stalemate");
    else
        add_fits(out, pos, typed);
}

char *typed_explain(const struct position *pos, const struct typed_move *typed,
                    char out[TYPED_WORDS_BYTES])
{
    struct buf words = {0};

    for (const char *at = sentence_for(typed); *at; at++) {
        if (*at == '$')
            add_field(&words, *++at, pos, typed);
        else
            buf_add_char(&words, *at);
    }
    text_copy(out, TYPED_WORDS_BYTES, buf_text(&words));
    buf_free(&words);
    return out;
}
