/* The commands for players. */
#include "command.h"

#include "run.h"

const struct command commands_player[] = {
    {"player", .summary = "Add, list and manage players", .example = "zchess player add Ada"},
    {"player add", run_player_add, NEEDS_CLUB, "NAME", OPT(RATING) | OPT(SECTION) | OPT(JSON),
     .summary = "Put a player on a rating list",
     .details = "A new name makes a new player, even if BADNAMES.TXT would block it. The list is "
                "that of OPEN unless --section is given.",
     .example = "zchess player add 'Bo Diddley' --rating 1650"},
    {"player list", run_player_list, NEEDS_CLUB, .options = OPT(SECTION) | OPT(JSON),
     .summary = "Show a rating list, best first",
     .details = "The list is that of OPEN unless --section is given.",
     .example = "zchess player list --json"},
    {"player find", run_player_find, NEEDS_CLUB, "REGEX", OPT(JSON),
     .summary = "List the players whose names match a pattern",
     .details = "The pattern is PCRE2's, and matches anywhere in a name without regard to case.",
     .example = "zchess player find '^(ada|bo)'"},
    {"player rename", run_player_rename, NEEDS_CLUB, "OLD NEW", OPT(JSON),
     .summary = "Rename a player, who keeps games and ratings",
     .example = "zchess player rename Cy 'Cy Young'"},
    {"player ban", run_player_ban, NEEDS_CLUB, "NAME", OPT(JSON),
     .summary = "Keep a player out of the door", .example = "zchess player ban Cy"},
    {"player unban", run_player_unban, NEEDS_CLUB, "NAME", OPT(JSON),
     .summary = "Let a banned player back in", .example = "zchess player unban Cy"},
    {"player unbind", run_player_unbind, NEEDS_CLUB, "NAME|--all", OPT(ALL) | OPT(JSON),
     .summary = "Untie a player from a BBS user number",
     .details = "Their next call ties them to the number that it has. Use --all when the BBS has "
                "renumbered its users.",
     .example = "zchess player unbind Ada"},
    {"player password", run_player_password, NEEDS_CLUB, "NAME", OPT(JSON),
     .summary = "Set the password for calls without a drop file",
     .details = "On a terminal it is asked for twice. Otherwise it is the first line of standard "
                "input.",
     .example = "zchess player password Ada"},
    {.name = NULL},
};
