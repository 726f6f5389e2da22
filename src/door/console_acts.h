/* What the sysop does from the console. */
#ifndef ZCHESS_DOOR_CONSOLE_ACTS_H
#define ZCHESS_DOOR_CONSOLE_ACTS_H

#include "ask.h"
#include "visit.h"

/* console_acts.c. `under` stays on the screen while a line is typed. */

void console_broadcast(struct visit *visit, const struct backdrop *under);
void console_tell(struct visit *visit, const struct backdrop *under, const struct presence *caller);
void console_disconnect(struct visit *visit, const struct backdrop *under,
                        const struct presence *caller);
void console_adjudicate(struct visit *visit, int64_t game);

/* console_player.c */

void console_edit_player(struct visit *visit, int64_t player);

#endif
