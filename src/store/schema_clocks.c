/* Real-time clocks. */
#include "schema.h"

const char schema_clocks[] = "ALTER TABLE games ADD clock_seconds INT;"
                             "ALTER TABLE games ADD increment INT;"
                             "ALTER TABLE games ADD delay INT;"
                             "ALTER TABLE games ADD clock_state INT;"
                             "ALTER TABLE games ADD white_ms INT;"
                             "ALTER TABLE games ADD black_ms INT;"
                             "ALTER TABLE games ADD since_boot INT;"
                             "ALTER TABLE games ADD since_ms INT;"
                             "ALTER TABLE games ADD present INT;"
                             "ALTER TABLE games ADD rematch INT;";
