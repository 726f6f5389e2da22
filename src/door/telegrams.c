/* T: the door's telegrams to the player. */
#include "pager.h"
#include "screens.h"
#include "zchess/base/clock.h"
#include "zchess/club/talk.h"

static void add_telegram(struct pager *pager, const struct remark *telegram)
{
    char when[TIME_BYTES];

    pager_add(pager, telegram->seen ? STYLE_PLAIN : STYLE_TALK, "%s %s\t%s",
              clock_format(telegram->at, CLOCK_SHORT, when), telegram->seen ? "   " : "new",
              telegram->text);
}

/* The new ones in the order they came, which is the order they are marked in; then back in time. */
static void read_telegrams(struct visit *visit, const struct remarks *telegrams)
{
    struct pager pager = {.title = "Telegrams"};
    size_t first_new = telegrams->count;
    size_t end;

    while (first_new > 0 && !telegrams->rows[first_new - 1].seen)
        first_new--;
    for (size_t i = first_new; i < telegrams->count; i++)
        add_telegram(&pager, &telegrams->rows[i]);
    for (size_t i = first_new; i-- > 0;)
        add_telegram(&pager, &telegrams->rows[i]);
    if (telegrams->count == 0)
        pager_add(&pager, STYLE_PLAIN,
                  "None yet. You get one when a game of yours starts or ends, and for each offer.");
    pager_run(visit->ui, &pager);
    end = first_new + pager.read < telegrams->count ? first_new + pager.read : telegrams->count;
    if (end > first_new && !visit->ui->leaving)
        visit_ok(visit,
                 club_mark_telegrams(visit->club, visit->player.id, telegrams->rows[end - 1].id));
    pager_free(&pager);
}

void telegrams_screen(struct visit *visit)
{
    struct remarks telegrams;

    if (visit_ok(visit, club_telegrams(visit->club, visit->player.id, true, &telegrams)))
        read_telegrams(visit, &telegrams);
    remarks_free(&telegrams);
}
