/* A player's rating graph, and their scores against each opponent. */
#include "archive.h"
#include "list.h"
#include "zchess/club/archive_words.h"

#include <string.h>

enum {
    NAME_CELLS = 30
};

struct viewing {
    struct visit *visit;
    struct profile profile;
};

static size_t count_rivals(void *context)
{
    return ((const struct viewing *)context)->profile.rivals.count;
}

static void draw_ratings(void *context)
{
    const struct viewing *viewing = context;
    struct ui *ui = viewing->visit->ui;
    struct buf text = {0};

    page_heading(ui, "Rating on the %s list", viewing->visit->section.rating_list);
    if (!ui_reads(ui))
        ratings_add_graph(&text, &viewing->profile.ratings, page_width(ui),
                          page_rows_left(ui) * 2 / 5 + 1, !ui_scrolls(ui));
    for (char *rest = text.data; rest && *rest;)
        page_row(ui, STYLE_QUIET, strsep(&rest, "\n"), false, NULL);
    buf_cut(&text, 0);
    ratings_add_sentence(&text, &viewing->profile.ratings);
    page_text(ui, STYLE_PLAIN, "%s", text.data);
    page_gap(ui);
    buf_free(&text);
}

static void header(void *context, struct buf *out)
{
    (void)context;
    buf_printf(out, "  #  %-*s    Won   Lost  Drawn", NAME_CELLS, "Against");
}

static struct style row(void *context, size_t index, struct buf *out)
{
    const struct viewing *viewing = context;
    const struct rival *rival = &viewing->profile.rivals.rows[index];
    const struct score *score = &rival->score;

    if (ui_reads(viewing->visit->ui)) {
        buf_printf(out, "%zu: against %s won %d, lost %d, drawn %d.", index + 1, rival->name,
                   score->wins, score->losses, score->draws);
    } else {
        buf_printf(out, "%3zu  ", index + 1);
        screen_add_fitted(out, rival->name, NAME_CELLS);
        buf_printf(out, " %6d %6d %6d", score->wins, score->losses, score->draws);
    }
    return rival->player == viewing->visit->player.id ? STYLE_STRONG : STYLE_PLAIN;
}

void profile_screen(struct visit *visit, const struct player *player)
{
    struct viewing viewing = {.visit = visit};
    char title[NAME_BYTES + 16];
    struct list list = {.title = text_format(title, sizeof title, "Profile of %s", player->name),
                        .empty = "No game has been finished yet.",
                        .choose = "their record",
                        .label = "Number:",
                        .context = &viewing,
                        .load = count_rivals,
                        .intro = draw_ratings,
                        .header = header,
                        .row = row};

    if (visit_ok(visit, club_profile(visit->club, &visit->player, &visit->section, player,
                                     &viewing.profile))) {
        while (list_run(visit->ui, &list) == LIST_CHOSEN)
            record_screen(visit, viewing.profile.rivals.rows[list.selected].player);
    }
    profile_free(&viewing.profile);
}
