/* MAINT, the nightly event. It runs beside callers, and a run that was killed is finished by the
 * next. */
#ifndef ZCHESS_MAINT_MAINT_H
#define ZCHESS_MAINT_MAINT_H

#include "zchess/base/home.h"
#include "zchess/maint/report.h"

struct maint_options {
    bool force;           /* late players get no more time after an outage */
    int64_t (*now)(void); /* clock_now, outside tests */
    /* Told of each step as it begins. May be NULL. */
    void (*progress)(const char *step);
};

/* Fails only if it cannot begin, as when another MAINT has this home. What happens after that, a
 * failure included, is in `report`, which also says whether this is a dry run. */
enum status maint_run(const struct home *home, const struct maint_options *options,
                      struct report *report, struct fault *fault);

#endif
