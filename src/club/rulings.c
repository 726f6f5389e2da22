/* What the sysop does to a game. */
#include "zchess/club/play.h"

#include "sharing.h"
#include "timing.h"
#include "waking.h"
#include "zchess/base/log.h"

#include <stdlib.h>

static enum club_result correct(struct act *act, enum game_result verdict)
{
    /* One that has only just ended was not seen so, and its result must not be overwritten. */
    if (!game_has_ended(&act->seen->game) || !act->game.started_at || act->game.imported)
        return CLUB_ENDED;
    if (verdict == act->game.ending.result)
        return club_refuse(act->club, CLUB_REFUSED, "That is its result already.");
    act_correct(
        act, (struct ending){verdict, verdict == RESULT_NONE ? REASON_NONE : REASON_ADJUDICATION});
    return CLUB_OK;
}

static enum club_result adjudicate(struct act *act)
{
    enum game_result verdict = *(const enum game_result *)act->argument;
    enum club_result result = act_check_playing(&act->game, 0);

    if (result == CLUB_ENDED)
        return correct(act, verdict);
    if (result != CLUB_OK && verdict != RESULT_NONE)
        return result;
    if (verdict != RESULT_NONE) {
        act_finish(act, (struct ending){verdict, REASON_ADJUDICATION});
        return CLUB_OK;
    }
    act_cancel(act);
    for (enum side side = WHITE; side <= BLACK; side++)
        act_telegram(act, act->game.seat[side].player, "The sysop cancelled it, unrated.");
    return CLUB_OK;
}

enum club_result club_adjudicate(struct club *club, struct match *match, enum game_result result)
{
    enum club_result done = act_run(club, match, 0, adjudicate, &result);

    if (done == CLUB_OK)
        log_write(club->home->path, club->home->config.sysop, "adjudicated game %lld: %s",
                  (long long)match->game.id,
                  result == RESULT_NONE ? "cancelled" : game_result_name(result));
    return done;
}

static enum club_result check_days(struct club *club, int64_t days)
{
    if (days < 1 || days > EXTEND_MOST_DAYS)
        return club_refuse(club, CLUB_BAD_DAYS, "An extension is from 1 to %d days.",
                           EXTEND_MOST_DAYS);
    return CLUB_OK;
}

enum club_result act_extend(struct act *act, int64_t days, const char *who)
{
    enum club_result result = check_days(act->club, days);

    if (result == CLUB_OK)
        result = act_check_playing(&act->game, 0);
    if (result != CLUB_OK)
        return result;
    if (!game_is_by_the_day(&act->game))
        return club_refuse(act->club, CLUB_REFUSED,
                           "That game is played on the clock, not by the day.");
    act->game.extra_seconds += days * DAY_SECONDS;
    for (enum side side = WHITE; side <= BLACK; side++)
        act_telegram(act, act->game.seat[side].player, "%s added %lld day%s %s.", who,
                     (long long)days, text_plural(days),
                     game_has_bank(&act->game) ? "to the bank of the side to move"
                                               : "for this move");
    return CLUB_OK;
}

static enum club_result extend(struct act *act)
{
    return act_extend(act, *(const int64_t *)act->argument, "The sysop");
}

enum club_result club_extend(struct club *club, struct match *match, int64_t days)
{
    return act_run(club, match, 0, extend, &days);
}

struct extension {
    int64_t days;
    int64_t count;
};

static enum club_result extend_all(struct club *club, void *context)
{
    struct extension *extension = context;
    struct games games;
    enum club_result result =
        club_games(club, &(struct game_filter){.statuses = GAME_STATUS_BIT(GAME_ACTIVE)}, &games);

    for (size_t i = 0; result == CLUB_OK && i < games.count; i++) {
        struct act act = {
            .club = club, .game = games.rows[i], .now = club->now(), .argument = &extension->days};

        if (!game_is_by_the_day(&act.game) || !league_has_say(club, &act.game))
            continue;
        result = extend(&act);
        if (result == CLUB_OK)
            result = league_share(&act, &games.rows[i]);
        extension->count++;
        store_put_game(club->store, club->home_id, &act.game);
    }
    club_wake_player(club, 0);
    free(games.rows);
    return result;
}

enum club_result club_extend_all(struct club *club, int64_t days, int64_t *count)
{
    struct extension extension = {.days = days};
    enum club_result result = check_days(club, days);

    if (result == CLUB_OK)
        result = club_write(club, extend_all, &extension);
    *count = result == CLUB_OK ? extension.count : 0;
    return result;
}
