/* The commands for checking and safeguarding the data. */
#include "command.h"

#include "run.h"

const struct command commands_backup[] = {
    {.name = NULL},
};
