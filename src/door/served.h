/* The door's side of a call that came through zchessd. */
#ifndef ZCHESS_DOOR_SERVED_H
#define ZCHESS_DOOR_SERVED_H

#include "visit.h"

/* Reads what zchessd says of the caller into `caller`, and points the visit to it. */
enum status served_begin(struct visit *visit, struct caller *caller, struct fault *fault);
/* Tells zchessd who has logged in. Does nothing on other calls. */
void served_report(const struct visit *visit, const struct player *player);
/* Our page speaks only UTF-8, and has no ZMODEM. */
bool served_by_browser(const struct visit *visit);

/* guest.c: until the guest leaves the door or wants to log in. */
void guest_visit(struct visit *visit);

#endif
