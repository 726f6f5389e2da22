/* What a player does in a game. */
#include "zchess/club/play.h"

#include "chain.h"
#include "timing.h"
#include "zchess/base/memory.h"
#include "zchess/chess/legal.h"
#include "zchess/rules/arbiter.h"

#include <stdlib.h>

enum {
    MOVE_TRIES = 5
};

static int64_t opponent_of(const struct act *act)
{
    return game_opponent(&act->game, act->player)->player;
}

/* For an act that depends on the position that the player saw. */
static enum club_result check_unchanged(const struct act *act)
{
    enum club_result result = act_check_playing(&act->game, act->player);

    return result == CLUB_OK && act_position_moved_on(act) ? CLUB_STALE : result;
}

enum club_result club_may_move(const struct match *match, int64_t player)
{
    enum club_result result = act_check_playing(&match->game, player);

    return result == CLUB_OK && match->game.awaited != player ? CLUB_NOT_YOUR_MOVE : result;
}

/* Worked out before the lock is taken. */
struct judged_move {
    enum club_result verdict;
    struct history after;
    struct ending ending;
    struct chain *chain;
};

static enum club_result make_move(struct act *act)
{
    const struct judged_move *judged = act->argument;
    enum club_result result = check_unchanged(act);
    int64_t opponent = opponent_of(act);

    if (result != CLUB_OK)
        return result;
    if (act->game.awaited != act->player)
        return CLUB_NOT_YOUR_MOVE;
    if (judged->verdict != CLUB_OK)
        return judged->verdict;
    if (judged->ending.result == RESULT_NONE && !act_chain_holds(act, judged->chain))
        return CLUB_STALE;
    if (judged->ending.result == RESULT_NONE && act->game.takeback_request == opponent)
        act_telegram(act, act_if_away(act, opponent), "%s played on, so there is no take-back.",
                     act_player_name(act));
    if (judged->ending.result == RESULT_NONE && act->game.draw_offer == opponent) {
        act_telegram(act, act_if_away(act, opponent), "%s played on, declining the draw.",
                     act_player_name(act));
        act->game.draw_offer = 0;
    }
    store_add_move(act->club->store, act->game.id, &judged->after, act->now);
    act_begin_turn(act, history_now(&judged->after), judged->after.plies);
    if (judged->ending.result != RESULT_NONE)
        act_finish(act, judged->ending);
    act_play_chain(act, judged->chain);
    return CLUB_OK;
}

static struct judged_move judge_move(const struct match *match, struct move move, bool claim)
{
    struct judged_move judged = {.verdict = CLUB_ILLEGAL_MOVE};

    if (!legal_allows(history_now(&match->history), move))
        return judged;
    history_copy(&judged.after, &match->history);
    history_push(&judged.after, move);
    judged.ending = arbiter_ending(&judged.after, match->section.draw_claims && !claim);
    judged.verdict = claim && judged.ending.result == RESULT_NONE ? CLUB_NO_CLAIM : CLUB_OK;
    return judged;
}

/* A player may change their conditional moves while this one waits for the lock. */
static enum club_result store_move(struct club *club, struct match *match, int64_t player,
                                   struct judged_move *judged, int64_t arrived_ms)
{
    const struct game seen = match->game;
    bool goes_on = judged->verdict == CLUB_OK && judged->ending.result == RESULT_NONE;
    enum club_result result;
    int tries = 0;

    do {
        judged->chain = goes_on ? chain_plan(club, match, &judged->after) : NULL;
        result = act_run_at(club, match, player, make_move, judged, arrived_ms);
        chain_free(judged->chain);
    } while (result == CLUB_STALE && !game_moved_on(&match->game, &seen) && ++tries < MOVE_TRIES);
    return result;
}

enum club_result club_move_at(struct club *club, struct match *match, int64_t player,
                              struct move move, bool claim, int64_t arrived_ms)
{
    struct instant arrived = {club_instant(club).boot, arrived_ms};
    bool beats_flag = match->game.awaited == player && clocks_are_live(&match->game, arrived) &&
                      !clocks_have_run_out(&match->game, arrived);
    struct judged_move judged;
    enum club_result result;

    if (beats_flag)
        store_mark_arrival(club->store, match->game.id, true);
    judged = judge_move(match, move, claim);
    result = store_move(club, match, player, &judged, arrived_ms);
    if (beats_flag)
        store_mark_arrival(club->store, match->game.id, false);
    history_free(&judged.after);
    return result;
}

enum club_result club_move(struct club *club, struct match *match, int64_t player, struct move move,
                           bool claim)
{
    return club_move_at(club, match, player, move, claim, club_instant(club).ms);
}

static enum club_result act_for(struct act *act, int64_t team,
                                enum club_result (*body)(struct act *), const void *argument)
{
    struct act teams = *act;
    enum club_result result;

    teams.player = team;
    teams.argument = argument;
    result = body(&teams);
    act->game = teams.game;
    return result;
}

struct judged_move *judged_move_new(const struct match *match, struct move move)
{
    struct judged_move *judged = memory_new(1, sizeof *judged);

    *judged = judge_move(match, move, false);
    return judged;
}

void judged_move_free(struct judged_move *judged)
{
    if (judged)
        history_free(&judged->after);
    free(judged);
}

enum club_result act_move_for(struct act *act, int64_t team, const struct judged_move *judged)
{
    return act_for(act, team, make_move, judged);
}

static enum club_result resign(struct act *act)
{
    enum club_result result = act_check_playing(&act->game, act->player);
    enum side winner = side_other(game_side_of(&act->game, act->player));

    if (result == CLUB_OK)
        act_finish(act, (struct ending){game_win_for(winner), REASON_RESIGNATION});
    return result;
}

enum club_result club_resign(struct club *club, struct match *match, int64_t player)
{
    return act_run(club, match, player, resign, NULL);
}

static enum club_result claim_draw(struct act *act)
{
    const struct ending *ending = act->argument;
    enum club_result result = check_unchanged(act);

    if (result != CLUB_OK)
        return result;
    if (ending->result == RESULT_NONE)
        return CLUB_NO_CLAIM;
    act_finish(act, *ending);
    return CLUB_OK;
}

enum club_result club_claim(struct club *club, struct match *match, int64_t player)
{
    struct ending ending = arbiter_claim(&match->history);

    return act_run(club, match, player, claim_draw, &ending);
}

static enum club_result draw(struct act *act)
{
    enum club_result result = check_unchanged(act);

    if (result != CLUB_OK)
        return result;
    /* Or a player who means to offer could end the game. */
    if (act->game.draw_offer != act->seen->game.draw_offer)
        return CLUB_STALE;
    if (act->game.draw_offer == act->player)
        return CLUB_ALREADY_ASKED;
    if (act->game.draw_offer) {
        act_finish(act, (struct ending){RESULT_DRAW, REASON_AGREEMENT});
    } else {
        act->game.draw_offer = act->player;
        act_telegram(act, act_if_away(act, opponent_of(act)), "%s offers a draw.",
                     act_player_name(act));
    }
    return CLUB_OK;
}

enum club_result club_draw(struct club *club, struct match *match, int64_t player)
{
    return act_run(club, match, player, draw, NULL);
}

enum club_result act_draw_for(struct act *act, int64_t team)
{
    return act_for(act, team, draw, NULL);
}

static void undo_moves(struct act *act, int plies)
{
    int kept = act->game.ply - plies;

    store_cut_moves(act->club->store, act->game.id, kept);
    act_begin_turn(act, history_position(&act->seen->history, kept), kept);
    act_drop_conditions(act, "with the take-back");
    act->game.takebacks++;
    act->game.draw_offer = 0;
    act_telegram(act, act_if_away(act, opponent_of(act)),
                 "%s allowed the take-back. It is your move.", act_player_name(act));
}

enum club_result club_may_take_back(const struct match *match, int64_t player, int *plies)
{
    const struct game *game = &match->game;
    enum club_result result = act_check_playing(game, player);
    int64_t asker = game->takeback_request ? game->takeback_request : player;

    *plies = arbiter_takeback_plies(&match->history, game_side_of(game, asker));
    if (result != CLUB_OK)
        return result;
    if (!match->section.takebacks)
        return CLUB_NO_TAKEBACKS;
    if (game->takeback_request == player)
        return CLUB_ALREADY_ASKED;
    return *plies > 0 ? CLUB_OK : CLUB_NOTHING_TO_UNDO;
}

static enum club_result takeback(struct act *act)
{
    enum club_result result = check_unchanged(act);
    int plies = 0;

    /* Or a player who means to ask could grant a request that has only just come. */
    if (result == CLUB_OK && act->game.takeback_request != act->seen->game.takeback_request)
        result = CLUB_STALE;
    if (result == CLUB_OK)
        result = club_may_take_back(act->seen, act->player, &plies);
    if (result != CLUB_OK)
        return result;
    if (act->game.takeback_request) {
        undo_moves(act, plies);
    } else {
        act->game.takeback_request = act->player;
        act_telegram(act, act_if_away(act, opponent_of(act)), "%s asks to take back %s.",
                     act_player_name(act), history_san(&act->seen->history, act->game.ply - plies));
    }
    return CLUB_OK;
}

enum club_result club_takeback(struct club *club, struct match *match, int64_t player)
{
    return act_run(club, match, player, takeback, NULL);
}

static enum club_result decline(struct act *act)
{
    enum game_call call = game_call_for(&act->game, act->player);
    const char *what = "the draw";

    if (!game_has_player(&act->game, act->player))
        return CLUB_NOT_YOUR_GAME;
    if (call == CALL_NONE || call == CALL_MOVE)
        return CLUB_NO_OFFER;
    if (call != game_call_for(&act->seen->game, act->player))
        return CLUB_STALE;
    if (call == CALL_CHALLENGE) {
        what = "your challenge";
        act_cancel(act);
    } else if (call == CALL_TAKEBACK) {
        what = "the take-back";
        act->game.takeback_request = 0;
    } else {
        act->game.draw_offer = 0;
    }
    act_telegram(act, act_if_away(act, opponent_of(act)), "%s declined %s.", act_player_name(act),
                 what);
    return CLUB_OK;
}

enum club_result club_decline(struct club *club, struct match *match, int64_t player)
{
    return act_run(club, match, player, decline, NULL);
}
