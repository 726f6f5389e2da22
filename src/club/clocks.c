/* The steady time, and what a player does to the clocks. */
#include "timing.h"
#include "zchess/base/boot.h"

struct instant club_instant(struct club *club)
{
    if (!club->steady_ms)
        club_use_steady_clock(club, clock_steady_ms, boot_id());
    return (struct instant){club->boot, club->steady_ms()};
}

void club_use_steady_clock(struct club *club, int64_t (*steady_ms)(void), int64_t boot)
{
    club->steady_ms = steady_ms;
    club->boot = boot;
}

static enum club_result resume(struct act *act)
{
    enum club_result result = act_check_playing(&act->game, act->player);

    if (result == CLUB_OK && !game_is_timed(&act->game))
        return club_refuse(act->club, CLUB_REFUSED, "That game has no clocks.");
    clocks_attend(&act->game, act->player, club_instant(act->club));
    return result;
}

enum club_result club_resume(struct club *club, struct match *match, int64_t player)
{
    return act_run(club, match, player, resume, NULL);
}

static enum club_result step_away(struct act *act)
{
    if (act->game.clocks.present == act->player)
        act->game.clocks.present = 0;
    return CLUB_OK;
}

enum club_result club_step_away(struct club *club, struct match *match, int64_t player)
{
    return act_run(club, match, player, step_away, NULL);
}

static enum club_result abort_game(struct act *act)
{
    enum club_result result = act_check_playing(&act->game, act->player);

    if (result != CLUB_OK)
        return result;
    if (!game_may_abort(&act->game, act->player))
        return club_refuse(act->club, CLUB_REFUSED, "%s",
                           act->game.place.round > 0 ? "A tournament game cannot be aborted."
                           : game_is_timed(&act->game)
                               ? "A game can be aborted only before your first move."
                               : "Only a game with clocks can be aborted.");
    act_cancel(act);
    act_telegram(act, game_opponent(&act->game, act->player)->player, "%s aborted it, unrated.",
                 act_player_name(act));
    return CLUB_OK;
}

enum club_result club_abort(struct club *club, struct match *match, int64_t player)
{
    return act_run(club, match, player, abort_game, NULL);
}
