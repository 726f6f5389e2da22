/* The commands for players. */
#include "command.h"

#include "player_commands.h"
#include "postal.h"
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
    {"player edit", run_player_edit, NEEDS_CLUB, "NAME",
     OPT(RATING) | OPT(WINS) | OPT(LOSSES) | OPT(DRAWS) | OPT(SECTION) | OPT(JSON),
     .summary = "Set a player's rating or record",
     .details = "What is not given stays as it is. The list is that of OPEN unless --section is "
                "given.",
     .example = "zchess player edit Ada --rating 1650"},
    {"player leave", run_player_leave, NEEDS_CLUB, "NAME [DAYS|end]", OPT(JSON),
     .summary = "Show, take or end a player's leave",
     .details = "Leave starts at once, and stops the player's time in games that are played by the "
                "day. The setting leave_days is the allowance for a year.",
     .example = "zchess player leave Ada 10\nzchess player leave Ada end"},
    {"player delete", run_player_delete, NEEDS_CLUB, "NAME", OPT(JSON),
     .summary = "Delete a player from every rating list",
     .details = "Their unfinished games are cancelled, unrated. Ended games keep the name, which "
                "is free for a new player.",
     .example = "zchess player delete Cy"},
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
    {"player keys", run_player_keys, NEEDS_CLUB, "NAME [KEY]", OPT(REMOVE) | OPT(JSON),
     .summary = "List, add or remove a player's SSH keys",
     .details = "KEY is the line of a .pub file to add, or - to read it from standard input. With "
                "--remove it is a fingerprint from the list, and without one every key goes.",
     .example = "zchess player keys Ada\nzchess player keys Ada --remove"},
    {"auth", run_auth, NEEDS_CLUB, "NAME [ADDRESS]", OPT(KEY),
     .summary = "Check a password or an SSH key, for zchessd",
     .details = "The password, or the key's line, is read from standard input. If it is right, the "
                "proof that zchessd hands to the door is printed. A wrong password counts against "
                "the player and against ADDRESS.",
     .example = "zchess auth Ada 127.0.0.1"},
    {"import", run_import, NEEDS_CLUB, "[FILE]",
     OPT(SECTION) | OPT(DRY_RUN) | OPT(FORCE) | OPT(JSON),
     .summary = "Read an edited PLAYERS.TXT, or a board's player file",
     .details = "FILE ends in .TXT, .DAT or .NAM. Without it, PLAYERS.TXT is looked for in the "
                "current folder, then in the list's. The list is the one whose folder holds the "
                "file, else that of --section or OPEN. Of a file that MAINT wrote, only your "
                "changes are applied; a name that starts with ~ is deleted. Other files are "
                "matched by name, and a player who has finished more games here keeps their "
                "record. --force takes every record as it stands, by name. If a record is bad, "
                "nothing is applied.",
     .example = "zchess import players/PLAYERS.TXT\nzchess import old/PLAYERS.DAT --section REAL1"},
    {.name = NULL},
};
