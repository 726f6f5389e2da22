/* The commands for PGN files. */
#include "command.h"

#include "run.h"

const struct command commands_pgn[] = {
    {.name = NULL},
};
