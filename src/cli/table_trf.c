/* The commands for TRF files. */
#include "command.h"

#include "run.h"

const struct command commands_trf[] = {
    {.name = NULL},
};
