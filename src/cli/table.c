#include "command.h"

#include "run.h"

const struct command command_door = {
    "",
    run_door,
    NEEDS_PATH,
    "[DROPFILE] [NOTIFY] [NO_CTS] [NO_DCD]",
    .options = OPT(TERM) | OPT(SECTION) | OPT(GAME) | OPT(CONNECT) | OPT(TELNET) | OPT(LOCAL),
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

const struct command command_table[] = {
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

    {"game", .summary = "Start, play, show and rule on games",
     .example = "zchess game new --white Ada --black Bo\n"
                "zchess game move 1 e4 --as Ada"},
    {"game new", run_game_new, NEEDS_CLUB, .options = OPT(SECTION) | OPT(FEN) | OPT(JSON),
     .required = OPT(WHITE) | OPT(BLACK), .summary = "Pair two players, and print the game's id",
     .details = "The game starts at once, whatever max_games says. Both players must exist. The "
                "section is OPEN unless --section is given.",
     .example = "zchess game new --white Ada --black Bo"},
    {"game offer", run_game_offer, NEEDS_CLUB,
     .options = OPT(AGAINST) | OPT(COLOUR) | OPT(SECTION) | OPT(JSON), .required = OPT(AS),
     .summary = "Offer a game or a challenge, and print its id",
     .example = "zchess game offer --as Ada --against Bo --colour black"},
    {"game join", run_game_join, NEEDS_GAME, "ID", OPT(JSON), OPT(AS),
     .summary = "Take an open game, or accept a challenge",
     .example = "zchess game join 2 --as Bo"},
    {"game decline", run_game_decline, NEEDS_GAME, "ID", OPT(JSON), OPT(AS),
     .summary = "Turn down a challenge, a take-back or a draw",
     .example = "zchess game decline 2 --as Bo"},
    {"game withdraw", run_game_withdraw, NEEDS_GAME, "ID", OPT(JSON), OPT(AS),
     .summary = "Cancel an offered game that nobody has taken",
     .example = "zchess game withdraw 2 --as Ada"},
    {"game move", run_game_move, NEEDS_GAME, "ID MOVE", OPT(PLY) | OPT(JSON), OPT(AS),
     .summary = "Play a move",
     .details = "Write it as Nf3, g1f3, Ng1-f3, 0-0, e8=Q or 7163. A script should give --ply, so "
                "that its move is not played in a position that it has not seen.",
     .example = "zchess game move 1 Nf3 --as Ada"},
    {"game resign", run_game_resign, NEEDS_GAME, "ID", OPT(JSON), OPT(AS), .summary = "Resign",
     .example = "zchess game resign 1 --as Bo"},
    {"game draw", run_game_draw, NEEDS_GAME, "ID", OPT(JSON), OPT(AS),
     .summary = "Offer a draw, or accept the opponent's offer",
     .example = "zchess game draw 1 --as Ada"},
    {"game claim", run_game_claim, NEEDS_GAME, "ID [MOVE]", OPT(JSON), OPT(AS),
     .summary = "Claim a draw by repetition or the 50-move rule",
     .details = "With MOVE, the claim is for the position after it, and the move is played only "
                "if the claim holds. Claims are needed only in a section with draw_claims = 1.",
     .example = "zchess game claim 1 Ng8 --as Bo"},
    {"game takeback", run_game_takeback, NEEDS_GAME, "ID", OPT(JSON), OPT(AS),
     .summary = "Ask for a take-back, or allow the opponent's",
     .example = "zchess game takeback 1 --as Ada"},
    {"game message", run_game_message, NEEDS_GAME, "ID TEXT", OPT(JSON), OPT(AS),
     .summary = "Send a message to the opponent",
     .details = "A TEXT of - is read from standard input. Put -- before one that starts with a "
                "dash.",
     .example = "zchess game message 1 'Good luck!' --as Ada"},
    {"game note", run_game_note, NEEDS_GAME, "ID TEXT", OPT(JSON), OPT(AS),
     .summary = "Add a note on the position, for everyone to read",
     .details = "Any player may add one. A TEXT of - is read from standard input.",
     .example = "zchess game note 1 'White is better here.' --as Cy"},
    {"game adjudicate", run_game_adjudicate, NEEDS_GAME, "ID 1-0|0-1|1/2-1/2|cancel", OPT(JSON),
     .summary = "End a game with a rated result, or cancel it",
     .example = "zchess game adjudicate 1 1/2-1/2"},
    {"game extend", run_game_extend, NEEDS_CLUB, "ID|--all DAYS", OPT(ALL) | OPT(JSON),
     .summary = "Give more days for the present move",
     .details = "Use --all after an outage. With it, --json prints the number of games.",
     .example = "zchess game extend --all 3"},
    {"game show", run_game_show, NEEDS_GAME, "ID", OPT(PGN) | OPT(JSON),
     .summary = "Show a game's board, moves and state", .example = "zchess game show 1"},
    {"game list", run_game_list, NEEDS_CLUB, .options = OPT(SECTION) | OPT(PLAYER) | OPT(JSON),
     .summary = "List the games of every section, ended ones too",
     .example = "zchess game list --player Ada"},

    {"position", run_position, NEEDS_NOTHING, "[MOVE...]", OPT(FEN) | OPT(CHESS960) | OPT(JSON),
     .summary = "Play moves, and show the position and its legal moves",
     .example = "zchess position e4 e5 Nf3 --json"},
    {"perft", run_perft, NEEDS_NOTHING, "DEPTH",
     OPT(FEN) | OPT(CHESS960) | OPT(DIVIDE) | OPT(THREADS) | OPT(JSON),
     .summary = "Count the lines of play that are DEPTH half-moves long",
     .details = "The last line printed is the count alone.", .example = "zchess perft 4 --divide"},
    {"dropfile", run_dropfile, NEEDS_PATH, "PATH", OPT(JSON),
     .summary = "Show what the door would read from a drop file",
     .details = "PATH is the file or its folder. The player's name follows the home's name_from "
                "setting, if there is a home. Nothing is changed.",
     .example = "zchess dropfile node1/DOOR.SYS"},
    {"help", run_help, NEEDS_NOTHING, "[COMMAND...]", .summary = "Explain a command",
     .example = "zchess help player add"},
    {.name = NULL},
};
