#include "callers.h"

#include "list.h"
#include "zchess/base/clock.h"
#include "zchess/club/roster.h"

#include <stdlib.h>

enum {
    DOING_WIDTH = 13,
    WIDE_ROW = 50,
};

void callers_load(struct callers *callers)
{
    free(callers->here.rows);
    callers->here = club_callers(callers->visit->club);
}

void callers_free(struct callers *callers)
{
    free(callers->here.rows);
    callers->here = (struct presences){0};
}

static void add_details(const struct visit *visit, const struct presence *caller, struct buf *out)
{
    int64_t seconds = club_now(visit->club) - caller->since;
    char span[TIME_BYTES];

    if (caller->node > 0)
        buf_printf(out, "node %d, ", caller->node);
    if (seconds < MINUTE_SECONDS)
        buf_add_text(out, "just came");
    else
        buf_printf(out, "here %s", clock_format_span(seconds, span));
}

static struct style caller_row(void *context, size_t index, int width, struct buf *out)
{
    const struct callers *callers = context;
    struct visit *visit = callers->visit;
    const struct presence *caller = &callers->here.rows[index];
    struct player player = {0};
    struct buf doing = {0};

    club_get_player(visit->club, caller->player, &player);
    doing_add_words(&doing, caller);
    if (ui_scrolls(visit->ui)) {
        buf_add_text(out, player.name);
        if (caller->node > 0)
            buf_printf(out, ", node %d", caller->node);
        buf_printf(out, ": %s.", doing.data);
    } else if (width < WIDE_ROW) {
        if (visit->player.id == PLAYER_CONSOLE)
            buf_printf(out, caller->node > 0 ? "%2d " : " - ", caller->node);
        screen_add_fitted(out, player.name, width - DOING_WIDTH - 2 - (int)out->len);
        buf_printf(out, " %s", doing.data);
    } else {
        screen_add_fitted(out, player.name, width / 3);
        buf_printf(out, " %-*s  ", DOING_WIDTH + 2, doing.data);
        add_details(visit, caller, out);
    }
    buf_free(&doing);
    return caller->player == visit->player.id ? STYLE_QUIET : STYLE_PLAIN;
}

static int64_t caller_name(void *context, size_t index)
{
    return presence_visit(&((const struct callers *)context)->here.rows[index]);
}

struct pane callers_pane(struct callers *callers)
{
    return (struct pane){.title = "Who is here",
                         .empty = "Nobody is in the door.",
                         .context = callers,
                         .name = caller_name,
                         .row = caller_row};
}

static size_t load_others(void *context)
{
    struct callers *callers = context;
    struct presences *here = &callers->here;
    size_t kept = 0;

    callers_load(callers);
    for (size_t i = 0; i < here->count; i++) {
        if (here->rows[i].player != callers->visit->player.id)
            here->rows[kept++] = here->rows[i];
    }
    return here->count = kept;
}

static struct style numbered_row(void *context, size_t index, struct buf *out)
{
    const struct callers *callers = context;
    const struct ui *ui = callers->visit->ui;

    buf_printf(out, ui_reads(ui) ? "%d: " : "%4d  ", callers->here.rows[index].number);
    return caller_row(context, index, page_width(ui) - 6, out);
}

static bool find_number(const struct callers *callers, int64_t number, size_t *index)
{
    for (*index = 0; *index < callers->here.count; ++*index) {
        if (callers->here.rows[*index].number == number)
            return true;
    }
    ui_refuse(callers->visit->ui, "There is no number %lld in this list.", (long long)number);
    return false;
}

bool callers_pick(struct visit *visit, const char *title, struct presence *out)
{
    struct callers callers = {.visit = visit};
    struct list list = {.title = title,
                        .empty = "Nobody else is here.",
                        .choose = "choose",
                        .label = "Number:",
                        .own_numbers = true,
                        .context = &callers,
                        .load = load_others,
                        .row = numbered_row};
    enum list_outcome outcome;
    size_t index;

    do {
        outcome = list_run(visit->ui, &list);
        index = list.selected;
    } while (outcome == LIST_NUMBER && !find_number(&callers, list.number, &index));
    if (outcome != LIST_BACK)
        *out = callers.here.rows[index];
    callers_free(&callers);
    return outcome != LIST_BACK;
}
