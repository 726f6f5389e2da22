/* Running MAINT on a club fixture's home, by the fixture's clock. */
#ifndef ZCHESS_TESTS_NIGHT_H
#define ZCHESS_TESTS_NIGHT_H

#include "club_fixture.h"
#include "zchess/maint/report.h"

enum {
    NIGHT_DRY_RUN = 1,
    NIGHT_FORCE = 2,
    NIGHT_MAY_FAIL = 4, /* otherwise a failure fails the test */
};

/* The report as text: "deed: ...", "warning: ..." and "failure: ..." lines, then " name=count " for
 * each figure. The fixture's match is loaded again. */
const char *night_run(struct club_fixture *fixture, unsigned flags);
/* One run on each of the next days. Returns the last report. */
const char *night_run_days(struct club_fixture *fixture, int days);

#endif
