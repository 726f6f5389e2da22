/* The commands for the archive. */
#include "command.h"

#include "run.h"

const struct command commands_archive[] = {
    {.name = NULL},
};
