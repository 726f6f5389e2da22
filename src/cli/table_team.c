/* The commands for consultation games. */
#include "command.h"

#include "team.h"

const struct command commands_team[] = {
    {"team", .summary = "Play consultation games, team against team",
     .example = "zchess team new Knights Rooks --as Ada --colour white\n"
                "zchess team join 2 black --as Bo\n"
                "zchess team start 2 --as Ada\n"
                "zchess team vote 2 e4 --as Ada"},
    {"team new", run_team_new, NEEDS_CLUB, "[OURS] [THEIRS]",
     OPT(COLOUR) | OPT(SECTION) | OPT(JSON), OPT(AS),
     .summary = "Open a consultation game, and print its id",
     .details = "OURS and THEIRS name the teams. The game is unrated and played by the day. Its "
                "host is the member who has been in it longest.",
     .example = "zchess team new Knights Rooks --as Ada --colour white"},
    {"team join", run_team_join, NEEDS_GAME, "ID [white|black]", OPT(JSON), OPT(AS),
     .summary = "Join a team, or accept an invitation",
     .details = "Once the game has started, only those invited can join.",
     .example = "zchess team join 2 black --as Bo"},
    {"team invite", run_team_invite, NEEDS_GAME, "ID NAME [white|black]", OPT(JSON), OPT(AS),
     .summary = "Invite a player to your team",
     .details = "Until the start, the host may invite to the other team too.",
     .example = "zchess team invite 2 Cy --as Ada"},
    {"team leave", run_team_leave, NEEDS_GAME, "ID", OPT(FORCE) | OPT(JSON), OPT(AS),
     .summary = "Leave a team, or decline an invitation",
     .details = "A team's last member resigns the game by leaving, which needs --force.",
     .example = "zchess team leave 2 --as Cy"},
    {"team remove", run_team_remove, NEEDS_GAME, "ID NAME", OPT(JSON), OPT(AS),
     .summary = "Withdraw an invitation, or remove a player",
     .details = "Only the host removes a member, and only before the start.",
     .example = "zchess team remove 2 Cy --as Ada"},
    {"team start", run_team_start, NEEDS_GAME, "ID", OPT(JSON), OPT(AS),
     .summary = "Start the game, as its host", .example = "zchess team start 2 --as Ada"},
    {"team vote", run_team_vote, NEEDS_GAME, "ID MOVE|draw|resign|none", OPT(PLY) | OPT(JSON),
     OPT(AS), .summary = "Vote for a move, a draw or resigning",
     .details = "What more than half of the team votes for is done at once. none takes back your "
                "votes. All votes lapse with the next move.",
     .example = "zchess team vote 2 Nf3 --as Ada"},
    {"team close", run_team_close, NEEDS_GAME, "ID", OPT(JSON), OPT(AS),
     .summary = "Play the move with most votes",
     .details = "Everyone must have voted, or two days of the turn must have passed. A tie goes to "
                "the voter who joined first.",
     .example = "zchess team close 2 --as Ada"},
    {"team say", run_team_say, NEEDS_GAME, "ID TEXT", OPT(JSON), OPT(AS),
     .summary = "Say something to your team", .details = "A TEXT of - is read from standard input.",
     .example = "zchess team say 2 'The Sicilian?' --as Bo"},
    {"team show", run_team_show, NEEDS_GAME, "ID", OPT(AS) | OPT(JSON),
     .summary = "Show the teams, and a member's votes and talk",
     .details = "Votes and talk are shown only with --as, and only those of that player's team.",
     .example = "zchess team show 2 --as Ada"},
    {.name = NULL},
};
