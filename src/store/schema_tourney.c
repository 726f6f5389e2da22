/* Tables for tournaments. */
#include "schema.h"

const char schema_tourney[] = "";
