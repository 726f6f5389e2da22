/* What a run of MAINT did, or in a dry run would do. A zeroed struct is an empty report. */
#ifndef ZCHESS_MAINT_REPORT_H
#define ZCHESS_MAINT_REPORT_H

#include "zchess/base/fault.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    REPORT_LINES_A_STEP = 200, /* of deeds; any more are only counted */
};

enum report_level {
    REPORT_DEED,
    REPORT_WARNING, /* for the sysop to read; the run still counts as done */
    REPORT_FAILURE,
};

struct report_line {
    const char *step;
    enum report_level level;
    char *text;
};

struct report_count {
    const char *name;
    int64_t count;
};

struct report {
    bool dry_run;       /* nothing may be changed */
    const char *step;   /* the one under way, set by report_step */
    enum status status; /* the worst failure so far */
    struct report_line *lines;
    size_t line_count;
    struct report_count *counts;
    size_t count_count;
    int64_t step_deeds;
};

/* Ends the step under way and begins another, or none if `step` is NULL. It is a constant. */
void report_step(struct report *report, const char *step);

/* Each takes a whole sentence. A deed is worded the same in a dry run. */
void report_deed(struct report *report, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void report_warning(struct report *report, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Records `text` as a failure unless `status` is STATUS_OK. Returns whether it is. */
bool report_check(struct report *report, enum status status, const char *text);

/* Adds to a figure for scripts, which is listed even if 0. `name` is a constant in snake case. */
void report_count(struct report *report, const char *name, int64_t more);
int64_t report_counted(const struct report *report, const char *name);

void report_free(struct report *report);

#endif
