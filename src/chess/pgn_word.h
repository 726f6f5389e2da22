/* What a word among the moves says, however it is spelt. Private to this module. */
#ifndef ZCHESS_CHESS_PGN_WORD_H
#define ZCHESS_CHESS_PGN_WORD_H

#include "pgn_scan.h"
#include "zchess/chess/pgn.h"
#include "zchess/chess/typed.h"

enum word_kind {
    WORD_MOVE, /* or anything that is none of the others */
    WORD_NULL_MOVE,
    WORD_RESULT,
    WORD_MARKS, /* annotations that stand apart from their move */
};

struct word {
    enum word_kind kind;
    char move[TYPED_INPUT_LIMIT + 2]; /* in ASCII, without annotations; cut if far too long */
    enum pgn_result result;
    int nags[2]; /* of the move, such as !?, and of the position, such as +-; 0 for none */
};

/* Takes any token that has a text. */
void word_parse(const struct token *token, struct word *out);

#endif
