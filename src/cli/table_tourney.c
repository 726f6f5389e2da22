/* The commands for running tournaments. */
#include "command.h"

#include "run.h"

const struct command commands_tourney[] = {
    {.name = NULL},
};
