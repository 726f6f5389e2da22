#include "night.h"

#include "zchess/maint/maint.h"

const char *night_run(struct club_fixture *fixture, unsigned flags)
{
    static const char *const levels[] = {"deed", "warning", "failure"};
    const struct maint_options options = {.force = flags & NIGHT_FORCE, .now = club_fixture_clock};
    struct report report = {.dry_run = flags & NIGHT_DRY_RUN};
    struct buf text = {0};
    struct fault fault;
    enum status status;

    if (maint_run(&fixture->home, &options, &report, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    for (size_t i = 0; i < report.line_count; i++)
        buf_printf(&text, "%s: %s\n", levels[report.lines[i].level], report.lines[i].text);
    for (size_t i = 0; i < report.count_count; i++)
        buf_printf(&text, " %s=%lld ", report.counts[i].name, (long long)report.counts[i].count);
    status = report.status;
    report_free(&report);
    if (status != STATUS_OK && !(flags & NIGHT_MAY_FAIL))
        fail_msg("MAINT failed:\n%s", buf_text(&text));
    if (fixture->club && fixture->match.game.id)
        club_load_match(fixture->club, fixture->match.game.id, &fixture->match);
    return scratch_keep(fixture->scratch, buf_take(&text));
}

const char *night_run_days(struct club_fixture *fixture, int days)
{
    const char *report = "";

    for (int day = 0; day < days; day++) {
        club_fixture_pass_days(1);
        report = night_run(fixture, 0);
    }
    return report;
}
