/* Rating a game. The ledger only grows, so a changed result adds the difference that it makes. */
#include "zchess/rules/rating.h"
#include "internal.h"
#include "name_log.h"
#include "sharing.h"
#include "zchess/store/ratings.h"

static void post(struct act *act, enum side side, int change, struct score added)
{
    struct seat *seat = &act->game.seat[side];
    int64_t list = act->game.rating_list;
    int before = roster_enlist(act->club, list, seat->player, RATING_START);
    const struct ledger_entry entry = {
        .list = list,
        .player = seat->player,
        .kind = seat->rating_after ? LEDGER_CORRECTED : LEDGER_GAME,
        .game = act->game.id,
        .before = before,
        .after = rating_bounded(before + change),
        .added = added,
        .at = act->now,
    };

    name_log_post(act->club, &entry);
    seat->rating_after =
        (seat->rating_after ? seat->rating_after : seat->rating) + entry.after - before;
}

void act_rate(struct act *act)
{
    struct game *game = &act->game;
    enum game_result result = game->unrated ? RESULT_NONE : game->ending.result;
    const bool is_first = !game->seat[WHITE].rating_after;
    int before[SIDE_COUNT];
    int after[SIDE_COUNT];

    if (result == RESULT_NONE && is_first)
        return;
    /* From the ratings of this moment, so that games which overlap add up. But boards that share
     * a game know only the ratings of its start alike. */
    for (enum side side = WHITE; side <= BLACK; side++) {
        struct seat *seat = &game->seat[side];

        if (!seat->rating_after && !club_game_is_shared(act->club, game->id))
            seat->rating = roster_enlist(act->club, game->rating_list, seat->player, RATING_START);
        before[side] = after[side] = seat->rating;
    }
    if (result != RESULT_NONE)
        rating_after(before, result, after);
    for (enum side side = WHITE; side <= BLACK; side++) {
        const struct seat *seat = &game->seat[side];
        struct score had = store_game_score(act->club->store, game->id, seat->player);
        const struct score added = {
            .wins = (result == game_win_for(side)) - had.wins,
            .losses = (result == game_win_for(side_other(side))) - had.losses,
            .draws = (result == RESULT_DRAW) - had.draws,
        };

        if (added.wins || added.losses || added.draws)
            post(act, side, after[side] - (seat->rating_after ? seat->rating_after : seat->rating),
                 added);
    }
    league_count_once(act, is_first);
}
