/* The commands that work on a TRF file. */
#ifndef ZCHESS_CLI_TRF_H
#define ZCHESS_CLI_TRF_H

#include "call.h"

enum status run_trf_pair(struct call *call);
enum status run_trf_check(struct call *call);

#endif
