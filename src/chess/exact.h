/* The quick way to read a move that a program wrote. Private to this module. */
#ifndef ZCHESS_CHESS_EXACT_H
#define ZCHESS_CHESS_EXACT_H

#include "zchess/chess/position.h"

/* Reads well-formed SAN or UCI that names one legal move, without listing the others. False leaves
 * the text to typed_read, which knows every other spelling and the reason for a refusal. */
bool exact_read(const struct position *pos, const char *text, size_t len, struct move *out);

#endif
