/* The commands for notices. */
#include "command.h"

#include "output.h"
#include "zchess/club/notices.h"

/* Sets a preference first, unless `value` is NULL. */
static enum status report(struct call *call, enum preference kind, const char *value)
{
    struct preferences wishes;
    const char *address = wishes.value[PREFER_ADDRESS];
    struct player player;
    enum notice_reach reach;
    enum status status = call_find_player(call, call->words[0], &player);

    if (status == STATUS_OK && value)
        status = call_check(call, club_prefer(call->club, player.id, kind, value));
    if (status == STATUS_OK)
        status = call_check(call, club_preferences(call->club, player.id, &wishes));
    if (status != STATUS_OK)
        return status;
    reach = club_notice_reach(call->club, &wishes);
    output_result(call->option[OPTION_JSON],
                  json_pack("{s:s, s:o, s:b, s:b}", "name", player.name, "address",
                            output_text_or_null(address), "wanted",
                            !*wishes.value[PREFER_NO_NOTICES], "sent", reach == NOTICES_SENT),
                  "%s, %s. %s", player.name, *address ? address : "no address",
                  club_notice_words(reach));
    return STATUS_OK;
}

static enum status run_show(struct call *call)
{
    return report(call, PREFER_ADDRESS, NULL);
}

static enum status run_address(struct call *call)
{
    return report(call, PREFER_ADDRESS, call->words[1]);
}

static enum status run_on(struct call *call)
{
    return report(call, PREFER_NO_NOTICES, "");
}

static enum status run_off(struct call *call)
{
    return report(call, PREFER_NO_NOTICES, "1");
}

static enum status run_test(struct call *call)
{
    struct player player;
    enum status status = call_find_player(call, call->words[0], &player);

    if (status == STATUS_OK)
        status = call_check(call, club_try_notice(call->club, &player));
    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON], json_pack("{s:s}", "name", player.name),
                      "notify_command took a test notice for %s.", player.name);
    return status;
}

const struct command commands_notices[] = {
    {"notices", .summary = "Tell players by mail or push that a game waits",
     .details = "The notify_command setting names the program that sends them.",
     .example = "zchess notices address Ada ada@example.org"},
    {"notices show", run_show, NEEDS_CLUB, "NAME", OPT(JSON),
     .summary = "Show a player's address, and whether notices are sent",
     .example = "zchess notices show Ada"},
    {"notices address", run_address, NEEDS_CLUB, "NAME ADDRESS", OPT(JSON),
     .summary = "Set where a player's notices go",
     .details = "An address starts with a letter or digit, and has only those and @ . _ + -. An "
                "empty one removes it.",
     .example = "zchess notices address Ada ada@example.org"},
    {"notices off", run_off, NEEDS_CLUB, "NAME", OPT(JSON), .summary = "Stop a player's notices",
     .example = "zchess notices off Ada"},
    {"notices on", run_on, NEEDS_CLUB, "NAME", OPT(JSON), .summary = "Start them again",
     .example = "zchess notices on Ada"},
    {"notices test", run_test, NEEDS_CLUB, "NAME", OPT(JSON),
     .summary = "Send a player a test notice, and wait for the outcome",
     .example = "zchess notices test Ada"},
    {.name = NULL},
};
