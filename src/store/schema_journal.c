/* Tables for the journal's place. */
#include "schema.h"

const char schema_journal[] = "";
