#include "call.h"

#include "input.h"
#include "zchess/base/clock.h"
#include "zchess/club/clocks.h"
#include "zchess/club/roster.h"

#include <stdlib.h>

enum status call_open(struct call *call, enum call_needs needs)
{
    const char *actor = call->option[OPTION_AS];
    enum status status = STATUS_OK;

    if (needs >= NEEDS_PATH)
        call->home_path = home_locate(call->option[OPTION_HOME]);
    if (needs >= NEEDS_HOME)
        status = home_load(&call->home, call->home_path, NULL, &call->fault);
    if (status == STATUS_OK && needs >= NEEDS_CLUB)
        status = club_open(&call->home, clock_now, &call->club, &call->fault);
    if (status == STATUS_OK && needs >= NEEDS_GAME)
        status = call_load_game(call, call->words[0]);
    if (status == STATUS_OK && needs >= NEEDS_CLUB && actor)
        status = call_find_player(call, actor, &call->actor);
    return status;
}

void call_close(struct call *call)
{
    match_free(&call->match);
    club_close(call->club);
    home_free(&call->home);
    free(call->home_path);
}

enum status call_check(struct call *call, enum club_result result)
{
    if (result == CLUB_OK)
        return STATUS_OK;
    return fault_set(&call->fault, club_status(result), "%s", club_explain(call->club, result));
}

enum status call_load_game(struct call *call, const char *id)
{
    int64_t number;
    enum status status = input_game_id(id, &number, &call->fault);

    if (status != STATUS_OK)
        return status;
    return call_check(call, club_open_match(call->club, number, &call->match));
}

enum status call_find_player(struct call *call, const char *name, struct player *out)
{
    return call_check(call, club_find_player(call->club, name, out));
}

enum status call_section(struct call *call, struct section *out)
{
    const char *name = call->option[OPTION_SECTION];

    return call_check(call, club_section(call->club, name ? name : SECTION_DEFAULT, out));
}

enum status call_forbid_both(struct call *call, enum option_id one, enum option_id other)
{
    if (call->option[one] && call->option[other])
        return fault_set(&call->fault, STATUS_USAGE, "%s and %s cannot be used together",
                         option_table[one].name, option_table[other].name);
    return STATUS_OK;
}
