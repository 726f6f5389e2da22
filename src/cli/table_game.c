/* The commands for games. */
#include "command.h"

#include "game_clocks.h"
#include "postal.h"
#include "run.h"

const struct command commands_game[] = {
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
    {"game if", run_game_if, NEEDS_GAME, "ID [MOVE...]", OPT(REMOVE) | OPT(JSON), OPT(AS),
     .summary = "Keep, list or remove secret conditional moves",
     .details = "Give the opponent's move, your reply, and so on. Each reply is played for you if "
                "the game follows the line. On your own turn a line starts with the move that you "
                "mean to make, which is not played for you. With no moves, your lines are listed. "
                "--remove takes a line's number, or 'all'.",
     .example = "zchess game if 1 e5 Nf3 Nc6 Bb5 --as Ada\n"
                "zchess game if 1 --remove 2 --as Ada"},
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
    {"game abort", run_game_abort, NEEDS_GAME, "ID", OPT(JSON), OPT(AS),
     .summary = "Call off a timed game before your first move, unrated",
     .example = "zchess game abort 3 --as Bo"},
    {"game resume", run_game_resume, NEEDS_GAME, "ID", OPT(JSON), OPT(AS),
     .summary = "Be ready for a timed game whose clocks are stopped",
     .details = "The clocks of an adjourned game, or of a new tournament game, start when both "
                "players resume, move or open the board within a minute of each other.",
     .example = "zchess game resume 3 --as Ada"},
    {"game rematch", run_game_rematch, NEEDS_GAME, "ID", OPT(JSON), OPT(AS),
     .summary = "Offer or accept a rematch, and print its id",
     .details = "ID is the game that has ended. The colours are swapped.",
     .example = "zchess game rematch 3 --as Bo"},
    {"game message", run_game_message, NEEDS_GAME, "ID TEXT", OPT(JSON), OPT(AS),
     .summary = "Send a message to the opponent",
     .details = "A TEXT of - is read from standard input. Put -- before one that starts with a "
                "dash.",
     .example = "zchess game message 1 'Good luck!' --as Ada"},
    {"game note", run_game_note, NEEDS_GAME, "ID TEXT", OPT(JSON), OPT(AS),
     .summary = "Add a note on the position, for everyone to read",
     .details = "Any player may add one. A TEXT of - is read from standard input.",
     .example = "zchess game note 1 'White is better here.' --as Cy"},
    {"game adjudicate", run_game_adjudicate, NEEDS_GAME, "ID 1-0|0-1|1/2-1/2|cancel",
     OPT(FORCE) | OPT(JSON), .summary = "End a game with a rated result, or cancel it",
     .details = "A game that has ended has its result corrected, and the ratings follow. Outside a "
                "tournament that needs --force.",
     .example = "zchess game adjudicate 1 1/2-1/2"},
    {"game extend", run_game_extend, NEEDS_CLUB, "ID|--all DAYS", OPT(ALL) | OPT(JSON),
     .summary = "Give more days for the present move",
     .details = "Use --all after an outage. With it, --json prints the number of games.",
     .example = "zchess game extend --all 3"},
    {"game show", run_game_show, NEEDS_GAME, "ID", OPT(PGN) | OPT(JSON),
     .summary = "Show a game's board, moves and state", .example = "zchess game show 1"},
    {"game list", run_game_list, NEEDS_CLUB,
     .options = OPT(SECTION) | OPT(PLAYER) | OPT(STATUS) | OPT(JSON),
     .summary = "List the games of every section, ended ones too",
     .example = "zchess game list --player Ada"},
    {.name = NULL},
};
