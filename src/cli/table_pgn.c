/* The commands for PGN files. */
#include "command.h"

#include "run.h"

const struct command commands_pgn[] = {
    {"pgn", .summary = "Check, tidy, import and export files of games",
     .example = "zchess help pgn"},
    {.name = NULL},
};
