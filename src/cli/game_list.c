/* `zchess game list`. */
#include "game_list.h"

#include "game_report.h"
#include "game_walk.h"
#include "output.h"
#include "run.h"
#include "zchess/base/value.h"
#include "zchess/club/clocks.h"

enum {
    NAME_CELLS = 16, /* a longer name pushes the rest of its row along */
};

static void print_row(const char *id, const char *section, const char *white, const char *black,
                      const char *plies, const char *state)
{
    output_line("%5s  %-7s  %-*s  %-*s  %5s  %s", id, section, output_pad(white, NAME_CELLS), white,
                output_pad(black, NAME_CELLS), black, plies, state);
}

static const char *seat_name(const struct game *game, enum side side)
{
    return game->seat[side].player ? game->seat[side].name : "-";
}

static void add_brief_state(struct buf *out, const struct game *game)
{
    if (game->status == GAME_ACTIVE)
        buf_printf(out, "%s to move", side_name(game_side_of(game, game->awaited)));
    else if (game->status == GAME_FINISHED && game->imported)
        buf_printf(out, "%s imported", game_result_name(game->ending.result));
    else if (game->status == GAME_FINISHED)
        buf_printf(out, "%s %s", game_result_name(game->ending.result),
                   game_reason_name(game->ending.reason));
    else
        buf_add_text(out, game_is_challenge(game) ? "challenge" : game_status_name(game->status));
}

static void print_game(size_t index, const struct game *game)
{
    struct buf state = {0};
    char id[24];
    char plies[24];

    if (index == 0)
        print_row("Game", "Section", "White", "Black", "Plies", "State");
    add_brief_state(&state, game);
    print_row(text_format(id, sizeof id, "%lld", (long long)game->id), game->section,
              seat_name(game, WHITE), seat_name(game, BLACK),
              text_format(plies, sizeof plies, "%d", game->ply), buf_text(&state));
    buf_free(&state);
}

static enum status list_game(struct call *call, const struct game *game, size_t index)
{
    bool json = call->option[OPTION_JSON];

    if (json || clocks_have_run_out(game, club_instant(call->club))) {
        enum club_result result = club_open_match(call->club, game->id, &call->match);

        if (result != CLUB_OK)
            return call_check(call, result);
        game = &call->match.game;
    }
    if (json)
        output_json_item(index, game_report_json(call));
    else
        print_game(index, game);
    return STATUS_OK;
}

static enum status end_list(struct call *call, enum status status, size_t listed, bool narrowed)
{
    if (status == STATUS_OK && call->option[OPTION_JSON])
        output_json_end(listed);
    else if (status == STATUS_OK && listed == 0)
        output_message("there are no %sgames", narrowed ? "such " : "");
    return status;
}

enum status run_game_list(struct call *call)
{
    const char *names[GAME_CANCELLED + 2] = {0};
    const char *asked = call->option[OPTION_STATUS];
    enum status status;
    size_t listed;
    int only = 0;

    for (enum game_status each = GAME_OPEN; each <= GAME_CANCELLED; each++)
        names[each] = game_status_name(each);
    if (asked && value_choice("--status", asked, names, &only, &call->fault) != STATUS_OK)
        return STATUS_REFUSED;
    status = game_walk(call, asked ? GAME_STATUS_BIT(only) : 0, list_game, &listed);
    return end_list(call, status, listed,
                    asked || call->option[OPTION_SECTION] || call->option[OPTION_PLAYER]);
}

enum status game_list_print(struct call *call, const struct ids *games)
{
    enum status status = STATUS_OK;

    for (size_t i = 0; status == STATUS_OK && i < games->count && !output_failed(); i++) {
        status = call_check(call, club_load_match(call->club, games->id[i], &call->match));
        if (status == STATUS_OK)
            status = list_game(call, &call->match.game, i);
    }
    return end_list(call, status, games->count, true);
}
