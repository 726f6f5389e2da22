/* What players have chosen. */
#include "schema.h"

const char schema_preferences[] = "CREATE TABLE preferences(player INT, kind INT, value TEXT,"
                                  " PRIMARY KEY(player, kind)) WITHOUT ROWID;";
