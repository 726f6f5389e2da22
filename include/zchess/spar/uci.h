/* What a UCI engine says about a position, and what that makes of a move. No I/O. */
#ifndef ZCHESS_SPAR_UCI_H
#define ZCHESS_SPAR_UCI_H

#include "zchess/chess/position.h"

enum {
    EVALUATION_BYTES = 32,
    EVALUATION_LIMIT = 100000, /* of either kind of value */
};

struct evaluation {
    bool mate;
    enum side winner; /* with `mate` */
    int value;        /* White's lead in centipawns, or the moves to mate */
    bool has_best;
    struct move best;
};

/* Takes in one line of the engine's, whatever its bytes. True at "bestmove", when `has_best` says
 * whether it named a legal move. */
bool uci_take_line(const struct position *position, const char *line, size_t len,
                   struct evaluation *evaluation);

/* White's winning chances, from -1 to 1. */
double evaluation_chances(const struct evaluation *evaluation);
/* "+1.3", "White mates in 2" or "checkmate". Returns `out`. */
char *evaluation_words(const struct evaluation *evaluation, char out[EVALUATION_BYTES]);

enum flaw {
    FLAW_NONE,
    FLAW_INACCURACY,
    FLAW_MISTAKE,
    FLAW_BLUNDER,
    FLAWS,
};

/* By the chances that the move gave away, so that a pawn dropped in a won game is no blunder. */
enum flaw evaluation_judge(enum side mover, struct move played, const struct evaluation *before,
                           const struct evaluation *after);

#endif
