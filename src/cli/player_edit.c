/* `zchess player add`, `rename`, `ban`, `unban` and `unbind`. */
#include "input.h"
#include "output.h"
#include "run.h"
#include "zchess/club/roster.h"
#include "zchess/rules/rating.h"

enum status run_player_add(struct call *call)
{
    struct section section;
    struct player player;
    int rating = RATING_START;
    enum status status = input_number("--rating", call->option[OPTION_RATING], RATING_FLOOR,
                                      RATING_CEILING, &rating, &call->fault);

    if (status == STATUS_OK)
        status = call_section(call, &section);
    if (status == STATUS_OK)
        status = call_check(call, club_add_player(call->club, call->words[0], &section, rating));
    if (status == STATUS_OK)
        status = call_find_player(call, call->words[0], &player);
    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON],
                      json_pack("{s:s, s:i, s:s}", "name", player.name, "rating", rating,
                                "rating_list", section.rating_list),
                      "Added %s to the %s list, rated %d.", player.name, section.rating_list,
                      rating);
    return status;
}

enum status run_player_rename(struct call *call)
{
    struct player before;
    struct player after;
    enum status status = call_find_player(call, call->words[0], &before);

    if (status == STATUS_OK)
        status = call_check(call, club_rename_player(call->club, before.id, call->words[1]));
    if (status == STATUS_OK)
        status = call_check(call, club_get_player(call->club, before.id, &after));
    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON], json_pack("{s:s}", "name", after.name),
                      "Renamed %s to %s.", before.name, after.name);
    if (status == STATUS_OK && club_is_sysop(call->club, before.name) &&
        !club_is_sysop(call->club, after.name))
        output_message(
            "the sysop setting still has the old name; `zchess config set sysop` changes it");
    return status;
}

static enum status set_ban(struct call *call, bool banned)
{
    struct player player;
    enum status status = call_find_player(call, call->words[0], &player);

    if (status == STATUS_OK)
        status = call_check(call, club_ban_player(call->club, player.id, banned));
    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON],
                      json_pack("{s:s, s:b}", "name", player.name, "banned", banned), "%s is %s.",
                      player.name, banned ? "banned" : "not banned");
    return status;
}

enum status run_player_ban(struct call *call)
{
    return set_ban(call, true);
}

enum status run_player_unban(struct call *call)
{
    return set_ban(call, false);
}

static enum status unbind_all(struct call *call)
{
    int64_t count;
    enum status status = call_check(call, club_unbind_all(call->club, &count));

    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON], json_pack("{s:I}", "players", (json_int_t)count),
                      "Untied %lld player%s from BBS user numbers.", (long long)count,
                      text_plural(count));
    return status;
}

enum status run_player_unbind(struct call *call)
{
    struct player player;
    enum status status;

    if (call->option[OPTION_ALL])
        return unbind_all(call);
    status = call_find_player(call, call->words[0], &player);
    if (status == STATUS_OK)
        status = call_check(call, club_unbind_player(call->club, player.id));
    if (status != STATUS_OK)
        return status;
    if (player.host_user[0])
        output_result(call->option[OPTION_JSON], json_pack("{s:i}", "players", 1),
                      "Untied %s from BBS user number %s.", player.name, player.host_user);
    else
        output_result(call->option[OPTION_JSON], json_pack("{s:i}", "players", 0),
                      "%s was tied to no BBS user number.", player.name);
    return STATUS_OK;
}
