/* The end of a game: its record, its ratings and its telegrams, all in the act's transaction. */
#include "internal.h"

#include "zchess/rules/rating.h"
#include "zchess/store/ratings.h"

static void close_game(struct act *act, enum game_status status)
{
    act->game.status = status;
    act->game.ended_at = act->now;
    act->game.awaited = 0;
    act->game.draw_offer = 0;
    act->game.takeback_request = 0;
}

/* From the ratings of this moment, so that games which overlap add up. */
static void rate(struct act *act)
{
    struct game *game = &act->game;
    enum game_result result = game->ending.result;
    int before[SIDE_COUNT];
    int after[SIDE_COUNT];

    for (enum side side = WHITE; side <= BLACK; side++)
        before[side] =
            roster_enlist(act->club, game->rating_list, game->seat[side].player, RATING_START);
    rating_after(before, result, after);
    for (enum side side = WHITE; side <= BLACK; side++) {
        const struct ledger_entry entry = {
            .list = game->rating_list,
            .player = game->seat[side].player,
            .kind = LEDGER_GAME,
            .game = game->id,
            .before = before[side],
            .after = after[side],
            .added = {.wins = result == game_win_for(side),
                      .losses = result == game_win_for(side_other(side)),
                      .draws = result == RESULT_DRAW},
            .at = act->now,
        };

        store_post_entry(act->club->store, &entry);
        game->seat[side].rating = before[side];
        game->seat[side].rating_after = after[side];
    }
}

void act_finish(struct act *act, struct ending ending)
{
    struct buf how = {0};

    close_game(act, GAME_FINISHED);
    act->game.ending = ending;
    rate(act);
    club_add_ending(&how, &act->game);
    for (enum side side = WHITE; side <= BLACK; side++) {
        const struct seat *seat = &act->game.seat[side];

        act_telegram(act, seat->player, "%s Your rating is %d (%+d).", how.data, seat->rating_after,
                     seat->rating_after - seat->rating);
    }
    buf_free(&how);
}

void act_cancel(struct act *act)
{
    close_game(act, GAME_CANCELLED);
}
