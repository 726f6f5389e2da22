/* The commands for games between boards. */
#include "command.h"

#include "net.h"

const struct command commands_net[] = {
    {"net", .summary = "Share a section with other boards (NETCHESS)",
     .details = "Packets are files in two folders, which any mailer, rsync or a USB stick can "
                "carry. A player of another board is NAME@ID.",
     .example = "zchess net key\n"
                "zchess net run"},
    {"net key", run_net_key, NEEDS_CLUB, .options = OPT(FORCE) | OPT(JSON),
     .summary = "Print this board's id and public key, for the other sysop",
     .details = "The first call makes the secret key, NET.KEY in the home. Keep a copy of it: "
                "backups do not hold it. --force makes a new one if it has been lost.",
     .example = "zchess net key"},
    {"net link", run_net_link, NEEDS_CLUB, "ID KEY",
     OPT(SECTION) | OPT(INBOX) | OPT(OUTBOX) | OPT(WATCH_ONLY) | OPT(RELAYED) | OPT(JSON),
     .summary = "Add or change a link to another board",
     .details = "ID and KEY are what `zchess net key` prints there, and the section must have the "
                "same name on both boards. The link is written to the section's NET.CFG, and "
                "missing folders are made.",
     .example = "zchess net link MOON KEY --section OPEN --inbox in --outbox out"},
    {"net unlink", run_net_unlink, NEEDS_CLUB, "ID", OPT(SECTION) | OPT(JSON),
     .summary = "Remove a link", .details = "Its games stay, and may be adjudicated.",
     .example = "zchess net unlink MOON --section OPEN"},
    {"net run", run_net_run, NEEDS_CLUB, .options = OPT(JSON),
     .summary = "Read the inboxes and write the outboxes",
     .details = "Run it every few minutes, or before and after each mailer session. MAINT runs it "
                "too, and callers may stay on. A packet that cannot be used is moved to netbad/ "
                "with the reason, which does not change the exit code.",
     .example = "zchess net run"},
    {"net status", run_net_status, NEEDS_CLUB, .options = OPT(JSON),
     .summary = "Show each link's last contact, backlog and errors",
     .details = "The backlog counts the events that the other board has not yet acknowledged.",
     .example = "zchess net status"},
    {.name = NULL},
};
