/* The commands for the sysop's console. */
#include "command.h"

#include "run.h"

const struct command commands_watch[] = {
    {.name = NULL},
};
