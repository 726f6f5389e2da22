/* A player's conditional lines in one game. */
#include "conditions.h"
#include "list.h"
#include "zchess/base/memory.h"

struct listing {
    struct visit *visit;
    const struct match *game;
    struct conditions kept;
};

static size_t load(void *context)
{
    struct listing *listing = context;
    struct visit *visit = listing->visit;

    visit_ok(visit, club_conditions(visit->club, listing->game, visit->player.id, &listing->kept));
    return listing->kept.count;
}

static struct style row(void *context, size_t index, struct buf *out)
{
    const struct listing *listing = context;

    buf_printf(out, ui_reads(listing->visit->ui) ? "Line %zu: " : "%3zu  ", index + 1);
    condition_add_text(out, history_now(&listing->game->history), &listing->kept.lines[index]);
    return STYLE_PLAIN;
}

static void remove_line(const struct listing *listing, const struct condition *line)
{
    struct visit *visit = listing->visit;

    if (visit_ok(visit, club_remove_condition(visit->club, listing->game, visit->player.id, line)))
        ui_tell(visit->ui, line ? "The line is removed." : "All your lines are removed.");
}

static void remove_all(const struct listing *listing)
{
    const struct backdrop backdrop = {.title = "Conditional lines",
                                      .text = "No move would then be played for you in this game."};

    if (ask_yes(listing->visit->ui, &backdrop, "Remove them all?") == ANSWER_YES)
        remove_line(listing, NULL);
}

/* True to see it on the board. */
static bool choose_for(const struct listing *listing, const struct condition *line)
{
    static const struct menu_item items[] = {{'B', "Board: look at it, or prolong it"},
                                             {'R', "Remove it"}};
    struct buf text = {0};
    int chosen;

    condition_add_text(&text, history_now(&listing->game->history), line);
    chosen = menu_choose(listing->visit->ui,
                         &(struct backdrop){.title = "A conditional line", .text = text.data},
                         items, COUNT_OF(items), NULL);
    buf_free(&text);
    if (chosen == 1)
        remove_line(listing, line);
    return chosen == 0;
}

bool conditions_screen(struct visit *visit, const struct match *game, struct condition *chosen)
{
    struct listing listing = {.visit = visit, .game = game};
    struct list list = {.title = "Your conditional lines",
                        .empty = "You have none in this game.",
                        .choose = "see or remove",
                        .label = "Line:",
                        .extra = {{"A", "remove all"}},
                        .context = &listing,
                        .load = load,
                        .row = row};

    for (enum list_outcome outcome; (outcome = list_run(visit->ui, &list)) != LIST_BACK;) {
        if (outcome == LIST_KEY) {
            remove_all(&listing);
            continue;
        }
        *chosen = listing.kept.lines[list.selected];
        if (choose_for(&listing, chosen))
            return true;
    }
    return false;
}
