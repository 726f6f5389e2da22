/* `zchess game move`, `claim`, `resign`, `draw`, `takeback`, `decline`, `abort` and `resume`. */
#include "diagram.h"
#include "game_clocks.h"
#include "game_report.h"
#include "input.h"
#include "run.h"
#include "zchess/chess/pgn.h"
#include "zchess/club/clocks.h"
#include "zchess/club/conditions.h"
#include "zchess/club/play.h"

enum status game_check_ply(struct call *call)
{
    int played = call->match.game.ply;
    int expected = played;
    enum status status =
        input_number("--ply", call->option[OPTION_PLY], 0, PGN_PLY_LIMIT, &expected, &call->fault);

    if (status == STATUS_OK && expected != played)
        return fault_set(&call->fault, STATUS_REFUSED, "The game is at ply %d, not %d.", played,
                         expected);
    return status;
}

static enum status play(struct call *call, bool claim)
{
    const struct position *pos = history_now(&call->match.history);
    struct buf played = {0};
    int ply = call->match.game.ply + 1;
    enum club_result result;
    struct move move;
    /* First, or a move out of turn would be blamed on its text. */
    enum status status = call_check(call, club_may_move(&call->match, call->actor.id));

    if (status == STATUS_OK)
        status = game_check_ply(call);
    if (status == STATUS_OK)
        status = input_move(pos, call->words[1], &move, &call->fault);
    if (status != STATUS_OK)
        return status;
    san_add_numbered(&played, pos, move);
    buf_add_char(&played, '.');
    result = club_move(call->club, &call->match, call->actor.id, move, claim);
    club_add_answers(&played, &call->match.history, ply);
    status = game_report(call, result, "%s played %s", call->actor.name, played.data);
    buf_free(&played);
    return status;
}

enum status run_game_move(struct call *call)
{
    return play(call, false);
}

enum status run_game_claim(struct call *call)
{
    if (call->count > 1)
        return play(call, true);
    return game_report(call, club_claim(call->club, &call->match, call->actor.id),
                       "%s claimed a draw.", call->actor.name);
}

enum status run_game_resign(struct call *call)
{
    return game_report(call, club_resign(call->club, &call->match, call->actor.id), "%s resigned.",
                       call->actor.name);
}

enum status run_game_draw(struct call *call)
{
    enum club_result result = club_draw(call->club, &call->match, call->actor.id);
    bool agreed = call->match.game.ending.reason == REASON_AGREEMENT;

    return game_report(call, result, "%s %s.", call->actor.name,
                       agreed ? "accepted the offer" : "offered a draw");
}

enum status run_game_takeback(struct call *call)
{
    bool asked = game_call_for(&call->match.game, call->actor.id) == CALL_TAKEBACK;

    return game_report(call, club_takeback(call->club, &call->match, call->actor.id), "%s %s.",
                       call->actor.name, asked ? "allowed the take-back" : "asked for a take-back");
}

enum status run_game_decline(struct call *call)
{
    enum game_call asked = game_call_for(&call->match.game, call->actor.id);
    const char *what = asked == CALL_CHALLENGE  ? "challenge"
                       : asked == CALL_TAKEBACK ? "take-back"
                                                : "draw";

    return game_report(call, club_decline(call->club, &call->match, call->actor.id),
                       "%s declined the %s.", call->actor.name, what);
}

enum status run_game_abort(struct call *call)
{
    return game_report(call, club_abort(call->club, &call->match, call->actor.id),
                       "%s called it off.", call->actor.name);
}

enum status run_game_resume(struct call *call)
{
    return game_report(call, club_resume(call->club, &call->match, call->actor.id), "%s is ready.",
                       call->actor.name);
}
