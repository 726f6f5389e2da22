/* Making a shared game's row what its events amount to, and telling the players what changed. */
#include "sharing.h"

#include "chain.h"
#include "notice.h"
#include "records.h"
#include "waking.h"
#include "zchess/base/clock.h"
#include "zchess/rules/rating.h"
#include "zchess/store/nightly.h"

#include <string.h>

bool sitting_load(struct sitting *sitting, const char *offer)
{
    const struct league *league = sitting->league;
    struct position start;

    sitting_free(sitting);
    sitting->answers = store_topic_events(league->club->store, league->id, offer);
    sitting->pairing.offer = league_events_find(&sitting->answers, offer);
    if (!sitting->pairing.offer)
        return false;
    sitting->gone = league_offer_is_gone(sitting->pairing.offer, &sitting->answers);
    return league_offer_start(sitting->pairing.offer, &start);
}

enum league_seating sitting_pick(struct sitting *sitting, const char *join)
{
    struct league_pairing *pairing = &sitting->pairing;

    league_events_free(&pairing->events);
    pairing->join = league_events_find(&sitting->answers, join);
    if (!pairing->join || pairing->join->verb != VERB_JOIN)
        return SEATING_VOID;
    pairing->events = store_topic_events(sitting->league->club->store, sitting->league->id, join);
    return league_seating(pairing->offer, &sitting->answers, sitting->gone, pairing->join);
}

void sitting_free(struct sitting *sitting)
{
    league_events_free(&sitting->pairing.events);
    league_events_free(&sitting->answers);
}

void sitting_tie(const struct sitting *sitting, struct act *act)
{
    struct league_tie tie = {.game = act->game.id};

    text_copy(tie.offer, sizeof tie.offer, sitting->pairing.offer->id);
    text_copy(tie.pairing, sizeof tie.pairing, sitting->pairing.join->id);
    for (enum side side = WHITE; side <= BLACK; side++) {
        struct seat *seat = &act->game.seat[side];
        const struct record_edit edit = {(int)league_seat(&sitting->pairing, side)->rating,
                                         {RECORD_KEEP, RECORD_KEEP, RECORD_KEEP}};

        seat->rating = tie.rating[side] = edit.rating;
        if (league_is_remote(act->club, seat->player))
            records_set(act->club, act->game.rating_list, seat->player, edit, LEDGER_IMPORTED);
        roster_enlist(act->club, act->game.rating_list, seat->player, RATING_START);
    }
    store_put_tie(act->club->store, sitting->league->id, &tie);
}

/* The turn begins as the move arrives, so that nobody pays for its time on the way. */
static void mirror_moves(struct act *act, const struct history *wanted)
{
    struct store *store = act->club->store;
    struct history had;
    int same = 0;

    store_get_history(store, &act->game, &had);
    while (same < had.plies && same < wanted->plies &&
           strcmp(history_san(&had, same), history_san(wanted, same)) == 0)
        same++;
    /* Before the notice, since a turn that a conditional move answers calls on nobody. */
    if (same == had.plies && same < wanted->plies)
        club_after(act->club, chain_answer_arrival, act->game.id);
    if (same < had.plies || same < wanted->plies) {
        act_begin_turn(act, history_now(wanted), wanted->plies);
        act_notice_turn(act);
    }
    if (same < had.plies) {
        for (enum side side = WHITE; side <= BLACK; side++)
            act_telegram(act, act->game.seat[side].player, "%s was taken back.",
                         history_san(&had, same));
        store_cut_moves(store, act->game.id, same);
        act_drop_conditions(act, "with the take-back");
        act->game.takebacks++;
    }
    while (had.plies > same)
        history_pop(&had);
    while (had.plies < wanted->plies) {
        history_push(&had, history_move(wanted, had.plies));
        store_add_move(store, act->game.id, &had, act->now);
    }
    history_free(&had);
}

static void reopen(struct act *act, const struct history *history)
{
    act->game.status = GAME_ACTIVE;
    act->game.ending = (struct ending){0};
    act->game.ended_at = 0;
    act_begin_turn(act, history_now(history), history->plies);
    store_drop_chore(act->club->store, CHORE_RATE, act->game.id);
    act_rate(act);
    act_wake_widely(act);
    act_tell_both(act, "Its ending did not stand, so play goes on.");
}

static void mirror_ending(struct act *act, const struct league_verdict *verdict)
{
    struct game *game = &act->game;

    if (verdict->status == GAME_ACTIVE) {
        if (game_has_ended(game))
            reopen(act, &verdict->history);
        return;
    }
    game->awaited = 0;
    if (!game_has_ended(game) && verdict->status == GAME_FINISHED) {
        act_finish(act, verdict->ending);
    } else if (!game_has_ended(game)) {
        act_cancel(act);
        for (enum side side = WHITE; side <= BLACK; side++)
            act_telegram(act, game->seat[side].player, "The board %s cancelled it, unrated.",
                         verdict->ruling->board);
    } else if (game->ending.result != verdict->ending.result ||
               game->ending.reason != verdict->ending.reason) {
        act_correct(act, verdict->ending);
    }
}

static void mirror_offer(struct act *act, const struct league_event *offer, int64_t *asker,
                         enum game_call call)
{
    const struct seat *seat = offer ? &act->game.seat[offer->side] : &(struct seat){0};

    if (offer && *asker != seat->player)
        act_telegram(act, game_opponent(&act->game, seat->player)->player, "%s %s.", seat->name,
                     club_call_words(call));
    *asker = seat->player;
}

static void note_news(const struct sitting *sitting, struct act *act, const char *tip,
                      const struct league_event *event)
{
    const struct league_pairing *pairing = &sitting->pairing;
    char span[TIME_BYTES];

    if (event->verb == VERB_DECLINE && league_speaks_for_side(pairing, event)) {
        const struct league_event *offer = league_events_find(&pairing->events, event->ref);

        act_telegram(act, act->game.seat[side_other((enum side)event->side)].player,
                     "%s declined the %s.", act->game.seat[event->side].name,
                     offer && offer->verb == VERB_UNDO ? "take-back" : "draw");
    } else if (event->verb == VERB_EXTEND && league_is_party(pairing, event->board) &&
               strcmp(event->ref, tip) == 0) {
        act->game.extra_seconds += event->count;
        for (enum side side = WHITE; side <= BLACK; side++)
            act_telegram(act, act->game.seat[side].player, "The board %s added %s for this move.",
                         event->board, clock_format_span(event->count, span));
    }
}

void sitting_mirror(const struct sitting *sitting, struct act *act)
{
    const struct league_events *events = &sitting->pairing.events;
    struct league_verdict verdict;

    league_judge(&sitting->pairing, &verdict);
    mirror_moves(act, &verdict.history);
    mirror_ending(act, &verdict);
    mirror_offer(act, verdict.draw_offer, &act->game.draw_offer, CALL_DRAW_OFFER);
    mirror_offer(act, verdict.takeback_request, &act->game.takeback_request, CALL_TAKEBACK);
    for (size_t i = 0; verdict.status == GAME_ACTIVE && i < events->count; i++) {
        if (events->rows[i].number > sitting->known)
            note_news(sitting, act, verdict.tip, &events->rows[i]);
    }
    history_free(&verdict.history);
}
