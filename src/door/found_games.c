/* The games that a search has found, the latest first. */
#include "archive.h"
#include "game_words.h"
#include "list.h"
#include "zchess/club/openings.h"

#include <stdlib.h>

struct found {
    struct visit *visit;
    struct ids ids;
    struct match match;
};

static size_t count_games(void *context)
{
    return ((const struct found *)context)->ids.count;
}

static int64_t id_at(const struct found *found, size_t index)
{
    return found->ids.id[found->ids.count - 1 - index];
}

static void add_columns(const struct ui *ui, const char *white, const char *black, struct buf *out)
{
    int width = (page_width(ui) - 14) / 4;

    screen_add_fitted(out, white, width);
    buf_add_char(out, ' ');
    screen_add_fitted(out, black, width);
}

static void header(void *context, struct buf *out)
{
    buf_add_text(out, "  Game ");
    add_columns(((const struct found *)context)->visit->ui, "White", "Black", out);
    buf_add_text(out, " Result  Opening");
}

static struct style row(void *context, size_t index, struct buf *out)
{
    struct found *found = context;
    struct visit *visit = found->visit;
    const struct game *game = &found->match.game;

    if (!visit_ok(visit, club_load_match(visit->club, id_at(found, index), &found->match)))
        return STYLE_PLAIN;
    if (ui_reads(visit->ui)) {
        buf_printf(out, "Game %lld: %s against %s, ", (long long)game->id, game->seat[WHITE].name,
                   game->seat[BLACK].name);
        game_add_state(game, 0, out);
        buf_add_text(out, ". ");
    } else {
        buf_printf(out, "%6lld ", (long long)game->id);
        add_columns(visit->ui, game->seat[WHITE].name, game->seat[BLACK].name, out);
        buf_printf(out, " %-7s ", game_result_name(game->ending.result));
    }
    opening_add_title(out, club_opening(visit->club, &found->match.history, game->ply));
    return STYLE_PLAIN;
}

void found_games_screen(struct visit *visit, const char *title, struct search search)
{
    struct found found = {.visit = visit};
    char counted[NAME_BYTES + 64];
    struct list list = {.title = counted,
                        .empty = "No game fits.",
                        .choose = "open",
                        .label = "Game number:",
                        .own_numbers = true,
                        .context = &found,
                        .load = count_games,
                        .header = header,
                        .row = row};

    search.viewer = &visit->player;
    if (visit_ok(visit, club_find_games(visit->club, &search, &found.ids))) {
        text_format(counted, sizeof counted, "%s: %zu", title, found.ids.count);
        for (enum list_outcome outcome; (outcome = list_run(visit->ui, &list)) != LIST_BACK;)
            board_open_game(visit,
                            outcome == LIST_NUMBER ? list.number : id_at(&found, list.selected),
                            BOARD_TO_VIEW);
    }
    match_free(&found.match);
    free(found.ids.id);
}
