/* `zchess maint`. */
#include "zchess/maint/maint.h"

#include "output.h"
#include "run.h"
#include "zchess/base/clock.h"

static json_t *lines_json(const struct report *report, enum report_level level)
{
    json_t *array = json_array();

    for (size_t i = 0; i < report->line_count; i++) {
        const struct report_line *line = &report->lines[i];

        if (line->level == level)
            json_array_append_new(array, json_pack("{s:s, s:o}", "step", line->step, "text",
                                                   output_text_or_null(line->text)));
    }
    return array;
}

static void print_json(const struct report *report)
{
    json_t *counts = json_object();

    for (size_t i = 0; i < report->count_count; i++)
        json_object_set_new(counts, report->counts[i].name, json_integer(report->counts[i].count));
    output_json(json_pack(
        "{s:b, s:b, s:o, s:o, s:o, s:o}", "ok", report->status == STATUS_OK, "dry_run",
        report->dry_run, "counts", counts, "done", lines_json(report, REPORT_DEED), "warnings",
        lines_json(report, REPORT_WARNING), "failures", lines_json(report, REPORT_FAILURE)));
}

static void print_text(const struct report *report)
{
    if (report->dry_run)
        output_line("A dry run: nothing is changed. MAINT would do this.");
    for (size_t i = 0; i < report->line_count; i++) {
        const struct report_line *line = &report->lines[i];

        if (line->level != REPORT_FAILURE)
            output_line("%s%s", line->level == REPORT_WARNING ? "Warning: " : "", line->text);
    }
    if (!report->dry_run && report->status == STATUS_OK)
        output_line("MAINT is done.");
}

static void show_step(const char *step)
{
    output_progress("MAINT: %s", step);
}

enum status run_maint(struct call *call)
{
    const struct maint_options options = {call->option[OPTION_FORCE], clock_now, show_step};
    struct report report = {.dry_run = call->option[OPTION_DRY_RUN]};
    enum status status = maint_run(&call->home, &options, &report, &call->fault);

    output_progress_end();
    if (status != STATUS_OK)
        return status;
    if (call->option[OPTION_JSON])
        print_json(&report);
    else
        print_text(&report);
    for (size_t i = 0; i < report.line_count; i++) {
        if (report.lines[i].level == REPORT_FAILURE)
            output_message("%s", report.lines[i].text);
    }
    status = report.status;
    report_free(&report);
    return status == STATUS_OK ? status
                               : fault_set(&call->fault, status,
                                           "MAINT could not do everything. The next run does what "
                                           "is left, once the cause is gone");
}
