/* The sysop's live console, on the terminal of standard input and output. */
#ifndef ZCHESS_DOOR_CONSOLE_H
#define ZCHESS_DOOR_CONSOLE_H

#include "zchess/club/games.h"
#include "zchess/door/door.h"

/* Of `options`, only the home's path and the terminal count. */
enum status console_run(struct club *club, const struct door_options *options, struct fault *fault);

/* The games being played, timed ones first. The caller frees `out->rows`. */
enum club_result console_games(struct club *club, struct games *out);

#endif
