/* The commands for PGN files. */
#include "command.h"

#include "pgn_files.h"

const struct command commands_pgn[] = {
    {"pgn", .summary = "Check, tidy, import and export files of games",
     .example = "zchess pgn check games.pgn"},
    {"pgn check", run_pgn_check, NEEDS_NOTHING, "FILE...", OPT(TSV) | OPT(THREADS) | OPT(JSON),
     .summary = "Replay every game and variation, and report the bad ones",
     .details = "A FILE may be of any size, or - for standard input. A bad game is reported with "
                "its file, line and move; the rest are still read, and the exit status is 1. All "
                "cores are used unless --threads is given.",
     .example = "zchess pgn check games.pgn --tsv"},
    {"pgn clean", run_pgn_clean, NEEDS_NOTHING, "FILE...", OPT(THREADS) | OPT(JSON),
     .summary = "Print the games again in PGN's export format",
     .details = "Tags, comments, NAGs and variations are kept, and the text is UTF-8. A FILE may "
                "be - for standard input. A bad game is reported and left out, and the exit "
                "status is 1.",
     .example = "zchess pgn clean games.pgn >tidy.pgn"},
    {.name = NULL},
};
