/* Tables for chat between callers. */
#include "schema.h"

const char schema_lobby[] = "";
