/* From argv to a call that its command can run. */
#ifndef ZCHESS_CLI_PARSE_H
#define ZCHESS_CLI_PARSE_H

#include "call.h"

/* Fills in a zeroed call's command, words and options, or returns STATUS_USAGE; the command is set
 * either way. With --help or --version the rest need not be complete. `args` leaves out the
 * program's name, and is reordered to hold the words. */
enum status parse_line(struct call *call, const char **args, size_t count);

#endif
