/* `zchess watch`: the console, or a snapshot of what it shows. */
#include "watch.h"

#include "game_report.h"
#include "output.h"
#include "zchess/base/clock.h"
#include "zchess/club/presence.h"
#include "zchess/club/roster.h"
#include "zchess/door/console.h"

#include <stdlib.h>
#include <unistd.h>

static json_t *number_or_null(int64_t number)
{
    return number ? json_integer(number) : json_null();
}

static json_t *caller_json(const struct presence *caller, const char *name)
{
    static const char *const doings[DOINGS] = {
        [DOING_MENUS] = "menus",       [DOING_LOBBY] = "lobby",       [DOING_PLAYING] = "playing",
        [DOING_WATCHING] = "watching", [DOING_STUDYING] = "studying",
    };
    char since[TIME_BYTES];

    return json_pack("{s:s, s:o, s:i, s:s, s:o, s:s}", "name", name, "node",
                     number_or_null(caller->node), "pid", caller->pid, "doing",
                     doings[caller->doing], "game", number_or_null(caller->game), "since",
                     clock_format(caller->since, CLOCK_ISO_8601, since));
}

static enum club_result add_callers(struct club *club, json_t *array)
{
    struct presences callers = club_callers(club);
    enum club_result result = CLUB_OK;
    struct player player;

    for (size_t i = 0; result != CLUB_FAULT && i < callers.count; i++) {
        result = club_get_player(club, callers.rows[i].player, &player);
        if (result == CLUB_OK)
            json_array_append_new(array, caller_json(&callers.rows[i], player.name));
    }
    free(callers.rows);
    return result == CLUB_FAULT ? result : CLUB_OK;
}

/* Frees the rows. A game whose section cannot be read is left out. */
static enum club_result add_games(struct call *call, enum club_result result, struct games games,
                                  json_t *array)
{
    for (size_t i = 0; result != CLUB_FAULT && i < games.count; i++) {
        result = club_load_match(call->club, games.rows[i].id, &call->match);
        if (result == CLUB_OK)
            json_array_append_new(array, game_report_json(call));
    }
    free(games.rows);
    return result == CLUB_FAULT ? result : CLUB_OK;
}

static enum status print_snapshot(struct call *call)
{
    const struct game_filter seeks = {.statuses = GAME_STATUS_BIT(GAME_OPEN), .timed = true};
    json_t *all = json_pack("{s:[], s:[], s:[]}", "callers", "seeks", "games");
    struct games games;
    enum club_result result;

    club_sweep(call->club, 0);
    result = add_callers(call->club, json_object_get(all, "callers"));
    if (result == CLUB_OK) {
        result = club_games(call->club, &seeks, &games);
        result = add_games(call, result, games, json_object_get(all, "seeks"));
    }
    if (result == CLUB_OK) {
        result = console_games(call->club, &games);
        result = add_games(call, result, games, json_object_get(all, "games"));
    }
    if (result == CLUB_OK)
        output_json(all);
    else
        json_decref(all);
    return call_check(call, result);
}

enum status run_watch(struct call *call)
{
    struct door_options options = {.home_path = call->home_path};
    enum status status = call_forbid_both(call, OPTION_JSON, OPTION_TERM);

    if (status != STATUS_OK)
        return status;
    if (call->option[OPTION_JSON])
        return print_snapshot(call);
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return fault_set(&call->fault, STATUS_USAGE,
                         "the console needs a terminal; for a script, use `zchess watch --json`");
    status = door_read_term(call, &options);
    return status == STATUS_OK ? console_run(call->club, &options, &call->fault) : status;
}
