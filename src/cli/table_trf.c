/* The commands for TRF files. */
#include "command.h"

#include "trf.h"

const struct command commands_trf[] = {
    {"tourney pair", run_trf_pair, NEEDS_NOTHING, "FILE", OPT(JSON),
     .summary = "Pair the next round of a TRF file by FIDE's Dutch system",
     .details = "Prints the number of boards, then the pairing numbers of White and Black on each. "
                "The bye is a board against 0. To leave a player out, put H, F or Z in that "
                "round's column. The file is not changed.",
     .example = "zchess tourney pair open.trf"},
    {"tourney check", run_trf_check, NEEDS_NOTHING, "FILE", OPT(JSON),
     .summary = "Pair every round of a TRF file again, and show what differs",
     .details = "Exits with 1 if any round is not the Dutch pairing.",
     .example = "zchess tourney check open.trf"},
    {.name = NULL},
};
