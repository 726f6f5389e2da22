/* W: the lobby, and the screens that it leads to. */
#ifndef ZCHESS_DOOR_LOBBY_H
#define ZCHESS_DOOR_LOBBY_H

#include "visit.h"

/* lobby.c */

void lobby_screen(struct visit *visit);
/* The same, ready for a message to that player unless it is 0. */
void lobby_answer(struct visit *visit, int64_t player);

/* lobby_offer.c */

/* Asks for the clock. With no `opponent` it is a seek, for anyone to take. */
void lobby_offer(struct visit *visit, const struct player *opponent);

/* lobby_people.c */

/* What can be done about one caller. True if that is a message, which the lobby then takes. */
bool lobby_caller_menu(struct visit *visit, const struct presence *caller);
void lobby_ignore_screen(struct visit *visit);

#endif
