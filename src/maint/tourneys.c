/* Tournaments: the next step where the director has left that to MAINT, and CROSS.TXT. */
#include "steps.h"

#include "zchess/club/plan.h"

/* A stage from which nobody drops out could be played for ever. */
static bool goes_round(const struct plan *plan)
{
    return plan->kind == PLAN_GROUPS && plan->players.count >= plan->before.players.count;
}

static enum club_result propose(struct agent *agent, struct plan *plan)
{
    enum club_result result = plan_propose(agent, &(struct plan_wish){.step = WISH_NEXT}, plan);

    if (result == CLUB_OK && goes_round(plan) && plan->before.group_count == 1) {
        plan_free(plan);
        result = plan_propose(agent, &(struct plan_wish){.step = WISH_FINISH}, plan);
    }
    return result == CLUB_OK ? plan_check(agent->club, plan) : result;
}

static void advance(struct night *night, const char *section)
{
    struct agent agent = {night->club, section, .name = "MAINT"};
    struct buf summary = {0};
    struct plan plan;
    enum club_result result = propose(&agent, &plan);

    if (result == CLUB_OK && !goes_round(&plan) && !night->report->dry_run)
        result = plan_carry_out(&agent, &plan);
    if (result == CLUB_FAULT) {
        night_ok(night, result);
    } else if (result != CLUB_OK || goes_round(&plan)) {
        report_warning(night->report, "%s waits for its director. %s", section,
                       result == CLUB_OK ? "Everyone would go on to the next stage."
                                         : club_explain(night->club, result));
    } else {
        plan_add_summary(&summary, &plan);
        report_deed(night->report, "%s: %s", section, buf_text(&summary));
        report_count(night->report, "tournaments_advanced", 1);
    }
    buf_free(&summary);
    plan_free(&plan);
}

static bool is_due(struct night *night, const char *section)
{
    struct stage stage;
    bool due = night_ok(night, tourney_load(night->club, section, 0, &stage)) &&
               stage.tourney.rules.automatic && stage_has_begun(&stage) &&
               !stage.tourney.finished && stage_unfinished(&stage) == 0;

    stage_free(&stage);
    return due;
}

void maint_tourneys(struct night *night)
{
    report_count(night->report, "tournaments_advanced", 0);
    for (size_t i = 0; i < night->section_count; i++) {
        const char *section = night->sections[i].name;
        bool stale;

        if (night->sections[i].kind != SECTION_TOURNAMENT)
            continue;
        if (is_due(night, section))
            advance(night, section);
        if (night_ok(night,
                     tourney_publish(night->club, section, night->report->dry_run, &stale)) &&
            stale)
            report_deed(night->report, "%s: wrote %s.", section, CROSS_FILE);
    }
}
