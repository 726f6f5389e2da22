/* Games whose time has run out. Whoever notices one ends it, so no daemon is needed. */
#include "timing.h"
#include "zchess/rules/arbiter.h"

#include <stdlib.h>

enum {
    /* A mover gives up on the lock before this, so one who is still marked has been stopped. */
    ARRIVAL_PATIENCE_MS = STORE_LOCK_WAIT_MS + 2000
};

static bool is_due(struct club *club, const struct game *game, int64_t grace_ms)
{
    struct instant then;

    if (!game_is_timed(game))
        return false;
    then = club_instant(club);
    then.ms -= grace_ms;
    return clocks_have_run_out(game, then);
}

static bool may_end(struct club *club, const struct game *game, int64_t grace_ms)
{
    return is_due(club, game, grace_ms) &&
           (!store_has_arrival(club->store, game->id) || is_due(club, game, ARRIVAL_PATIENCE_MS));
}

/* RESULT_NONE aborts the game. */
static struct ending judge(const struct game *game)
{
    struct position position = game_position(game);

    if (game->clocks.state == CLOCKS_FIRST_MOVES)
        return (struct ending){0};
    return arbiter_out_of_time(&position, position.turn, REASON_TIME);
}

static enum club_result end_game(struct act *act)
{
    const struct ending *ending = act->argument;
    const struct seat late = act->game.seat[game_side_of(&act->game, act->game.awaited)];

    if (act_position_moved_on(act) || !may_end(act->club, &act->game, 0))
        return CLUB_STALE;
    if (ending->result != RESULT_NONE) {
        act_finish(act, *ending);
        return CLUB_OK;
    }
    act_cancel(act);
    for (enum side side = WHITE; side <= BLACK; side++)
        act_telegram(act, act->game.seat[side].player,
                     "Aborted, unrated, as %s made no first move.", late.name);
    return CLUB_OK;
}

enum club_result flags_call(struct club *club, struct match *match)
{
    struct ending ending;
    enum club_result result;

    if (!may_end(club, &match->game, 0))
        return CLUB_OK;
    ending = judge(&match->game);
    result = act_run_late(club, match, end_game, &ending);
    return result == CLUB_STALE ? CLUB_OK : result;
}

enum club_result club_settle(struct club *club, struct match *match)
{
    return is_due(club, &match->game, FLAG_GRACE_MS) ? flags_call(club, match) : CLUB_OK;
}

enum club_result club_open_match(struct club *club, int64_t id, struct match *match)
{
    enum club_result result = club_load_match(club, id, match);

    return result == CLUB_OK ? club_settle(club, match) : result;
}

static enum club_result settle_row(struct club *club, struct game *game, bool dry_run)
{
    struct match match = {0};
    enum club_result result;

    if (dry_run) {
        game->ending = judge(game);
        game->status = game->ending.result == RESULT_NONE ? GAME_CANCELLED : GAME_FINISHED;
        return CLUB_OK;
    }
    result = club_open_match(club, game->id, &match);
    if (result == CLUB_OK)
        *game = match.game;
    match_free(&match);
    /* A mistake in one section's settings freezes its games, but must not stop the others. */
    return result == CLUB_BAD_SECTION ? CLUB_OK : result;
}

enum club_result club_settle_clocks(struct club *club, const struct game_filter *filter,
                                    bool dry_run, struct games *settled)
{
    struct game_filter timed = filter ? *filter : (struct game_filter){0};
    struct games games;
    enum club_result result;
    size_t ended = 0;

    timed.statuses = GAME_STATUS_BIT(GAME_ACTIVE);
    timed.timed = true;
    result = club_games(club, &timed, &games);
    for (size_t i = 0; result == CLUB_OK && i < games.count; i++) {
        if (may_end(club, &games.rows[i], FLAG_GRACE_MS))
            result = settle_row(club, &games.rows[i], dry_run);
        if (game_has_ended(&games.rows[i]))
            games.rows[ended++] = games.rows[i];
    }
    games.count = ended;
    if (settled)
        *settled = games;
    else
        free(games.rows);
    return result;
}
