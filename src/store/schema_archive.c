/* Tables for imported games. */
#include "schema.h"

const char schema_archive[] = "";
