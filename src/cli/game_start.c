/* `zchess game new`, `offer`, `rematch`, `join` and `withdraw`. */
#include "game_start.h"

#include "game_clocks.h"
#include "game_report.h"
#include "input.h"
#include "output.h"
#include "run.h"
#include "zchess/club/league.h"
#include "zchess/club/pairing.h"

enum status game_report_new(struct call *call, int64_t id)
{
    enum status status;

    if (!call->option[OPTION_JSON]) {
        output_line("%lld", (long long)id);
        return STATUS_OK;
    }
    status = call_check(call, club_load_match(call->club, id, &call->match));
    if (status == STATUS_OK)
        output_json(game_report_json(call));
    return status;
}

static enum status find_side(struct call *call, const struct section *section,
                             enum option_id option, struct player *out)
{
    return call_check(call, club_find_opponent(call->club, section, call->option[option], out));
}

enum status run_game_new(struct call *call)
{
    const char *fen = call->option[OPTION_FEN];
    struct section section;
    struct position start;
    struct player white;
    struct player black;
    int64_t id;
    enum status status = call_section(call, &section);

    if (status == STATUS_OK)
        status = find_side(call, &section, OPTION_WHITE, &white);
    if (status == STATUS_OK)
        status = find_side(call, &section, OPTION_BLACK, &black);
    if (status == STATUS_OK && fen)
        status = input_position(fen, section.variant == VARIANT_CHESS960, &start, &call->fault);
    if (status != STATUS_OK)
        return status;
    status = call_check(
        call, club_pair(call->club, &section, white.id, black.id, fen ? &start : NULL, &id));
    return status == STATUS_OK ? game_report_new(call, id) : status;
}

enum status game_colour_option(struct call *call, enum colour_choice *out)
{
    static const char *const colours[] = {
        [COLOUR_WHITE] = "white", [COLOUR_BLACK] = "black", [COLOUR_BY_LOT] = "random", NULL};
    int colour = COLOUR_BY_LOT;
    enum status status =
        input_choice("--colour", call->option[OPTION_COLOUR], colours, &colour, &call->fault);

    *out = (enum colour_choice)colour;
    return status;
}

enum status run_game_offer(struct call *call)
{
    struct section section;
    struct player opponent = {0};
    enum colour_choice colour;
    int64_t id;
    enum status status = game_colour_option(call, &colour);

    if (status == STATUS_OK)
        status = call_section(call, &section);
    if (status == STATUS_OK && call->option[OPTION_AGAINST])
        status = find_side(call, &section, OPTION_AGAINST, &opponent);
    if (status != STATUS_OK)
        return status;
    status = call_check(
        call, club_offer_game(call->club, call->actor.id, &section, opponent.id, colour, &id));
    return status == STATUS_OK ? game_report_new(call, id) : status;
}

enum status run_game_rematch(struct call *call)
{
    int64_t id;
    enum status status =
        call_check(call, club_rematch(call->club, &call->match, call->actor.id, &id));

    return status == STATUS_OK ? game_report_new(call, id) : status;
}

enum status run_game_join(struct call *call)
{
    enum club_result result = club_join(call->club, &call->match, call->actor.id);

    return game_report(call, result, "%s joined, and has %s.", call->actor.name,
                       side_name(game_side_of(&call->match.game, call->actor.id)));
}

enum status run_game_withdraw(struct call *call)
{
    return game_report(call, club_withdraw(call->club, &call->match, call->actor.id),
                       "%s withdrew it.", call->actor.name);
}
