#include "chain.h"

#include "zchess/base/memory.h"
#include "zchess/store/conditions.h"
#include "zchess/store/games.h"

#include <stdlib.h>
#include <string.h>

struct chain {
    struct game from; /* before the move that sets it off */
    struct conditions found[SIDE_COUNT];
    struct conditions left[SIDE_COUNT];
    struct history after; /* the last reply */
    struct ending ending;
};

/* False if there are none. */
static bool read_lines(struct club *club, const struct game *game,
                       struct conditions out[SIDE_COUNT])
{
    if (game_is_timed(game))
        return false;
    for (enum side side = WHITE; side <= BLACK; side++)
        store_get_conditions(club->store, game, side, &out[side]);
    return out[WHITE].count + out[BLACK].count > 0;
}

static struct chain *plan(struct club *club, const struct game *from, const struct history *after,
                          bool draw_claims)
{
    struct conditions found[SIDE_COUNT];
    struct chain *chain;

    if (!read_lines(club, from, found))
        return NULL;
    chain = memory_new(1, sizeof *chain);
    chain->from = *from;
    memcpy(chain->found, found, sizeof found);
    memcpy(chain->left, found, sizeof found);
    history_copy(&chain->after, after);
    chain->ending = conditions_answer(chain->left, &chain->after, draw_claims);
    return chain;
}

struct chain *chain_plan(struct club *club, const struct match *match, const struct history *after)
{
    return plan(club, &match->game, after, match->section.draw_claims);
}

void chain_free(struct chain *chain)
{
    if (chain)
        history_free(&chain->after);
    free(chain);
}

bool act_chain_holds(const struct act *act, const struct chain *chain)
{
    struct conditions now[SIDE_COUNT];

    if (!read_lines(act->club, chain ? &chain->from : &act->game, now))
        return !chain;
    return chain && memcmp(now, chain->found, sizeof now) == 0;
}

/* Whether the game has left every line that the side had, and not just come to the end of one. */
static bool has_lapsed(const struct chain *chain, enum side side, const struct condition *played)
{
    const struct conditions *found = &chain->found[side];

    return found->count > 0 && !conditions_hold(found, played) && chain->left[side].count == 0;
}

static void tell_owner(struct act *act, const struct chain *chain, enum side side)
{
    const struct position *from = history_position(&chain->after, chain->from.ply);
    bool first = from->turn == side;
    int64_t owner = act->game.seat[side].player;
    struct condition played;
    struct buf moves = {0};
    struct fault fault;

    if (condition_take(&chain->after, chain->from.ply, &played, &fault) != STATUS_OK)
        return;
    condition_add_text(&moves, from, &played);
    if (played.plies > 1 + first)
        act_telegram(act, owner, "Your conditional moves were followed: %s.", moves.data);
    else if (has_lapsed(chain, side, &played))
        act_telegram(act, owner, "Your conditional moves lapsed at %s.", moves.data);
    else if (!first && chain->found[side].count > 0)
        act_telegram(act, owner, "No reply was played to %s, as you may claim a draw.", moves.data);
    buf_free(&moves);
}

static void store_replies(struct act *act, const struct history *after)
{
    struct history played;

    history_copy(&played, after);
    while (played.plies > act->game.ply)
        history_pop(&played);
    while (played.plies < after->plies) {
        history_push(&played, history_move(after, played.plies));
        store_add_move(act->club->store, act->game.id, &played, act->now);
        act_begin_turn(act, history_now(&played), played.plies);
    }
    history_free(&played);
}

void act_play_chain(struct act *act, const struct chain *chain)
{
    if (!chain)
        return;
    store_replies(act, &chain->after);
    for (enum side side = WHITE; side <= BLACK; side++) {
        store_put_conditions(act->club->store, &act->game, side, &chain->left[side]);
        tell_owner(act, chain, side);
    }
    if (chain->ending.result != RESULT_NONE)
        act_finish(act, chain->ending);
}

static enum club_result answer(struct act *act)
{
    if (game_moved_on(&act->game, &act->seen->game) || !act_chain_holds(act, act->argument))
        return CLUB_STALE;
    act_play_chain(act, act->argument);
    return CLUB_OK;
}

void chain_answer_arrival(struct club *club, int64_t game)
{
    struct match match = {0};
    struct chain *chain = NULL;

    if (club_load_match(club, game, &match) == CLUB_OK && match.game.status == GAME_ACTIVE &&
        match.game.ply > 0) {
        struct game from = match.game;

        fen_write(history_position(&match.history, --from.ply), from.fen);
        chain = plan(club, &from, &match.history, match.section.draw_claims);
    }
    if (chain)
        act_run(club, &match, match.game.awaited, answer, chain);
    chain_free(chain);
    match_free(&match);
}

void act_drop_conditions(struct act *act, const char *cause)
{
    for (enum side side = WHITE; side <= BLACK; side++) {
        if (store_drop_conditions(act->club->store, act->game.id, side) && cause)
            act_telegram(act, act->game.seat[side].player, "Your conditional moves lapsed %s.",
                         cause);
    }
}
