/* The end of a game: its record, its ratings and its telegrams, all in the act's transaction. */
#include "internal.h"

static void close_game(struct act *act, enum game_status status)
{
    act->game.status = status;
    act->game.ended_at = act->game.ended_at ? act->game.ended_at : act->now;
    act->game.awaited = 0;
    act->game.draw_offer = 0;
    act->game.takeback_request = 0;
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

void act_finish(struct act *act, struct ending ending)
{
    close_game(act, GAME_FINISHED);
    act->game.ending = ending;
    act_rate(act);
    announce(act, "");
}

void act_cancel(struct act *act)
{
    close_game(act, GAME_CANCELLED);
}

void act_correct(struct act *act, struct ending ending)
{
    close_game(act, ending.result == RESULT_NONE ? GAME_CANCELLED : GAME_FINISHED);
    act->game.ending = ending;
    act_rate(act);
    announce(act, "The result was corrected. ");
}
