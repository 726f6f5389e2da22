#include "command.h"

#include "run.h"
#include "zchess/base/memory.h"

const struct command command_door = {
    "",
    run_door,
    NEEDS_PATH,
    "[DROPFILE] [NOTIFY] [NO_CTS] [NO_DCD]",
    .options = OPT(TERM) | OPT(SECTION) | OPT(GAME) | OPT(CONNECT) | OPT(TELNET) | OPT(CALLER) |
               OPT(LOCAL),
    .summary = "ZCHESS, a chess door for bulletin boards. With no command it opens the door",
    .details = "DROPFILE is the BBS's drop file or its folder; $BBSDEV_DRP may name it instead. "
               "Without one, callers log in with a password. NOTIFY only says whether a move is "
               "waiting. NO_CTS and NO_DCD ignore a serial line's flow control and carrier.\n\n"
               "The home is --home, else $ZCHESS_HOME, else the nearest folder at or above this "
               "one that has ZCHESS.CFG, else $XDG_DATA_HOME/zchess. The exit status is 0 when "
               "done, 1 when refused, 2 for wrong usage and 3 for a fault of the system.",
    .example = "zchess setup --defaults\n"
               "zchess --local\n"
               "zchess node1/door32.sys NOTIFY\n"
               "zchess help game move"};

static const struct command commands_other[] = {
    {"dropfile", run_dropfile, NEEDS_PATH, "PATH", OPT(JSON),
     .summary = "Show what the door would read from a drop file",
     .details = "PATH is the file or its folder. The player's name follows the home's name_from "
                "setting, if there is a home. Nothing is changed.",
     .example = "zchess dropfile node1/DOOR.SYS"},
    {"help", run_help, NEEDS_NOTHING, "[COMMAND...]", .summary = "Explain a command",
     .example = "zchess help player add"},
    {.name = NULL},
};

/* In the order that help lists them. */
static const struct command *const tables[] = {
    commands_setup,   commands_maint,  commands_backup, commands_watch, commands_look,
    commands_notices, commands_player, commands_game,   commands_team,  commands_archive,
    commands_tourney, commands_trf,    commands_net,    commands_pgn,   commands_rules,
    commands_public,  commands_other,
};

const struct command *command_at(size_t index)
{
    for (size_t table = 0; table < COUNT_OF(tables); table++) {
        for (const struct command *row = tables[table]; row->name; row++) {
            if (index-- == 0)
                return row;
        }
    }
    return NULL;
}
