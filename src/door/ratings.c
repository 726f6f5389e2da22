/* R: the section's rating list. */
#include "list.h"
#include "screens.h"
#include "zchess/club/roster.h"

#include <stdlib.h>

struct ratings {
    struct visit *visit;
    struct standings standings;
};

static size_t load(void *context)
{
    struct ratings *ratings = context;
    struct visit *visit = ratings->visit;

    free(ratings->standings.rows);
    visit_ok(visit, club_standings(visit->club, &visit->section, &ratings->standings));
    return ratings->standings.count;
}

static int name_width(const struct ratings *ratings)
{
    int width = page_width(ratings->visit->ui) - 35;

    return width < 40 ? width : 40;
}

static void header(void *context, struct buf *out)
{
    buf_add_text(out, "    #  ");
    screen_add_fitted(out, "Player", name_width(context));
    buf_add_text(out, " Rating    Won   Lost  Drawn");
}

static struct style row(void *context, size_t index, struct buf *out)
{
    const struct ratings *ratings = context;
    const struct standing *standing = &ratings->standings.rows[index];
    const struct score *score = &standing->score;

    if (ui_reads(ratings->visit->ui)) {
        buf_printf(out, "%zu: %s, rated %d. Won %d, lost %d, drawn %d.", index + 1, standing->name,
                   standing->rating, score->wins, score->losses, score->draws);
    } else {
        buf_printf(out, "%5zu  ", index + 1);
        screen_add_fitted(out, standing->name, name_width(ratings));
        buf_printf(out, " %6d %6d %6d %6d", standing->rating, score->wins, score->losses,
                   score->draws);
    }
    return standing->player == ratings->visit->player.id ? STYLE_STRONG : STYLE_PLAIN;
}

void ratings_screen(struct visit *visit)
{
    struct ratings ratings = {.visit = visit};
    char title[64];
    struct list list = {
        .title =
            text_format(title, sizeof title, "Ratings: the %s list", visit->section.rating_list),
        .empty = "Nobody is on this list yet.",
        .choose = "record",
        .label = "Number:",
        .extra = {{"F", "find"}, {"M", "my record"}},
        .context = &ratings,
        .load = load,
        .header = header,
        .row = row,
    };
    enum list_outcome outcome;

    while ((outcome = list_run(visit->ui, &list)) != LIST_BACK) {
        struct player found;

        if (outcome == LIST_CHOSEN)
            record_screen(visit, ratings.standings.rows[list.selected].player);
        else if (list.key == 'M')
            record_screen(visit, visit->player.id);
        else if (player_ask(visit, "Find a player", &found))
            record_screen(visit, found.id);
    }
    free(ratings.standings.rows);
}
