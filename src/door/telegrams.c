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

struct reading {
    struct visit *visit;
    struct remarks telegrams;
    size_t first_new;
};

/* The new ones in the order they came, which is the order they are marked in; then back in time. */
static void lay_out(struct pager *pager, struct reading *reading)
{
    const struct remarks *telegrams = &reading->telegrams;

    pager_free(pager);
    reading->first_new = telegrams->count;
    while (reading->first_new > 0 && !telegrams->rows[reading->first_new - 1].seen)
        reading->first_new--;
    for (size_t i = reading->first_new; i < telegrams->count; i++)
        add_telegram(pager, &telegrams->rows[i]);
    for (size_t i = reading->first_new; i-- > 0;)
        add_telegram(pager, &telegrams->rows[i]);
    if (telegrams->count == 0)
        pager_add(pager, STYLE_PLAIN,
                  "None yet. You get one when a game of yours starts or ends, and for each offer.");
}

static int64_t last_id(const struct remarks *telegrams)
{
    return telegrams->count > 0 ? telegrams->rows[telegrams->count - 1].id : 0;
}

static bool refill(struct pager *pager)
{
    struct reading *reading = pager->context;
    struct visit *visit = reading->visit;
    struct remarks fresh;

    if (!visit_ok(visit, club_telegrams(visit->club, visit->player.id, true, &fresh)) ||
        (pager->count > 0 && last_id(&fresh) == last_id(&reading->telegrams))) {
        remarks_free(&fresh);
        return false;
    }
    remarks_free(&reading->telegrams);
    reading->telegrams = fresh;
    lay_out(pager, reading);
    return true;
}

void telegrams_screen(struct visit *visit)
{
    struct reading reading = {.visit = visit};
    struct pager pager = {.title = "Telegrams", .refill = refill, .context = &reading};
    const struct remarks *telegrams = &reading.telegrams;
    size_t end;

    if (refill(&pager))
        pager_run(visit->ui, &pager);
    end = reading.first_new + pager.read;
    end = end < telegrams->count ? end : telegrams->count;
    if (end > reading.first_new && !visit->ui->leaving)
        visit_ok(visit,
                 club_mark_telegrams(visit->club, visit->player.id, telegrams->rows[end - 1].id));
    pager_free(&pager);
    remarks_free(&reading.telegrams);
}
