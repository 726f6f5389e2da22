/* `zchess player leave`. */
#include "input.h"
#include "output.h"
#include "postal.h"
#include "zchess/club/leave.h"

#include <string.h>

static enum status change(struct call *call, int64_t player, const char *word)
{
    int days = 0;

    if (strcasecmp(word, "end") == 0)
        return call_check(call, club_end_leave(call->club, player));
    if (input_number("DAYS", word, 1, LEAVE_MOST_DAYS, &days, &call->fault) != STATUS_OK)
        return STATUS_REFUSED;
    return call_check(call, club_take_leave(call->club, player, days));
}

static enum status print(struct call *call, const struct player *player, const struct leave *leave)
{
    struct buf text = {0};
    enum status status;

    leave_add_state(&text, player->name, leave);
    status = call_check(call, club_add_unpaused(call->club, player->id, &text));
    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON],
                      json_pack("{s:s, s:o, s:i, s:i, s:i}", "name", player->name, "until",
                                output_time_or_null(leave->until), "year", leave->year, "days_left",
                                leave->left_days, "allowance", leave->allowance_days),
                      "%s", text.data);
    buf_free(&text);
    return status;
}

enum status run_player_leave(struct call *call)
{
    struct player player;
    struct leave leave;
    enum status status = call_find_player(call, call->words[0], &player);

    if (status == STATUS_OK && call->count > 1)
        status = change(call, player.id, call->words[1]);
    if (status == STATUS_OK)
        status = call_check(call, club_get_leave(call->club, player.id, &leave));
    if (status == STATUS_OK)
        status = print(call, &player, &leave);
    return status;
}
