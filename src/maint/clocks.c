/* Real-time games that ran out with nobody there. */
#include "zchess/club/clocks.h"

#include "steps.h"

#include <stdlib.h>

void maint_clocks(struct night *night)
{
    struct games settled = {0};

    night_ok(night, club_settle_clocks(night->club, NULL, night->report->dry_run, &settled));
    report_count(night->report, "clocks_settled", (int64_t)settled.count);
    for (size_t i = 0; i < settled.count; i++) {
        struct buf how = {0};

        club_add_ending(&how, &settled.rows[i]);
        night_report_game(night, &settled.rows[i], "%s", how.data);
        buf_free(&how);
    }
    free(settled.rows);
}
