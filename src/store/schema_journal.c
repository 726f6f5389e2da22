/* Tables for the journal's place. */
#include "schema.h"

/* One row. A database that is older than its journal starts at 1, so that the journal is not taken
 * for its whole story. */
const char schema_journal[] =
    "CREATE TABLE journal(id INTEGER PRIMARY KEY, db INT, number INT, sum INT);"
    "INSERT INTO journal VALUES(1, random() & 0xffffffff | 1, EXISTS(SELECT 1 FROM homes), 0);";
