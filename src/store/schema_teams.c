/* Tables for consultation games and for notebooks. */
#include "schema.h"

const char schema_teams[] =
    /* A team is a row of players with the origin 'team'. The three votes hold only at vote_ply.
     * heard is the last line of the team's talk that the player has seen, and NULL for one who has
     * never been a member. */
    "CREATE TABLE teammates(game INT REFERENCES games, player INT REFERENCES players, side INT,"
    " role INT, place INT, vote_ply INT, move TEXT, draw INT, resign INT, heard INT,"
    " PRIMARY KEY(game, player)) WITHOUT ROWID;"
    "CREATE INDEX teammates_player ON teammates(player);"

    /* moves is in UCI, from the start of the game. */
    "CREATE TABLE notebook(player INT REFERENCES players, game INT REFERENCES games, moves TEXT,"
    " text TEXT, PRIMARY KEY(player, game, moves)) WITHOUT ROWID;";
