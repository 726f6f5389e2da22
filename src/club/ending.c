/* The end of a game: its record, its ratings and its telegrams, all in the act's transaction. */
#include "chain.h"
#include "directing.h"
#include "waking.h"
#include "zchess/club/nightly.h"
#include "zchess/store/nightly.h"

static void close_game(struct act *act, enum game_status status)
{
    act->game.status = status;
    act->game.ended_at = act->game.ended_at ? act->game.ended_at : act->now;
    act->game.awaited = 0;
    act->game.draw_offer = 0;
    act->game.takeback_request = 0;
    store_drop_reminder(act->club->store, act->game.id);
    act_drop_conditions(act, NULL);
    act_wake_widely(act);
}

static void announce(struct act *act, const char *lead)
{
    struct buf how = {0};

    club_add_ending(&how, &act->game);
    for (enum side side = WHITE; side <= BLACK; side++) {
        const struct seat *seat = &act->game.seat[side];

        if (seat->rating_after)
            act_telegram(act, seat->player, "%s%s Your rating is %d (%+d).", lead, how.data,
                         roster_enlist(act->club, act->game.rating_list, seat->player, 0),
                         seat->rating_after - seat->rating);
        else
            act_telegram(act, seat->player, "%s%s", lead, how.data);
    }
    buf_free(&how);
}

/* A game that was rated is corrected at once, even where MAINT does the rating. */
static void rate_or_queue(struct act *act)
{
    if (act->club->home->config.rate_in_maint && !act->game.seat[WHITE].rating_after &&
        act->game.status == GAME_FINISHED && !act->game.unrated) {
        store_add_chore(act->club->store, CHORE_RATE, act->game.id);
    } else {
        store_drop_chore(act->club->store, CHORE_RATE, act->game.id);
        act_rate(act);
    }
}

/* False if the sysop wants no GAMES.PGN. */
static bool owe_pgn(struct act *act)
{
    if (act->club->home->config.save_pgn)
        store_add_chore(act->club->store, CHORE_SAVE_PGN, act->game.id);
    return act->club->home->config.save_pgn;
}

void act_finish(struct act *act, struct ending ending)
{
    close_game(act, GAME_FINISHED);
    act->game.ending = ending;
    act_tell_tourney(act);
    rate_or_queue(act);
    announce(act, "");
    if (owe_pgn(act))
        club_after(act->club, export_ended_game, act->game.id);
}

void act_cancel(struct act *act)
{
    close_game(act, GAME_CANCELLED);
    act_tell_tourney(act);
}

void act_correct(struct act *act, struct ending ending)
{
    /* It may have been finished and saved once before, which only MAINT's whole reading shows. */
    if (act->game.status == GAME_CANCELLED && ending.result != RESULT_NONE && !act->game.imported)
        owe_pgn(act);
    close_game(act, ending.result == RESULT_NONE ? GAME_CANCELLED : GAME_FINISHED);
    act->game.ending = ending;
    act_tell_tourney(act);
    rate_or_queue(act);
    announce(act, "The result was corrected. ");
}

static enum club_result rate_waiting(struct act *act)
{
    if (!store_drop_chore(act->club->store, CHORE_RATE, act->game.id))
        return CLUB_STALE;
    act_rate(act);
    announce(act, "Now rated. ");
    return CLUB_OK;
}

enum club_result club_rate_waiting(struct club *club, struct match *match)
{
    return act_run(club, match, 0, rate_waiting, NULL);
}
