/* `zchess mateable`. */
#ifndef ZCHESS_CLI_MATEABLE_H
#define ZCHESS_CLI_MATEABLE_H

#include "call.h"

enum status run_mateable(struct call *call);

#endif
