/* The commands behind the web pages. */
#include "command.h"

#include "public.h"

const struct command commands_public[] = {
    {"public", .summary = "Print what the web pages show, as JSON",
     .details = "Sections with a min_security are left out, and so is everything that players "
                "write.",
     .example = "zchess public games --json"},
    {"public games", run_public_games, NEEDS_CLUB, "[PAGE]", OPT(SECTION) | OPT(PLAYER), OPT(JSON),
     .summary = "List games, 24 to a page, the latest first",
     .example = "zchess public games 2 --player Ada --json"},
    {"public game", run_public_game, NEEDS_CLUB, "ID", .required = OPT(JSON),
     .summary = "Give a game with every position and its PGN",
     .example = "zchess public game 1 --json"},
    {"public ratings", run_public_ratings, NEEDS_CLUB, .options = OPT(SECTION),
     .required = OPT(JSON), .summary = "Give a section's rating list",
     .example = "zchess public ratings --section REAL1 --json"},
    {"public tourney", run_public_tourney, NEEDS_CLUB, "[SECTION]", OPT(STAGE), OPT(JSON),
     .summary = "Give a tournament's cross tables and games",
     .example = "zchess public tourney --json"},
    {.name = NULL},
};
