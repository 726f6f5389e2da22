/* `zchess game adjudicate` and `extend`. */
#include "game_report.h"
#include "input.h"
#include "output.h"
#include "run.h"
#include "zchess/base/clock.h"
#include "zchess/club/play.h"

enum status run_game_adjudicate(struct call *call)
{
    static const enum game_result results[] = {RESULT_WHITE_WINS, RESULT_BLACK_WINS, RESULT_DRAW,
                                               RESULT_NONE};
    static const char *const words[] = {"1-0", "0-1", "1/2-1/2", "cancel", NULL};
    bool ended = game_has_ended(&call->match.game);
    int chosen = 0;
    enum status status = input_choice("the result", call->words[1], words, &chosen, &call->fault);

    if (status != STATUS_OK)
        return status;
    if (ended && call->match.game.place.stage == 0 && !call->option[OPTION_FORCE])
        return fault_set(&call->fault, STATUS_REFUSED,
                         "The game is over. Add --force to correct its result.");
    return game_report(call, club_adjudicate(call->club, &call->match, results[chosen]),
                       "The sysop %s it.", ended ? "corrected" : "ended");
}

static enum status extend_all(struct call *call, int days)
{
    int64_t count;
    enum status status = call_check(call, club_extend_all(call->club, days, &count));

    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON], json_pack("{s:I}", "games", (json_int_t)count),
                      "Added %d day%s to %lld game%s.", days, text_plural(days), (long long)count,
                      text_plural(count));
    return status;
}

static enum status extend_one(struct call *call, int days)
{
    enum status status = call_load_game(call, call->words[0]);
    char time[TIME_BYTES];
    enum club_result result;
    int64_t deadline;

    if (status != STATUS_OK)
        return status;
    result = club_extend(call->club, &call->match, days);
    deadline = game_report_deadline(call);
    return game_report(call, result, "Added %d day%s, %s%s.", days, text_plural(days),
                       deadline ? "until " : "though max_days sets no deadline",
                       deadline ? clock_format(deadline, CLOCK_STAMP, time) : "");
}

enum status run_game_extend(struct call *call)
{
    int days = 0;
    enum status status = input_number("DAYS", call->words[call->count - 1], 1, EXTEND_MOST_DAYS,
                                      &days, &call->fault);

    if (status != STATUS_OK)
        return status;
    return call->option[OPTION_ALL] ? extend_all(call, days) : extend_one(call, days);
}
