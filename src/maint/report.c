#include "zchess/maint/report.h"

#include "zchess/base/buf.h"
#include "zchess/base/memory.h"

#include <stdlib.h>
#include <string.h>

static void add_line(struct report *report, enum report_level level, struct buf *text)
{
    report->lines = memory_grow(report->lines, report->line_count, sizeof *report->lines);
    report->lines[report->line_count++] =
        (struct report_line){report->step ? report->step : "", level, buf_take(text)};
}

void report_step(struct report *report, const char *step)
{
    if (report->step_deeds > REPORT_LINES_A_STEP) {
        struct buf text = {0};

        buf_printf(&text, "And %lld more.", (long long)report->step_deeds - REPORT_LINES_A_STEP);
        add_line(report, REPORT_DEED, &text);
    }
    report->step = step;
    report->step_deeds = 0;
}

void report_deed(struct report *report, const char *format, ...)
{
    struct buf text = {0};
    va_list args;

    if (++report->step_deeds > REPORT_LINES_A_STEP)
        return;
    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    add_line(report, REPORT_DEED, &text);
}

void report_warning(struct report *report, const char *format, ...)
{
    struct buf text = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    add_line(report, REPORT_WARNING, &text);
}

bool report_check(struct report *report, enum status status, const char *text)
{
    struct buf copy = {0};

    if (status == STATUS_OK)
        return true;
    buf_add_text(&copy, text);
    add_line(report, REPORT_FAILURE, &copy);
    report->status = status > report->status ? status : report->status;
    return false;
}

static struct report_count *find_count(const struct report *report, const char *name)
{
    for (size_t i = 0; i < report->count_count; i++) {
        if (strcmp(report->counts[i].name, name) == 0)
            return &report->counts[i];
    }
    return NULL;
}

void report_count(struct report *report, const char *name, int64_t more)
{
    struct report_count *found = find_count(report, name);

    if (found) {
        found->count += more;
        return;
    }
    report->counts = memory_grow(report->counts, report->count_count, sizeof *report->counts);
    report->counts[report->count_count++] = (struct report_count){name, more};
}

int64_t report_counted(const struct report *report, const char *name)
{
    const struct report_count *found = find_count(report, name);

    return found ? found->count : 0;
}

void report_free(struct report *report)
{
    for (size_t i = 0; i < report->line_count; i++)
        free(report->lines[i].text);
    free(report->lines);
    free(report->counts);
    *report = (struct report){0};
}
