/* MAINT. No mishap may leave it any damage to find. */
#include "actor.h"

#include "zchess/base/clock.h"
#include "zchess/maint/maint.h"

void maint_actor_run(struct actor *actor)
{
    struct report report = {0};
    struct fault fault;
    bool wrong;

    mishap_arm(actor->mishap);
    if (maint_run(actor->home, &(struct maint_options){.now = clock_now}, &report, &fault) !=
        STATUS_OK)
        actor_complain("MAINT does not begin: %s", fault.text);
    wrong = report_counted(&report, "recovered") || report_counted(&report, "audit_problems") ||
            (report.status != STATUS_OK && !mishap_struck());
    if (wrong) {
        struct buf text = {0};

        for (size_t i = 0; i < report.line_count; i++)
            buf_printf(&text, "\n%s", report.lines[i].text);
        actor_complain("MAINT found fault:%s", buf_text(&text));
    }
    if (report.status == STATUS_OK)
        witness_count(FEAT_MAINT);
    report_free(&report);
}
