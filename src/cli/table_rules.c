/* The commands for positions. */
#include "command.h"

#include "mateable.h"
#include "run.h"

const struct command commands_rules[] = {
    {"position", run_position, NEEDS_NOTHING, "[MOVE...]", OPT(FEN) | OPT(CHESS960) | OPT(JSON),
     .summary = "Play moves, and show the position and its legal moves",
     .example = "zchess position e4 e5 Nf3 --json"},
    {"perft", run_perft, NEEDS_NOTHING, "DEPTH",
     OPT(FEN) | OPT(CHESS960) | OPT(DIVIDE) | OPT(THREADS) | OPT(JSON),
     .summary = "Count the lines of play that are DEPTH half-moves long",
     .details = "The last line printed is the count alone.", .example = "zchess perft 4 --divide"},
    {"mateable", run_mateable, NEEDS_NOTHING, "[FILE]",
     OPT(SHOW) | OPT(NODES) | OPT(CHESS960) | OPT(JSON),
     .summary = "Tell whether each side can still mate by any legal moves",
     .details = ("Reads a FEN a line, from standard input if there is no FILE. Prints White's "
                 "answer and Black's: no (proved), yes (a mate was found) or unknown."),
     .example = "zchess mateable --show positions.txt"},
    {.name = NULL},
};
