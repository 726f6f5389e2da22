#include "zchess/chess/notation.h"

#include "attack.h"
#include "zchess/chess/legal.h"

#include <string.h>

/* The other pieces of the same kind that could legally go to the same square. */
static uint64_t rivals_of(const struct position *pos, struct move move, enum piece_kind kind)
{
    uint64_t others = piece_range(kind, move_to(move)) & pieces_of(pos, pos->turn, kind) &
                      ~square_bit(move_from(move));
    uint64_t rivals = 0;

    while (others) {
        int from = set_take(&others);

        if (legal_allows(pos, move_make(from, move_to(move), MOVE_PLAIN)))
            rivals |= square_bit(from);
    }
    return rivals;
}

/* Each put_ function writes at `at` and returns the new end. */

static char *put_mover(char *at, const struct position *pos, struct move move, enum piece_kind kind)
{
    int from = move_from(move);
    uint64_t rivals = rivals_of(pos, move, kind);
    bool file_shared = rivals & FILE_SET(square_file(from));
    bool rank_shared = rivals & RANK_SET(square_rank(from));

    *at++ = piece_letter(kind);
    if (rivals && (!file_shared || rank_shared))
        *at++ = square_name(from)[0];
    if (file_shared)
        *at++ = square_name(from)[1];
    return at;
}

static char *put_move(char *at, const struct position *pos, struct move move)
{
    enum piece_kind kind = kind_at(pos, move_from(move));
    bool takes = position_captured(pos, move) != NO_PIECE;

    if (move_is_castling(move))
        return stpcpy(at, move_to(move) > move_from(move) ? "O-O" : "O-O-O");
    if (kind != PAWN)
        at = put_mover(at, pos, move, kind);
    else if (takes)
        *at++ = square_name(move_from(move))[0];
    if (takes)
        *at++ = 'x';
    at = mempcpy(at, square_name(move_to(move)), 2);
    if (move_promotion(move) != NO_PIECE) {
        *at++ = '=';
        *at++ = piece_letter(move_promotion(move));
    }
    return at;
}

char *san_write_played(const struct position *pos, struct move move, const struct position *after,
                       char out[SAN_BYTES])
{
    char *at = put_move(out, pos, move);

    if (position_in_check(after))
        *at++ = legal_count(after) ? '+' : '#';
    *at = '\0';
    return out;
}

char *san_write(const struct position *pos, struct move move, char out[SAN_BYTES])
{
    struct position after = *pos;

    position_play(&after, move);
    return san_write_played(pos, move, &after, out);
}

char *uci_write(const struct position *pos, struct move move, char out[UCI_BYTES])
{
    char *at = stpcpy(out, square_name(move_from(move)));

    at = stpcpy(at, square_name(pos->chess960 ? move_to(move) : move_landing(move)));
    if (move_promotion(move) != NO_PIECE)
        *at++ = (char)(piece_letter(move_promotion(move)) - 'A' + 'a');
    *at = '\0';
    return out;
}

void san_add_number(struct buf *out, const struct position *pos)
{
    buf_printf(out, "%d%s", pos->fullmove, pos->turn == WHITE ? "." : "...");
}

void san_add_numbered(struct buf *out, const struct position *pos, struct move move)
{
    char san[SAN_BYTES];

    san_add_number(out, pos);
    buf_printf(out, " %s", san_write(pos, move, san));
}
