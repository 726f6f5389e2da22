/* The outside data of `make conformance`, in $ZCHESS_DATA. Any failure fails the running test. */
#ifndef ZCHESS_TESTS_DATA_H
#define ZCHESS_TESTS_DATA_H

#include "zchess/base/lines.h"

/* The caller frees what each returns. */
char *data_path(const char *name);
struct lines data_lines(const char *name);

#endif
