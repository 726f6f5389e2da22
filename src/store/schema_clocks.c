/* Tables for real-time clocks. */
#include "schema.h"

const char schema_clocks[] = "";
