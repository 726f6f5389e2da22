#include "game_list.h"

#include "game_words.h"
#include "zchess/club/clocks.h"
#include "zchess/club/talk.h"

#include <stdlib.h>
#include <string.h>

enum {
    STATE_WIDTH = 21
};

static void drop_window(struct game_list *games)
{
    free(games->window.rows);
    games->window = (struct games){0};
    memset(games->mail, 0, sizeof games->mail);
}

static size_t load(void *context)
{
    struct game_list *games = context;
    int64_t count = 0;

    drop_window(games);
    visit_ok(games->visit, club_settle_clocks(games->visit->club, &games->filter, false, NULL));
    visit_ok(games->visit, club_count_games(games->visit->club, &games->filter, &count));
    return (size_t)count;
}

/* NULL if the list has shrunk since it was counted. */
static const struct game *game_at(struct game_list *games, size_t index)
{
    if (index < games->window_start || index >= games->window_start + games->window.count) {
        struct game_filter filter = games->filter;

        drop_window(games);
        games->window_start = index;
        filter.offset = (int64_t)index;
        filter.limit = WINDOW_ROWS;
        filter.with_ratings = games->columns == COLUMNS_OFFER;
        visit_ok(games->visit, club_games(games->visit->club, &filter, &games->window));
    }
    return games->window.count > 0 ? &games->window.rows[index - games->window_start] : NULL;
}

static int name_width(const struct game_list *games)
{
    int width = page_width(games->visit->ui);

    return games->columns == COLUMNS_BOTH_PLAYERS ? (width - 15 - STATE_WIDTH) / 2
           : width > 70                           ? width - 55
                                                  : 12;
}

static void add_name(const struct game_list *games, const char *name, struct buf *out)
{
    screen_add_fitted(out, *name ? name : "-", name_width(games));
    buf_add_char(out, ' ');
}

static void header(void *context, struct buf *out)
{
    const struct game_list *games = context;

    buf_add_text(out, "  Game ");
    if (games->columns == COLUMNS_BOTH_PLAYERS) {
        add_name(games, "White", out);
        add_name(games, "Black", out);
        buf_add_text(out, "Move  State");
    } else if (games->columns == COLUMNS_OPPONENT) {
        add_name(games, "Opponent", out);
        buf_add_text(out, "As    Move  State");
    } else {
        add_name(games, "Offered by", out);
        buf_add_text(out, "Rating  You have  Kind");
    }
}

static void add_offer(const struct game_list *games, const struct game *game, struct buf *out)
{
    enum side side = game_side_of(game, game->creator);
    const struct seat *creator = &game->seat[side];
    const char *colour = game->colours_by_lot ? "either" : side_name(side_other(side));
    const char *kind = game_is_challenge(game) ? "a challenge to you" : "open to anyone";

    if (game->consultation && ui_reads(games->visit->ui)) {
        buf_printf(out, "%s. It is a team game, and you may join either side.", creator->name);
        return;
    }
    if (ui_reads(games->visit->ui)) {
        buf_printf(out, "%s, rated %d. You have %s. It is %s.", creator->name, creator->rating,
                   colour, kind);
        return;
    }
    add_name(games, creator->name, out);
    if (game->consultation)
        buf_add_text(out, "     -  either    a team game");
    else
        buf_printf(out, "%6d  %-8s  %s", creator->rating, colour, kind);
}

static void add_both_players(const struct game_list *games, const struct game *game,
                             struct buf *out)
{
    const char *white = game->seat[WHITE].name;
    const char *black = game->seat[BLACK].name;

    if (ui_reads(games->visit->ui)) {
        buf_printf(out, "%s against %s, move %d, ", *white ? white : "nobody yet",
                   *black ? black : "nobody yet", game_move_number(game));
    } else {
        add_name(games, white, out);
        add_name(games, black, out);
        buf_printf(out, "%4d  ", game_move_number(game));
    }
    game_add_state(game, 0, out);
}

/* Asked once for each row of the window, not with every frame. */
static bool has_unread(struct game_list *games, const struct game *game)
{
    struct row_mail *mail = &games->mail[game - games->window.rows];
    struct visit *visit = games->visit;

    if (!mail->known)
        mail->known = visit_ok(
            visit, club_has_unread(visit->club, game->id, visit->player.id, &mail->unread));
    return mail->unread;
}

static void add_opponent(struct game_list *games, const struct game *game, struct buf *out)
{
    struct visit *visit = games->visit;
    int64_t player = games->filter.player;
    bool own = player == visit->player.id;
    const char *opponent = game_caller(game, player)->name;
    const char *colour = game->status == GAME_OPEN && game->colours_by_lot
                             ? "lot"
                             : side_name(game_side_of(game, player));
    struct buf state = {0};
    struct buf more = {0};

    game_add_state(game, own || game_has_ended(game) ? player : 0, &state);
    if (own && has_unread(games, game))
        buf_add_text(&more, "new message");
    else
        game_add_time_left(visit, game, &more);
    if (ui_reads(visit->ui)) {
        buf_printf(out, "as %s against %s, move %d, %s%s%s", colour,
                   *opponent ? opponent : "nobody yet", game_move_number(game), state.data,
                   more.len ? ", " : "", buf_text(&more));
    } else {
        add_name(games, opponent, out);
        buf_printf(out, "%-5s %4d  %-20s %s", colour, game_move_number(game), state.data,
                   buf_text(&more));
    }
    buf_free(&more);
    buf_free(&state);
}

static struct style row(void *context, size_t index, struct buf *out)
{
    struct game_list *games = context;
    const struct game *game = game_at(games, index);

    if (!game)
        return STYLE_PLAIN;
    buf_printf(out, ui_reads(games->visit->ui) ? "Game %lld: " : "%6lld ", (long long)game->id);
    if (games->columns == COLUMNS_OFFER)
        add_offer(games, game, out);
    else if (games->columns == COLUMNS_OPPONENT)
        add_opponent(games, game, out);
    else
        add_both_players(games, game, out);
    if (game_call_for(game, games->visit->player.id) != CALL_NONE)
        return STYLE_GOOD;
    return game_has_ended(game) ? STYLE_QUIET : STYLE_PLAIN;
}

static void intro(void *context)
{
    const struct game_list *games = context;

    if (games->intro)
        games->intro(games->context);
}

char game_list_run(struct game_list *games)
{
    struct list *list = &games->list;
    enum list_outcome outcome;

    list->choose = "open";
    list->label = "Game number:";
    list->own_numbers = true;
    list->context = games;
    list->load = load;
    list->intro = intro;
    list->header = header;
    list->row = row;
    while ((outcome = list_run(games->visit->ui, list)) == LIST_CHOSEN || outcome == LIST_NUMBER) {
        const struct game *game = outcome == LIST_CHOSEN ? game_at(games, list->selected) : NULL;

        if (outcome == LIST_CHOSEN && !game)
            continue;
        if (board_open_game(games->visit, game ? game->id : list->number, games->purpose) &&
            games->once)
            break;
    }
    drop_window(games);
    return (char)(outcome == LIST_KEY ? list->key : 0);
}
