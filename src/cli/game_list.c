/* `zchess game list`. */
#include "game_report.h"
#include "output.h"
#include "run.h"
#include "zchess/club/clocks.h"

#include <stdlib.h>

enum {
    PAGE_GAMES = 200,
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

static enum status print_page(struct call *call, const struct games *page, size_t *listed)
{
    for (size_t i = 0; i < page->count; i++) {
        enum club_result result;

        if (!call->option[OPTION_JSON]) {
            print_game((*listed)++, &page->rows[i]);
            continue;
        }
        result = club_load_match(call->club, page->rows[i].id, &call->match);
        if (result != CLUB_OK)
            return call_check(call, result);
        output_json_item((*listed)++, game_report_json(call));
    }
    return STATUS_OK;
}

/* A page at a time, so that memory stays small and a slow reader holds no transaction open. */
static enum status print_games(struct call *call, struct game_filter filter)
{
    enum status status = STATUS_OK;
    size_t listed = 0;
    bool more = true;

    filter.limit = PAGE_GAMES;
    while (status == STATUS_OK && more && !output_failed()) {
        struct games page;

        status = call_check(call, club_games(call->club, &filter, &page));
        if (status == STATUS_OK)
            status = print_page(call, &page, &listed);
        more = page.count == PAGE_GAMES;
        if (more)
            filter.after_id = page.rows[PAGE_GAMES - 1].id;
        free(page.rows);
    }
    if (status == STATUS_OK && call->option[OPTION_JSON])
        output_json_end(listed);
    else if (status == STATUS_OK && listed == 0)
        output_message("there are no %sgames", filter.section || filter.player ? "such " : "");
    return status;
}

enum status run_game_list(struct call *call)
{
    struct game_filter filter = {.order = ORDER_BY_ID};
    struct section section;
    struct player player = {0};
    enum status status = STATUS_OK;

    if (call->option[OPTION_SECTION]) {
        status = call_section(call, &section);
        filter.section = section.name;
    }
    if (status == STATUS_OK && call->option[OPTION_PLAYER])
        status = call_find_player(call, call->option[OPTION_PLAYER], &player);
    filter.player = player.id;
    if (status == STATUS_OK)
        status = call_check(call, club_settle_clocks(call->club, &filter, false, NULL));
    return status == STATUS_OK ? print_games(call, filter) : status;
}
