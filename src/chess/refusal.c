#include "refusal.h"

#include <stdlib.h>

static struct refusal refuse(enum typed_result result, enum piece_kind piece, int square)
{
    return (struct refusal){result, piece, square};
}

/* Of several squares on one line, all to one side of `from`. */
static int nearest_to(int from, uint64_t squares)
{
    return set_first(squares) > from ? set_first(squares) : set_last(squares);
}

static struct refusal refuse_lost_right(const struct position *pos, enum wing wing)
{
    enum side us = pos->turn;
    int king = king_of(pos, us);
    uint64_t homes = pos->chess960 ? wing_squares(king, wing) : square_bit(wing_corner(us, wing));

    if (square_rank(king) != rank_for(us, 0) ||
        (!pos->chess960 && square_file(king) != USUAL_KING_FILE))
        return refuse(TYPED_CASTLING_KING_MOVED, KING, NO_SQUARE);
    if (!(homes & pieces_of(pos, us, ROOK)))
        return refuse(TYPED_CASTLING_NO_ROOK, ROOK,
                      pos->chess960 ? NO_SQUARE : wing_corner(us, wing));
    /* A right on the other wing shows that the king has stayed. */
    if (pos->castling & pos->by_side[us])
        return refuse(TYPED_CASTLING_ROOK_MOVED, ROOK, NO_SQUARE);
    return refuse(TYPED_CASTLING_RIGHT_LOST, KING, NO_SQUARE);
}

static struct refusal refuse_castling(const struct position *pos, enum wing wing)
{
    int king = king_of(pos, pos->turn);
    uint64_t right = pos->castling & pos->by_side[pos->turn] & wing_squares(king, wing);
    struct move move;

    if (!right)
        return refuse_lost_right(pos, wing);
    move = move_make(king, set_first(right), MOVE_CASTLING);
    if (castling_blockers(pos, move))
        return refuse(TYPED_CASTLING_BLOCKED, KING, set_first(castling_blockers(pos, move)));
    if (attack_checkers(pos))
        return refuse(TYPED_CASTLING_IN_CHECK, KING, king);
    for (uint64_t crossed = castling_crossed(move); crossed;) {
        int square = set_take(&crossed);

        if (attackers_of(pos, square, side_other(pos->turn), all_pieces(pos)))
            return refuse(TYPED_CASTLING_THROUGH_CHECK, KING, square);
    }
    return refuse(TYPED_CASTLING_INTO_CHECK, KING, move_landing(move));
}

/* Where a piece could go on an empty board, were a pawn always free to take or to step twice. */
static uint64_t shape_of(struct piece piece, int from)
{
    uint64_t ahead = set_forward(square_bit(from), piece.side);

    switch (piece.kind) {
    case PAWN:
        return ahead | set_west(ahead) | set_east(ahead) | set_forward(ahead, piece.side);
    case KNIGHT:
        return knight_attacks(from);
    case BISHOP:
        return bishop_attacks(from, 0);
    case ROOK:
        return rook_attacks(from, 0);
    case QUEEN:
        return bishop_attacks(from, 0) | rook_attacks(from, 0);
    default:
        return king_attacks(from);
    }
}

/* TYPED_OK when the move leaves the king safe. */
static struct refusal refuse_exposure(const struct position *pos, struct move move,
                                      enum piece_kind kind)
{
    uint64_t checkers = attack_checkers_after(pos, move);

    if (!checkers)
        return refuse(TYPED_OK, kind, NO_SQUARE);
    if (kind == KING)
        return refuse(TYPED_INTO_CHECK, KING, move_to(move));
    if (checkers & attack_checkers(pos))
        return refuse(TYPED_IN_CHECK, KING, king_of(pos, pos->turn));
    return refuse(TYPED_PINNED, kind, move_from(move));
}

/* A pawn's diagonal step onto an empty square. TYPED_OK when it takes en passant. */
static struct refusal refuse_empty_capture(const struct position *pos, int from, int to)
{
    enum side us = pos->turn;
    struct refusal exposure;

    if (square_rank(to) != rank_for(us, 5) ||
        !set_has(pieces_of(pos, side_other(us), PAWN), to - pawn_step(us)))
        return refuse(TYPED_NOTHING_TO_TAKE, PAWN, to);
    exposure = refuse_exposure(pos, move_make(from, to, MOVE_EN_PASSANT), PAWN);
    if (exposure.result == TYPED_OK && pos->en_passant != to)
        return refuse(TYPED_NO_EN_PASSANT, PAWN, to);
    return exposure;
}

/* Judges one of the mover's pieces going to a square, castling and promotion aside. */
static struct refusal refuse_journey(const struct position *pos, int from, int to)
{
    struct piece piece = position_piece_at(pos, from);
    bool pawn_steps = piece.kind == PAWN && square_file(from) == square_file(to);
    uint64_t path = set_between(from, to) | (pawn_steps ? square_bit(to) : 0);

    if (from == to)
        return refuse(TYPED_SAME_SQUARE, piece.kind, to);
    if (!set_has(shape_of(piece, from), to))
        return refuse(TYPED_WRONG_SHAPE, piece.kind, to);
    if (pawn_steps && abs(to - from) == 16 && square_rank(from) != rank_for(piece.side, 1))
        return refuse(TYPED_LATE_DOUBLE_STEP, PAWN, from);
    if (path & all_pieces(pos))
        return refuse(TYPED_BLOCKED, piece.kind, nearest_to(from, path & all_pieces(pos)));
    if (set_has(pos->by_side[piece.side], to))
        return refuse(TYPED_OWN_PIECE, position_piece_at(pos, to).kind, to);
    if (piece.kind == PAWN && !pawn_steps && !set_has(all_pieces(pos), to))
        return refuse_empty_capture(pos, from, to);
    return refuse_exposure(pos, move_make(from, to, MOVE_PLAIN), piece.kind);
}

/* What is left to blame when the piece can make the journey. */
static struct refusal refuse_details(const struct wish *wish, enum piece_kind kind)
{
    if (wish->promotion == NO_PIECE)
        return refuse(TYPED_NOTHING_TO_TAKE, kind, wish->to);
    if (kind == PAWN && set_has(END_RANKS, wish->to))
        return refuse(TYPED_BAD_PROMOTION, wish->promotion, wish->to);
    return refuse(TYPED_CANNOT_PROMOTE, kind, wish->to);
}

static struct refusal refuse_piece(const struct position *pos, const struct wish *wish, int from)
{
    struct refusal refusal = refuse_journey(pos, from, wish->to);

    if (refusal.result != TYPED_OK)
        return refusal;
    return refuse_details(wish, position_piece_at(pos, from).kind);
}

/* Whether the king's move from `from` looks like an attempt to castle. */
static bool means_castling(const struct position *pos, const struct wish *wish, int from)
{
    int to = wish->to;
    uint64_t rooks = pos->castling;

    if (square_rank(from) != rank_for(pos->turn, 0) || square_rank(to) != square_rank(from))
        return false;
    if (!pos->chess960) {
        if (square_file(from) != USUAL_KING_FILE)
            return false;
        rooks = pieces_of(pos, pos->turn, ROOK) & (FILE_SET(0) | FILE_SET(7));
    }
    return (wish->piece == NO_PIECE && set_has(rooks, to)) ||
           (abs(to - from) > 1 && to == move_landing(move_make(from, to, MOVE_CASTLING)));
}

static struct refusal refuse_from_square(const struct position *pos, const struct wish *wish)
{
    int from = set_first(wish->origins);
    struct piece piece = position_piece_at(pos, from);

    if (piece.kind == NO_PIECE)
        return refuse(TYPED_EMPTY_SQUARE, NO_PIECE, from);
    if (piece.side != pos->turn)
        return refuse(TYPED_WRONG_SIDE, piece.kind, from);
    if (wish->piece != NO_PIECE && wish->piece != piece.kind)
        return refuse(TYPED_WRONG_PIECE, wish->piece, from);
    if (piece.kind != KING || !means_castling(pos, wish, from))
        return refuse_piece(pos, wish, from);
    if (wish->promotion != NO_PIECE)
        return refuse_details(wish, KING);
    return refuse_castling(pos, wing_towards(from, wish->to));
}

/* How near a piece came to making the move. */
static int nearness(enum typed_result result)
{
    switch (result) {
    case TYPED_NO_SUCH_PIECE:
        return 0;
    case TYPED_NONE_REACHES:
    case TYPED_NOT_FROM_THERE:
    case TYPED_WRONG_SHAPE:
        return 1;
    case TYPED_LATE_DOUBLE_STEP:
        return 2;
    case TYPED_SAME_SQUARE:
        return 3;
    case TYPED_BLOCKED:
        return 4;
    case TYPED_OWN_PIECE:
    case TYPED_NOTHING_TO_TAKE:
        return 5;
    default:
        return 6;
    }
}

static struct refusal nearer(struct refusal a, struct refusal b)
{
    return nearness(b.result) > nearness(a.result) ? b : a;
}

static struct refusal refuse_wish(const struct position *pos, const struct wish *wish)
{
    struct refusal best = refuse(TYPED_NONE_REACHES, wish->piece, wish->to);
    uint64_t pieces;

    if (wish->castles)
        return refuse_castling(pos, wish->wing);
    if (!set_has_several(wish->origins))
        return refuse_from_square(pos, wish);
    pieces = pieces_of(pos, pos->turn, wish->piece);
    if (!pieces)
        return refuse(TYPED_NO_SUCH_PIECE, wish->piece, NO_SQUARE);
    if (wish->origins == ALL_SQUARES && !set_has_several(pieces))
        return refuse_piece(pos, wish, set_first(pieces));
    /* A piece on another file or rank may well reach the square. */
    if (wish->origins != (wish->piece == PAWN ? FILE_SET(square_file(wish->to)) : ALL_SQUARES))
        best.result = TYPED_NOT_FROM_THERE;
    for (pieces &= wish->origins; pieces;)
        best = nearer(best, refuse_piece(pos, wish, set_take(&pieces)));
    return best;
}

struct refusal refusal_find(const struct position *pos, const struct wish *wishes, size_t count)
{
    struct refusal best = refuse_wish(pos, &wishes[0]);

    for (size_t i = 1; i < count; i++)
        best = nearer(best, refuse_wish(pos, &wishes[i]));
    return best;
}
