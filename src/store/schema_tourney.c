/* Tables for tournaments. Results are not here: they are read from the games. */
#include "schema.h"

const char schema_tourney[] =
    "CREATE TABLE tourneys(id INTEGER PRIMARY KEY, home INT, section TEXT, system INT, rounds INT,"
    " cycles INT, advance INT, automatic INT, half_bye INT, requests INT, tiebreaks TEXT,"
    " stage INT, round INT, finished INT, revision INT);"

    "CREATE TABLE competitors(tourney INT, stage INT, player INT, stage_group INT, number INT,"
    " rating INT, withdrawn INT, PRIMARY KEY(tourney, stage, player)) WITHOUT ROWID;"

    /* A bye has a black of 0. */
    "CREATE TABLE meetings(tourney INT, stage INT, round INT, white INT, black INT, game INT,"
    " bye INT, PRIMARY KEY(tourney, stage, round, white)) WITHOUT ROWID;"

    /* Directors have an other of 0. The rest are pairs who must not meet, the lower id first. */
    "CREATE TABLE tourney_marks(tourney INT, player INT, other INT,"
    " PRIMARY KEY(tourney, player, other)) WITHOUT ROWID;";
