/* The commands for the nightly event and its files. */
#include "command.h"

#include "run.h"

static const struct option_row export_options[] = {
    {"--game", "ID", "Only this game"},
    {.name = NULL},
};

const struct command commands_maint[] = {
    {"maint", run_maint, NEEDS_HOME, .options = OPT(DRY_RUN) | OPT(FORCE) | OPT(JSON),
     .summary = "Do the nightly work: forfeits, ratings, files, backup",
     .details = "Schedule it once a day; it is also installed as zchess-maint. It runs beside "
                "callers and is safe to repeat. After an outage it gives late players three more "
                "days, unless --force is given.",
     .example = "zchess maint --dry-run"},
    {"pgn export", run_pgn_export, NEEDS_CLUB,
     .options = OPT(SECTION) | OPT(PLAYER) | OPT(GAME) | OPT(JSON),
     .summary = "Print games as PGN, with their notes as comments",
     .details = "Every game that has started and was not cancelled, unless the options choose. "
                "With --json, an array of id and pgn.",
     .rewordings = export_options, .example = "zchess pgn export --player Ada >ada.pgn"},
    {.name = NULL},
};
