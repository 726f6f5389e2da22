/* `zchess player edit` and `delete`. */
#include "input.h"
#include "output.h"
#include "player_commands.h"
#include "zchess/base/memory.h"
#include "zchess/club/roster.h"
#include "zchess/rules/rating.h"

static enum status read_edit(struct call *call, struct record_edit *edit)
{
    const struct {
        enum option_id option;
        int least;
        int most;
        int *out;
    } figures[] = {
        {OPTION_RATING, RATING_FLOOR, RATING_CEILING, &edit->rating},
        {OPTION_WINS, 0, RECORD_MOST_GAMES, &edit->score.wins},
        {OPTION_LOSSES, 0, RECORD_MOST_GAMES, &edit->score.losses},
        {OPTION_DRAWS, 0, RECORD_MOST_GAMES, &edit->score.draws},
    };
    bool any = false;

    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        const char *text = call->option[figures[i].option];

        any |= text != NULL;
        *figures[i].out = RECORD_KEEP;
        if (input_number(option_table[figures[i].option].name, text, figures[i].least,
                         figures[i].most, figures[i].out, &call->fault) != STATUS_OK)
            return STATUS_REFUSED;
    }
    return any ? STATUS_OK
               : fault_set(&call->fault, STATUS_USAGE,
                           "player edit needs --rating, --wins, --losses or --draws");
}

enum status run_player_edit(struct call *call)
{
    struct record_edit edit;
    struct section section;
    struct player player;
    struct standing now;
    enum status status = read_edit(call, &edit);

    if (status == STATUS_OK)
        status = call_section(call, &section);
    if (status == STATUS_OK)
        status = call_find_player(call, call->words[0], &player);
    if (status == STATUS_OK)
        status = call_check(call, club_edit_record(call->club, player.id, &section, edit));
    if (status == STATUS_OK)
        status = call_check(call, club_standing(call->club, &section, &player, &now));
    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON], player_standing_json(&now),
                      "%s is rated %d on the %s list: won %d, lost %d, drawn %d.", now.name,
                      now.rating, section.rating_list, now.score.wins, now.score.losses,
                      now.score.draws);
    return status;
}

enum status run_player_delete(struct call *call)
{
    struct player player;
    int64_t games;
    enum status status = call_find_player(call, call->words[0], &player);

    if (status == STATUS_OK)
        status = call_check(call, club_delete_player(call->club, player.id, &games));
    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON],
                      json_pack("{s:s, s:I}", "name", player.name, "cancelled", (json_int_t)games),
                      "Deleted %s, and cancelled %lld unfinished game%s.", player.name,
                      (long long)games, text_plural(games));
    return status;
}
