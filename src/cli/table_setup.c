/* The commands for making a home and its settings. */
#include "command.h"

#include "run.h"

const struct command commands_setup[] = {
    {"setup", run_setup, NEEDS_PATH,
     .options = OPT(DEFAULTS) | OPT(SYSOP) | OPT(BBS) | OPT(ID) | OPT(HOST) | OPT(JSON),
     .summary = "Make a home, or print a BBS's entries for the door",
     .details = "On its own this opens a full-screen form. --defaults makes whatever the home "
                "lacks, with the sections OPEN and REAL1 to REAL6, and never overwrites data.",
     .example = "zchess setup --defaults --sysop Ada --bbs 'The Rookery' --id ROOK\n"
                "zchess setup --host synchronet"},

    {"config", run_config, NEEDS_PATH, .options = OPT(SECTION) | OPT(JSON),
     .summary = "Show every setting in force, and where it came from",
     .details = "With --section, that section's settings are laid over the door's.",
     .example = "zchess config --section REAL1"},
    {"config set", run_config_set, NEEDS_PATH, "KEY VALUE", OPT(SECTION) | OPT(JSON),
     .summary = "Change one setting",
     .details = "It goes into ZCHESS.CFG or, with --section, that section's section.cfg. The "
                "other lines stay as they are.",
     .more_help = config_print_keys,
     .example = "zchess config set max_days 7\n"
                "zchess config set takebacks 0 --section OPEN"},

    {"section", .summary = "Add and list sections", .example = "zchess section list"},
    {"section add", run_section_add, NEEDS_HOME, "NAME", OPT(JSON), .summary = "Add a section",
     .details = "The name starts with OPEN, REAL or TOURN, which sets its kind and defaults.",
     .example = "zchess section add OPEN2"},
    {"section list", run_section_list, NEEDS_HOME, .options = OPT(JSON),
     .summary = "List the sections", .example = "zchess section list --json"},
    {.name = NULL},
};
