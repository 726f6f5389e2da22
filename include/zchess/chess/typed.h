/* Reading a move as people type it, and saying why one is refused.
 *
 * Takes SAN, UCI, long algebraic and ICCF digits, in either case: Nf3, nf3, e2e4, e2-e4, e2 e4,
 * Ng1-f3, ed5, 0-0, o-o-o, e8q, e8=Q+, exd6 e.p., Nf3!?, 5254, 57581. Marks of capture and check
 * are optional. Exact SAN wins, so bxc3 is the pawn and Bxc3 the bishop. */
#ifndef ZCHESS_CHESS_TYPED_H
#define ZCHESS_CHESS_TYPED_H

#include "zchess/chess/position.h"

enum {
    TYPED_INPUT_LIMIT = 32,  /* bytes */
    TYPED_FITS_ROOM = 16,    /* a square is reached along 8 lines and by 8 knights at most */
    TYPED_WORDS_BYTES = 160, /* room for any sentence of typed_explain */
};

enum typed_result {
    TYPED_OK,
    /* The text is at fault. */
    TYPED_TOO_LONG,
    TYPED_NOT_A_MOVE,
    /* More must be said; `fits` holds the choices. */
    TYPED_AMBIGUOUS,
    TYPED_NEEDS_PROMOTION,
    /* The move is illegal. */
    TYPED_GAME_OVER, /* mate or stalemate */
    TYPED_EMPTY_SQUARE,
    TYPED_WRONG_SIDE,
    TYPED_WRONG_PIECE, /* the square holds another kind of piece than the one named */
    TYPED_NO_SUCH_PIECE,
    TYPED_NONE_REACHES,
    TYPED_NOT_FROM_THERE, /* none on the file or rank that was named */
    TYPED_SAME_SQUARE,
    TYPED_OWN_PIECE,
    TYPED_WRONG_SHAPE,
    TYPED_BLOCKED,
    TYPED_LATE_DOUBLE_STEP,
    TYPED_NOTHING_TO_TAKE,
    TYPED_NO_EN_PASSANT,
    TYPED_CANNOT_PROMOTE,
    TYPED_BAD_PROMOTION, /* to a king or a pawn */
    TYPED_PINNED,
    TYPED_IN_CHECK,
    TYPED_INTO_CHECK,
    TYPED_CASTLING_KING_MOVED,
    TYPED_CASTLING_NO_ROOK,
    TYPED_CASTLING_ROOK_MOVED,
    TYPED_CASTLING_RIGHT_LOST, /* the position does not tell which of the two has moved */
    TYPED_CASTLING_BLOCKED,
    TYPED_CASTLING_IN_CHECK,
    TYPED_CASTLING_THROUGH_CHECK,
    TYPED_CASTLING_INTO_CHECK,
};

struct typed_move {
    enum typed_result result;
    struct move move;      /* on TYPED_OK */
    enum piece_kind piece; /* the piece that a refusal is about, or NO_PIECE */
    int square;            /* the square that a refusal is about, or NO_SQUARE */
    size_t fit_count;
    struct move fits[TYPED_FITS_ROOM];
};

/* Takes any bytes. Both always fill `*out`, return `out->result` and allocate nothing. */
enum typed_result typed_read(const struct position *pos, const char *text, size_t len,
                             struct typed_move *out);
/* The same for two squares picked on a board. `promotion` is NO_PIECE until the player has chosen.
 * The king castles by going to its landing square or onto its rook. */
enum typed_result typed_pick(const struct position *pos, int from, int to,
                             enum piece_kind promotion, struct typed_move *out);

/* A short ASCII sentence on why the move was refused in `pos`: "The knight is pinned.", "Nbd2 or
 * Nfd2?". It never repeats what was typed. Empty for TYPED_OK. Returns `out`. */
char *typed_explain(const struct position *pos, const struct typed_move *typed,
                    char out[TYPED_WORDS_BYTES]);

#endif
