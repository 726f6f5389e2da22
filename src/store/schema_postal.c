/* Time banks, leave and conditional moves. */
#include "schema.h"

const char schema_postal[] =
    "ALTER TABLE games ADD bank_days INT;"
    "ALTER TABLE games ADD bank_moves INT;"
    "ALTER TABLE games ADD bank_increment INT;"
    "ALTER TABLE games ADD white_bank INT;"
    "ALTER TABLE games ADD black_bank INT;"
    "ALTER TABLE games ADD leave_barred INT;"
    "ALTER TABLE games ADD white_leave INT;"
    "ALTER TABLE games ADD black_leave INT;"

    /* year is the one whose allowance it comes from. */
    "CREATE TABLE leaves(home INT REFERENCES homes, player INT REFERENCES players, since INT,"
    " until INT, year INT, PRIMARY KEY(player, home, since)) WITHOUT ROWID;"

    /* Lines of UCI moves. A row holds for the one position that ply and takebacks name. */
    "CREATE TABLE conditions(game INT REFERENCES games, side INT, ply INT, takebacks INT,"
    " lines TEXT, PRIMARY KEY(game, side)) WITHOUT ROWID;";
