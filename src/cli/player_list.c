/* `zchess player list` and `find`. */
#include "output.h"
#include "player_commands.h"
#include "run.h"
#include "zchess/club/roster.h"

#include <stdlib.h>

json_t *player_standing_json(const struct standing *row)
{
    return json_pack("{s:s, s:i, s:i, s:i, s:i}", "name", row->name, "rating", row->rating, "wins",
                     row->score.wins, "losses", row->score.losses, "draws", row->score.draws);
}

static void print_standings_json(const struct standings *list)
{
    for (size_t i = 0; i < list->count; i++)
        output_json_item(i, player_standing_json(&list->rows[i]));
    output_json_end(list->count);
}

static void print_standings(const struct standings *list)
{
    output_line("Rank  Rating  Wins  Losses  Draws  Name");
    for (const struct standing *row = list->rows; row < list->rows + list->count; row++)
        output_line("%4d  %6d  %4d  %6d  %5d  %s", row->rank, row->rating, row->score.wins,
                    row->score.losses, row->score.draws, row->name);
}

enum status run_player_list(struct call *call)
{
    struct section section;
    struct standings list = {0};
    enum status status = call_section(call, &section);

    if (status == STATUS_OK)
        status = call_check(call, club_standings(call->club, &section, &list));
    if (status == STATUS_OK) {
        if (call->option[OPTION_JSON])
            print_standings_json(&list);
        else if (list.count > 0)
            print_standings(&list);
        else
            output_message("nobody is on the %s list yet", section.rating_list);
    }
    free(list.rows);
    return status;
}

static void print_names(const struct player_names *found, bool json)
{
    for (size_t i = 0; i < found->count; i++) {
        const struct player_name *row = &found->rows[i];

        if (json)
            output_json_item(i, json_pack("{s:s, s:b}", "name", row->name, "banned", row->banned));
        else
            output_line("%s%s", row->name, row->banned ? "  (banned)" : "");
    }
    if (json)
        output_json_end(found->count);
    else if (found->count == 0)
        output_message("no player's name matches");
}

enum status run_player_find(struct call *call)
{
    struct player_names found;
    enum status status = call_check(call, club_search_players(call->club, call->words[0], &found));

    if (status == STATUS_OK)
        print_names(&found, call->option[OPTION_JSON] != NULL);
    player_names_free(&found);
    return status;
}
