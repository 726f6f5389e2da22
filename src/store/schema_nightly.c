/* Tables for MAINT's own records. */
#include "schema.h"

const char schema_nightly[] = "";
