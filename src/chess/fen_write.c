#include "zchess/chess/fen.h"

#include "castling.h"

#include <stdio.h>

/* Each put_ function writes at `at` and returns the new end. */

static char *put_letter(char *at, char capital, enum side side)
{
    *at++ = (char)(side == WHITE ? capital : capital - 'A' + 'a');
    return at;
}

static char *put_rank(char *at, const struct position *pos, int rank)
{
    int empty = 0;

    for (int file = 0; file < 8; file++) {
        struct piece piece = position_piece_at(pos, square_at(file, rank));

        if (piece.kind == NO_PIECE) {
            empty++;
            continue;
        }
        if (empty)
            *at++ = (char)('0' + empty);
        empty = 0;
        *at++ = piece_fen_letter(piece);
    }
    if (empty)
        *at++ = (char)('0' + empty);
    return at;
}

/* X-FEN names the file only when another rook stands further out. */
static char *put_right(char *at, const struct position *pos, enum side side, enum wing wing)
{
    uint64_t right = pos->castling & pos->by_side[side] & wing_squares(king_of(pos, side), wing);

    if (!right)
        return at;
    if (wing_squares(set_first(right), wing) & pieces_of(pos, side, ROOK))
        return put_letter(at, (char)('A' + square_file(set_first(right))), side);
    return put_letter(at, wing == KINGSIDE ? 'K' : 'Q', side);
}

char *fen_write(const struct position *pos, char out[FEN_BYTES])
{
    char *at = out;

    for (int rank = 7; rank >= 0; rank--) {
        at = put_rank(at, pos, rank);
        *at++ = rank ? '/' : ' ';
    }
    *at++ = pos->turn == WHITE ? 'w' : 'b';
    *at++ = ' ';
    if (!pos->castling)
        *at++ = '-';
    for (enum side side = WHITE; side <= BLACK; side++) {
        at = put_right(at, pos, side, KINGSIDE);
        at = put_right(at, pos, side, QUEENSIDE);
    }
    snprintf(at, (size_t)(out + FEN_BYTES - at), " %s %d %d",
             pos->en_passant == NO_SQUARE ? "-" : square_name(pos->en_passant), pos->halfmove,
             pos->fullmove);
    return out;
}
