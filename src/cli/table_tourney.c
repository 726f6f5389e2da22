/* The commands for running tournaments. */
#include "command.h"

#include "tourney.h"

#define STEP_OPTIONS (OPT(DRY_RUN) | OPT(JSON))
#define CHANGES                                                                                   \
    "Words after the section change the proposal, two at a time: NAME GROUP moves or adds a "     \
    "player, group 0 leaves one out, and in a Swiss WHITE BLACK pairs two, whose opponents then " \
    "meet. --dry-run only shows it."

const struct command commands_tourney[] = {
    {"tourney", .summary = "Run a tournament, or pair a TRF file",
     .example = "zchess section add TOURN1\n"
                "zchess tourney join TOURN1 Ada\n"
                "zchess tourney start TOURN1"},
    {"tourney join", run_tourney_join, NEEDS_CLUB, "SECTION NAME", OPT(JSON),
     .summary = "Enter a player",
     .details = "A Swiss also takes late entries, and takes back a player who withdrew. Missed "
                "rounds score nothing unless `tourney bye` fills them.",
     .example = "zchess tourney join TOURN1 Ada"},
    {"tourney withdraw", run_tourney_withdraw, NEEDS_CLUB, "SECTION NAME", OPT(JSON),
     .summary = "Withdraw a player",
     .details = "Unfinished games are forfeited. In a group, a player who has completed under half "
                "of the games leaves the standings instead, and none of those games counts.",
     .example = "zchess tourney withdraw TOURN1 Ada"},
    {"tourney replace", run_tourney_replace, NEEDS_CLUB, "SECTION OLD NEW", OPT(JSON),
     .summary = "Give one player's place to another",
     .details = "In a group the newcomer starts all the games afresh; in a Swiss, the unfinished "
                "one.",
     .example = "zchess tourney replace TOURN1 Ada Di"},
    {"tourney set", run_tourney_set, NEEDS_CLUB, "SECTION RULE VALUE", OPT(JSON),
     .summary = "Change one of a tournament's rules", .more_help = tourney_rules_help,
     .example = "zchess tourney set TOURN1 tiebreaks sb,wins,de\n"
                "zchess tourney set TOURN1 automatic yes"},
    {"tourney director", run_tourney_director, NEEDS_CLUB, "SECTION NAME", OPT(REMOVE) | OPT(JSON),
     .summary = "Let a player manage a tournament in the door",
     .example = "zchess tourney director TOURN1 Bo"},
    {"tourney start", run_tourney_start, NEEDS_CLUB, "SECTION [CHANGE...]",
     OPT(SYSTEM) | OPT(GROUPS) | OPT(ROUNDS) | OPT(SINGLE) | OPT(BYE) | STEP_OPTIONS,
     .summary = "Close the entries and start the games",
     .details = "By default: double round-robins in the fewest groups of at most five, balanced by "
                "rating. " CHANGES,
     .example = "zchess tourney start TOURN1 --groups 2 Ada 2\n"
                "zchess tourney start TOURN2 --system swiss --rounds 5"},
    {"tourney next", run_tourney_next, NEEDS_CLUB, "SECTION [CHANGE...]",
     OPT(ADVANCE) | OPT(GROUPS) | OPT(BYE) | STEP_OPTIONS,
     .summary = "Start the next round or stage, or name the champion",
     .details = "Every game must have ended. The next stage takes the best of each group, and "
                "anyone fully tied with the last of them. " CHANGES,
     .example = "zchess tourney next TOURN1 --advance 2\n"
                "zchess tourney next TOURN2 --dry-run"},
    {"tourney round", run_tourney_round, NEEDS_CLUB, "SECTION WHITE BLACK...",
     OPT(BYE) | STEP_OPTIONS, .summary = "Pair the next round of a Swiss by hand",
     .details = "Whoever is not named scores nothing in that round.",
     .example = "zchess tourney round TOURN2 Ada Bo Cy Di --bye Ed"},
    {"tourney finish", run_tourney_finish, NEEDS_CLUB, "SECTION", STEP_OPTIONS,
     .summary = "Close a tournament with the standings as they are",
     .details = "Everyone in first place shares the title.",
     .example = "zchess tourney finish TOURN1"},
    {"tourney undo", run_tourney_undo, NEEDS_CLUB, "SECTION", OPT(JSON),
     .summary = "Take back a round or stage in which nobody has moved",
     .details = "It also reopens a tournament that is over.",
     .example = "zchess tourney undo TOURN2"},
    {"tourney bye", run_tourney_bye, NEEDS_CLUB, "SECTION NAME [half|full|zero|none]",
     OPT(ROUND) | OPT(JSON), .summary = "Keep a player out of a Swiss round",
     .details = "The bye is worth half a point unless another is named; none takes it back. A past "
                "round can be filled too, as for a late entry.",
     .example = "zchess tourney bye TOURN2 Ada half --round 3"},
    {"tourney forbid", run_tourney_forbid, NEEDS_CLUB, "SECTION NAME NAME", OPT(REMOVE) | OPT(JSON),
     .summary = "Keep two players of a Swiss from meeting",
     .example = "zchess tourney forbid TOURN2 Ada Bo"},
    {"tourney result", run_tourney_result, NEEDS_CLUB, "SECTION GAME 1-0|0-1|1/2-1/2", OPT(JSON),
     .summary = "Adjudicate a game, or correct its result",
     .details = "Ratings and standings follow.",
     .example = "zchess tourney result TOURN1 7 1/2-1/2"},
    {"tourney forfeit", run_tourney_forfeit, NEEDS_CLUB, "SECTION GAME white|black|both", OPT(JSON),
     .summary = "Forfeit one side of a game, or both",
     .details = "Name the side that loses. It is rated only if one side wins and both had moved.",
     .example = "zchess tourney forfeit TOURN1 7 black"},
    {"tourney extend", run_tourney_extend, NEEDS_CLUB, "SECTION GAME|all DAYS", OPT(JSON),
     .summary = "Give more days for the present move",
     .example = "zchess tourney extend TOURN1 all 7"},
    {"tourney show", run_tourney_show, NEEDS_CLUB, "SECTION", OPT(JSON),
     .summary = "Show a tournament's state, rules and directors",
     .example = "zchess tourney show TOURN1"},
    {"tourney standings", run_tourney_standings, NEEDS_CLUB, "SECTION [NAME]",
     OPT(STAGE) | OPT(JSON), .summary = "Show the cross table, or one player's figures",
     .details = "With NAME it shows how each tie-break was worked out. Before the start it lists "
                "the entries.",
     .example = "zchess tourney standings TOURN1\n"
                "zchess tourney standings TOURN1 Ada"},
    {"tourney pairings", run_tourney_pairings, NEEDS_CLUB, "SECTION",
     OPT(ROUND) | OPT(STAGE) | OPT(JSON), .summary = "List the games and byes, round by round",
     .example = "zchess tourney pairings TOURN2 --round 3"},
    {"tourney export", run_tourney_export, NEEDS_CLUB, "SECTION", OPT(STAGE) | OPT(JSON),
     OPT(FORMAT), .summary = "Print a stage as TRF, CSV or a web page",
     .example = "zchess tourney export TOURN1 --format html > cross.html"},
    {.name = NULL},
};
