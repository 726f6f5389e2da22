/* Tables for chat between callers. */
#include "schema.h"

const char schema_lobby[] =
    /* author is 0 for the sysop. What room means depends on kind. */
    "CREATE TABLE chat(id INTEGER PRIMARY KEY, home INT, kind INT, room INT, author INT,"
    " text TEXT NOT NULL, at INT);"
    "CREATE INDEX chat_room ON chat(home, kind, room);"
    "CREATE INDEX chat_author ON chat(author, at);"

    "CREATE TABLE ignores(player INT, ignored INT, PRIMARY KEY(player, ignored)) WITHOUT ROWID;";
