#include "internal.h"

#include "zchess/club/clocks.h"

#include <stdlib.h>
#include <string.h>

/* The moves of `known`, unless that is NULL, are not replayed again. */
static enum club_result read_game(struct club *club, int64_t id, const struct match *known,
                                  struct game *game, struct history *history)
{
    enum club_result result = CLUB_OK;

    store_read_begin(club->store);
    if (!store_get_game(club->store, club->home_id, id, game)) {
        result = club_refuse(club, CLUB_NO_GAME, "There is no game %lld.", (long long)id);
    } else if (known && known->game.takebacks == game->takebacks) {
        history_copy(history, &known->history);
        store_get_later_moves(club->store, game, history);
    } else {
        store_get_history(club->store, game, history);
    }
    store_read_end(club->store);
    return club_checked(club, result);
}

enum club_result club_load_match(struct club *club, int64_t id, struct match *match)
{
    struct match fresh = {0};
    enum club_result result = read_game(club, id, NULL, &fresh.game, &fresh.history);

    if (result == CLUB_OK)
        result = club_section(club, fresh.game.section, &fresh.section);
    match_free(result == CLUB_OK ? match : &fresh);
    if (result == CLUB_OK)
        *match = fresh;
    return result;
}

enum club_result club_refresh_match(struct club *club, struct match *match)
{
    struct history history = {0};
    struct game game;
    enum club_result result = read_game(club, match->game.id, match, &game, &history);

    history_free(result == CLUB_OK ? &match->history : &history);
    if (result == CLUB_OK) {
        match->game = game;
        match->history = history;
    }
    return result;
}

void match_free(struct match *match)
{
    history_free(&match->history);
}

void club_read_begin(struct club *club)
{
    store_read_begin(club->store);
}

void club_read_end(struct club *club)
{
    store_read_end(club->store);
}

enum club_result club_games(struct club *club, const struct game_filter *filter, struct games *out)
{
    struct section_names sections = section_list(club->home);
    struct game_filter dated = *filter;

    dated.max_days = club->home->config.max_days;
    *out = store_games(club->store, club->home_id, &sections, &dated);
    free(sections.name);
    return club_checked(club, CLUB_OK);
}

enum club_result club_count_games(struct club *club, const struct game_filter *filter,
                                  int64_t *count)
{
    struct section_names sections = section_list(club->home);

    *count = store_count_games(club->store, club->home_id, &sections, filter);
    free(sections.name);
    return club_checked(club, CLUB_OK);
}

enum club_result club_unfinished(struct club *club, int64_t player, struct games *out)
{
    const struct game_filter filter = {
        .player = player, .statuses = GAMES_UNFINISHED, .order = ORDER_LONGEST_WAIT};

    return club_games(club, &filter, out);
}

size_t games_put_calls_first(struct games *games, int64_t player)
{
    size_t calls = 0;

    for (size_t i = 0; i < games->count; i++) {
        struct game game = games->rows[i];

        if (game_call_for(&game, player) == CALL_NONE)
            continue;
        memmove(&games->rows[calls + 1], &games->rows[calls], (i - calls) * sizeof game);
        games->rows[calls++] = game;
    }
    return calls;
}

static bool any_has_run_out(struct club *club, const struct games *games)
{
    for (size_t i = 0; i < games->count && game_is_timed(&games->rows[i]); i++) {
        if (clocks_have_run_out(&games->rows[i], club_instant(club)))
            return true;
    }
    return false;
}

enum club_result club_waiting(struct club *club, int64_t player, struct games *out)
{
    enum club_result result = club_unfinished(club, player, out);

    if (result == CLUB_OK && any_has_run_out(club, out)) {
        result = club_settle_clocks(club, &(struct game_filter){.player = player}, false, NULL);
        if (result == CLUB_OK) {
            free(out->rows);
            result = club_unfinished(club, player, out);
        }
    }
    out->count = games_put_calls_first(out, player);
    return result;
}

int64_t club_listed_since(const struct club *club)
{
    int days = club->home->config.max_days;

    return days > 0 ? club->now() - (int64_t)days * DAY_SECONDS : 0;
}
