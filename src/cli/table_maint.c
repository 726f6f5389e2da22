/* The commands for the nightly event. */
#include "command.h"

#include "run.h"

const struct command commands_maint[] = {
    {.name = NULL},
};
