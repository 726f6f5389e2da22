/* The commands for the sysop's console. */
#include "command.h"

#include "watch.h"

const struct command commands_watch[] = {
    {"watch", run_watch, NEEDS_CLUB, .options = OPT(TERM) | OPT(JSON),
     .summary = "Open the sysop's live console",
     .details = "It shows who is here and the games being played. From it you can follow a board, "
                "broadcast, disconnect a caller, adjudicate and edit a player. With --json it "
                "prints the callers, seeks and games once, and exits.",
     .example = "zchess watch --json"},
    {.name = NULL},
};
