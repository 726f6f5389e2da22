/* A game so far: a starting position and the moves played from it.
 * Ply 0 is the start, and ply n is the position after n moves. The move with index n, counted from
 * 0, is played at ply n. */
#ifndef ZCHESS_CHESS_HISTORY_H
#define ZCHESS_CHESS_HISTORY_H

#include "zchess/chess/notation.h"

struct history_step {
    struct position after;
    struct move move;
    char san[SAN_BYTES];
};

/* Read `start` and `plies` freely; change them only through the functions here. */
struct history {
    struct position start;
    int plies;
    struct history_step *steps;
};

/* Endings that need no claim, each outranking those below it. */
enum outcome {
    OUTCOME_NONE,
    OUTCOME_CHECKMATE, /* the side to move has lost */
    OUTCOME_STALEMATE,
    OUTCOME_DEAD_POSITION, /* mateable_ruled_out holds for both sides */
    OUTCOME_FIVEFOLD,
    OUTCOME_75_MOVES,
};

/* Draws that may be claimed in the position as it stands. */
struct claims {
    bool threefold;
    bool fifty_moves;
};

struct captures {
    int taken_by[SIDE_COUNT][PIECE_KINDS]; /* [WHITE][ROOK] counts the black rooks taken */
};

/* `start` may be NULL for the usual position. */
void history_init(struct history *history, const struct position *start);
/* Initialises `out` as a copy that shares nothing. */
void history_copy(struct history *out, const struct history *history);
/* Drops the moves and keeps the start. Safe on a zeroed struct, and safe to repeat. */
void history_free(struct history *history);

/* Adds a move that is legal in history_now. Whether the game has ended is the caller's to check. */
void history_push(struct history *history, struct move move);
/* Takes back the last move; there must be one. */
void history_pop(struct history *history);

/* These take constant time. Their pointers are valid until the history changes. */
const struct position *history_now(const struct history *history);
const struct position *history_position(const struct history *history, int ply); /* 0..plies */
struct move history_move(const struct history *history, int index);              /* 0..plies-1 */
const char *history_san(const struct history *history, int index);

/* The pieces taken in reaching `ply`. */
struct captures history_captures(const struct history *history, int ply);

/* How often the present position has stood on the board, this time included. */
int history_repetitions(const struct history *history);
enum outcome history_outcome(const struct history *history);
/* Neither holds after mate or stalemate. */
struct claims history_claims(const struct history *history);

/* "checkmate", "stalemate", "dead position", "fivefold" or "75 moves"; NULL for OUTCOME_NONE. */
const char *outcome_name(enum outcome outcome);

#endif
