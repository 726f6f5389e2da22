/* Tables for what the player files need. */
#include "schema.h"

const char schema_roster[] = "";
