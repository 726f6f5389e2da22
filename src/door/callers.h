/* Who is here, as the lobby and the console show it. */
#ifndef ZCHESS_DOOR_CALLERS_H
#define ZCHESS_DOOR_CALLERS_H

#include "pane.h"
#include "visit.h"

struct callers {
    struct visit *visit;
    struct presences here;
};

void callers_load(struct callers *callers);
void callers_free(struct callers *callers);
/* Its count is the caller's to keep up. */
struct pane callers_pane(struct callers *callers);

/* Lets the caller choose from a live list of everyone else. False for going back. */
bool callers_pick(struct visit *visit, const char *title, struct presence *out);

#endif
