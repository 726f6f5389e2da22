/* The commands for checking and safeguarding the data. */
#include "command.h"

#include "backup.h"

const struct command commands_backup[] = {
    {"check", run_check, NEEDS_CLUB, .options = OPT(JSON),
     .summary = "Check the database, every game and every rating",
     .details = "It reads every page, replays every game and recomputes every rating from the "
                "ledger. It changes nothing, and callers may stay on. The exit code is 1 if a game "
                "or a rating is wrong, and 3 if the file itself is damaged.",
     .example = "zchess check"},
    {"backup", run_backup, NEEDS_CLUB, "FILE", OPT(JSON),
     .summary = "Copy the database to a file, and check the copy",
     .details =
         "Callers may stay on. FILE is replaced only if it is an earlier backup. MAINT makes "
         "such a copy in backups/ every night.",
     .example = "zchess backup /mnt/usb/zchess-may.db"},
    {"restore", run_restore, NEEDS_HOME, "FILE", OPT(JSON), .summary = "Go back to a backup",
     .details = "Everyone must be off. Whatever happened after the backup is undone, deadlines "
                "restart, and the database that is replaced is kept. For a damaged database run "
                "`zchess maint` instead, which also brings back today's moves.",
     .example = "zchess lock\n"
                "zchess restore backups/zchess-2026-05-01.db\n"
                "zchess unlock"},
    {"lock", run_lock, NEEDS_HOME, .options = OPT(JSON), .summary = "Close the door to new callers",
     .details = "They are told to come back later. Those inside may finish, and commands and MAINT "
                "still work.",
     .example = "zchess lock"},
    {"unlock", run_unlock, NEEDS_HOME, .options = OPT(JSON), .summary = "Open the door again",
     .example = "zchess unlock"},
    {.name = NULL},
};
