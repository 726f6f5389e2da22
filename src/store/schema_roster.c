/* Tables for what the player files need. */
#include "schema.h"

const char schema_roster[] =
    /* The tag is random, and tells a player from one with the same id in another database. The
     * revision counts a player's changes; a standing has the revision of its own last one. */
    "ALTER TABLE players ADD tag INT;"
    "ALTER TABLE players ADD revision INT DEFAULT 0;"
    "ALTER TABLE players ADD deleted INT DEFAULT 0;"
    "ALTER TABLE players ADD name_cut INT DEFAULT 0;"
    "ALTER TABLE standings ADD revision INT DEFAULT 0;"
    "CREATE INDEX players_tag ON players(tag);"

    /* Edits to PLAYERS.TXT that have been applied. */
    "CREATE TABLE taken_edits(list INT, stamp INT, number INT, field INT, value TEXT,"
    " PRIMARY KEY(list, stamp, number, field)) WITHOUT ROWID;";
