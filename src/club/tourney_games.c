/* What a director does to a tournament's games. */
#include "directing.h"

#include "timing.h"
#include "waking.h"

#include <string.h>

static struct act open_game(struct deed *deed, int64_t id)
{
    struct act act = {.club = deed->club, .now = deed->club->now()};

    store_get_game(deed->club->store, deed->club->home_id, id, &act.game);
    return act;
}

static void save_game(struct act *act)
{
    struct club *club = act->club;
    struct instant now = club_instant(club);
    struct game before;

    if (game_is_timed(&act->game) &&
        store_get_game(club->store, club->home_id, act->game.id, &before))
        clocks_follow(&act->game, &before, now, now);
    store_put_game(club->store, club->home_id, &act->game);
}

void deed_start_game(struct deed *deed, struct meeting meeting, int group)
{
    const struct stage *stage = &deed->stage;
    struct act act = {.club = deed->club, .now = deed->club->now()};
    struct game *game = &act.game;

    game->place = (struct game_place){stage->number, group, meeting.round};
    for (enum side side = WHITE; side <= BLACK; side++)
        game->seat[side].player = meeting.player[side];
    act_pair(&act, &stage->section);
    for (enum side side = WHITE; side <= BLACK; side++)
        act_telegram(
            &act, game->seat[side].player, "%s, round %d. You have %s against %s.%s",
            stage->section.name, meeting.round, side_name(side), game->seat[side_other(side)].name,
            game_is_timed(game) ? " The clocks start when you are both at the board." : "");
    meeting.game = game->id;
    store_put_meeting(deed->club->store, stage->tourney.id, stage->number, &meeting);
}

void deed_forfeit(struct deed *deed, const struct meeting *meeting, int64_t loser)
{
    struct act act = open_game(deed, meeting->game);

    act_finish(&act, (struct ending){game_win_for(side_other(game_side_of(&act.game, loser))),
                                     REASON_FORFEIT});
    save_game(&act);
}

static void cancel(struct act *act, const char *why)
{
    if (act->game.status == GAME_FINISHED)
        act_correct(act, (struct ending){RESULT_NONE, REASON_NONE});
    else
        act_cancel(act);
    act_tell_both(act, why);
    save_game(act);
}

void deed_cancel(struct deed *deed, const struct meeting *meeting, const char *why)
{
    struct act act = open_game(deed, meeting->game);

    cancel(&act, why);
}

void deed_strike(struct deed *deed, const struct meeting *meeting, const char *why)
{
    struct act act = open_game(deed, meeting->game);

    act.game.place = (struct game_place){0};
    cancel(&act, why);
    store_drop_meeting(deed->club->store, deed->stage.tourney.id, deed->stage.number, meeting);
}

static enum club_result check_game(struct deed *deed, const struct game *game, int64_t id)
{
    if (game->place.stage && strcmp(game->section, deed->stage.section.name) == 0)
        return CLUB_OK;
    return club_refuse(deed->club, CLUB_NO_GAME, "Game %lld is not in the tournament of %s.",
                       (long long)id, deed->stage.section.name);
}

struct ruling {
    const struct game *seen;
    struct ending ending;
};

static enum club_result rule(struct deed *deed)
{
    const struct ruling *ruling = deed->argument;
    struct ending ending = ruling->ending;
    struct act act = open_game(deed, ruling->seen->id);
    struct game *game = &act.game;
    bool ended = game_has_ended(game);
    struct buf words = {0};
    enum club_result result = check_game(deed, game, ruling->seen->id);

    if (result != CLUB_OK)
        return result;
    if (ended != game_has_ended(ruling->seen))
        return CLUB_STALE;
    if (ended && ending.result == game->ending.result &&
        (ending.reason == REASON_FORFEIT) == (game->ending.reason == REASON_FORFEIT))
        return club_refuse(deed->club, CLUB_REFUSED, "That is its result already.");
    if (ended) {
        act_correct(&act, ending);
    } else if (ending.result != RESULT_NONE) {
        act_finish(&act, ending);
    } else {
        game->ending = ending;
        act_cancel(&act);
        act_tell_both(&act, "Both sides forfeited it, unrated.");
    }
    save_game(&act);
    club_add_ending(&words, game);
    deed_done(deed, "Game %lld, %s - %s%s: %s", (long long)game->id, game->seat[WHITE].name,
              game->seat[BLACK].name, ended ? ", corrected" : "", buf_text(&words));
    buf_free(&words);
    return CLUB_OK;
}

enum club_result tourney_rule(struct agent *agent, const struct game *seen, enum verdict verdict)
{
    static const struct ending endings[] = {
        [VERDICT_WHITE_WINS] = {RESULT_WHITE_WINS, REASON_ADJUDICATION},
        [VERDICT_BLACK_WINS] = {RESULT_BLACK_WINS, REASON_ADJUDICATION},
        [VERDICT_DRAW] = {RESULT_DRAW, REASON_ADJUDICATION},
        [VERDICT_WHITE_FORFEITS] = {RESULT_BLACK_WINS, REASON_FORFEIT},
        [VERDICT_BLACK_FORFEITS] = {RESULT_WHITE_WINS, REASON_FORFEIT},
        [VERDICT_BOTH_FORFEIT] = {RESULT_NONE, REASON_FORFEIT},
    };

    return deed_run(agent, 0, rule, &(struct ruling){seen, endings[verdict]});
}

struct extension {
    int64_t game;
    int days;
};

static enum club_result extend_game(struct deed *deed, int64_t id, int days)
{
    struct act act = open_game(deed, id);
    enum club_result result = check_game(deed, &act.game, id);

    if (result == CLUB_OK)
        result = act_extend(&act, days, "The director");
    if (result == CLUB_OK) {
        save_game(&act);
        act_wake(&act);
    }
    return result;
}

static enum club_result extend(struct deed *deed)
{
    const struct extension *extension = deed->argument;
    const struct meetings *meetings = &deed->stage.meetings;
    int64_t count = (int64_t)stage_unfinished(&deed->stage);
    int days = extension->days;
    enum club_result result = CLUB_OK;

    if (extension->game) {
        deed_done(deed, "Added %d day%s to game %lld.", days, text_plural(days),
                  (long long)extension->game);
        return extend_game(deed, extension->game, days);
    }
    if (count == 0)
        return club_refuse(deed->club, CLUB_REFUSED, "No game is being played.");
    for (size_t i = 0; result == CLUB_OK && i < meetings->count; i++) {
        if (meetings->rows[i].unfinished)
            result = extend_game(deed, meetings->rows[i].game, days);
    }
    deed_done(deed, "Added %d day%s to %lld game%s.", days, text_plural(days), (long long)count,
              text_plural(count));
    return result;
}

enum club_result tourney_extend(struct agent *agent, int64_t game, int days)
{
    return deed_run(agent, 0, extend, &(struct extension){game, days});
}
