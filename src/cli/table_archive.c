/* The commands for the archive. */
#include "archive.h"
#include "command.h"

static const struct option_row find_options[] = {
    {"--player", "REGEX", "Only games in which either player's name matches"},
    {"--fen", "FEN", "Only games that reached this position, by any order of moves"},
    {.name = NULL},
};

const struct command commands_archive[] = {
    {"player show", run_player_show, NEEDS_CLUB, "NAME", OPT(SECTION) | OPT(JSON),
     .summary = "Show a player's rating graph and head-to-head scores",
     .details = "The rating is on the list of OPEN unless --section is given.",
     .example = "zchess player show Ada"},
    {"game find", run_game_find, NEEDS_CLUB,
     .options = OPT(PLAYER) | OPT(OPENING) | OPT(MOVES) | OPT(FEN) | OPT(CHESS960) | OPT(SECTION) |
                OPT(JSON),
     .summary = "Search by player, opening, moves or position",
     .details = "A game must fit every option given. Patterns are PCRE2's and ignore case. The "
                "moves are matched as 'e4 c5 Nf3' and as '1. e4 c5 2. Nf3'.",
     .rewordings = find_options,
     .example = "zchess game find --player '^ada' --opening sicilian\n"
                "zchess game find --moves '^e4 e5 .*#$'"},
    {"game explore", run_game_explore, NEEDS_CLUB, "[MOVE...]",
     OPT(FEN) | OPT(CHESS960) | OPT(JSON),
     .summary = "Show what was played from a position, and how it scored",
     .example = "zchess game explore e4 c5"},
    {"pgn import", run_pgn_import, NEEDS_CLUB, "FILE...", OPT(SECTION) | OPT(JSON),
     .summary = "Bring games and their comments into the archive",
     .details = "They are unrated, and go into OPEN unless --section is given. A game that is "
                "there already is not added again, so an import can be repeated. A bad game is "
                "reported and the rest are still imported.",
     .example = "zchess pgn import games.pgn"},
    {.name = NULL},
};
