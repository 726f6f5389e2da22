/* T: the door's telegrams to the player. */
#include "pager.h"
#include "screens.h"
#include "zchess/base/clock.h"
#include "zchess/club/talk.h"

void telegrams_screen(struct visit *visit)
{
    struct pager pager = {.title = "Telegrams"};
    struct remarks telegrams;

    if (!visit_ok(visit, club_telegrams(visit->club, visit->player.id, true, &telegrams))) {
        remarks_free(&telegrams);
        return;
    }
    for (size_t i = telegrams.count; i-- > 0;) {
        const struct remark *telegram = &telegrams.rows[i];
        char when[TIME_BYTES];

        pager_add(&pager, telegram->seen ? STYLE_PLAIN : STYLE_TALK, "%s %s\t%s",
                  clock_format(telegram->at, CLOCK_SHORT, when), telegram->seen ? "   " : "new",
                  telegram->text);
    }
    if (telegrams.count == 0)
        pager_add(&pager, STYLE_PLAIN,
                  "None yet. You get one when a game of yours starts or ends, and for each offer.");
    pager_run(visit->ui, &pager);
    if (telegrams.count > 0 && !visit->ui->leaving)
        visit_ok(visit, club_mark_telegrams(visit->club, visit->player.id,
                                            telegrams.rows[telegrams.count - 1].id));
    pager_free(&pager);
    remarks_free(&telegrams);
}
