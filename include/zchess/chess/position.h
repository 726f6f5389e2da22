/* A position: a small value that is copied freely. Make one with position_start or fen_read. */
#ifndef ZCHESS_CHESS_POSITION_H
#define ZCHESS_CHESS_POSITION_H

#include "zchess/chess/move.h"

enum {
    POSITION_COUNTER_LIMIT = 65535, /* both move counters stop here */
};

struct position {
    uint64_t by_side[SIDE_COUNT]; /* sets of squares; see square_bit */
    uint64_t by_kind[PIECE_KINDS];
    uint64_t castling; /* the squares of the rooks that may still castle */
    enum side turn;
    int en_passant;    /* where a legal capture en passant would land, else NO_SQUARE */
    uint16_t halfmove; /* plies since the last capture or pawn move */
    uint16_t fullmove; /* from 1; rises after Black's move */
    bool chess960;     /* changes only how castling is written in UCI */
};

/* The usual starting position. */
struct position position_start(void);

struct piece position_piece_at(const struct position *pos, int square);
int position_king(const struct position *pos, enum side side);
int position_count(const struct position *pos, enum side side, enum piece_kind kind);
/* Whether the side to move is in check. */
bool position_in_check(const struct position *pos);
/* The same for the rule of repetition: placement, turn, castling rights and en passant. */
bool position_same(const struct position *a, const struct position *b);

/* What a legal move would take, en passant included; NO_PIECE if nothing. */
enum piece_kind position_captured(const struct position *pos, struct move move);
/* Plays a move that is known to be legal. */
void position_play(struct position *pos, struct move move);
/* Gives the turn away, as a null move does in analysis. The side to move must not be in check. */
void position_pass(struct position *pos);

#endif
