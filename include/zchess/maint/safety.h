/* The steps of MAINT that keep the data safe. The caller names each step with report_step. */
#ifndef ZCHESS_MAINT_SAFETY_H
#define ZCHESS_MAINT_SAFETY_H

#include "zchess/club/club.h"
#include "zchess/maint/report.h"

/* Examines the database and, if it is damaged, rebuilds it. This process must not have it open.
 * False if there is no sound database to go on with, as after a dry run that found damage. */
bool maint_recover(const struct home *home, int64_t (*now)(void), struct report *report);

/* Replays every game, recomputes every rating, and warns of what is wrong. Changes nothing. */
void maint_audit(struct club *club, struct report *report);

/* Makes and checks today's backup, then drops the oldest, and the part of the journal before them.
 */
void maint_backup(struct club *club, struct report *report);

#endif
