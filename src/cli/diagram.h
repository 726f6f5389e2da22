/* Positions and moves as plain text and JSON. */
#ifndef ZCHESS_CLI_DIAGRAM_H
#define ZCHESS_CLI_DIAGRAM_H

#include "zchess/base/buf.h"
#include "zchess/chess/history.h"

#include <jansson.h>

/* Prints a label and its value, which is wrapped under itself. */
void diagram_print_field(const char *label, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Prints the present position from White's side, its FEN and the moves that led to it. */
void diagram_print(const struct history *history);

/* The moves in SAN. */
json_t *diagram_moves_json(const struct history *history);

#endif
