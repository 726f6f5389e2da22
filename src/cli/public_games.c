/* `zchess public games` and `public game`. */
#include "public.h"

#include "game_report.h"
#include "input.h"
#include "output.h"
#include "zchess/chess/fen.h"
#include "zchess/club/openings.h"
#include "zchess/club/roster.h"

#include <stdlib.h>

enum {
    PAGE_GAMES = 24,
    MOST_PAGES = 1000000,
};

/* Whether --player finds that seat's games. A team's name, for one, is not a player's. */
static bool can_be_found(struct club *club, const struct seat *seat)
{
    struct player player;

    return club_find_player(club, seat->name, &player) == CLUB_OK && player.id == seat->player;
}

static json_t *seat_json(struct club *club, const struct game *game, enum side side)
{
    const struct seat *seat = &game->seat[side];

    return json_pack("{s:o, s:b, s:o, s:o}", "name", output_text_or_null(seat->name), "is_player",
                     can_be_found(club, seat), "rating",
                     seat->rating ? json_integer(seat->rating) : json_null(), "rating_after",
                     seat->rating_after ? json_integer(seat->rating_after) : json_null());
}

static json_t *summary_json(struct club *club, const struct game *game)
{
    struct buf state = {0};

    game_report_add_state(&state, game);
    return json_pack("{s:I, s:s, s:o, s:o, s:s, s:i, s:s, s:s, s:o}", "id", (json_int_t)game->id,
                     "section", game->section, "white", seat_json(club, game, WHITE), "black",
                     seat_json(club, game, BLACK), "fen", game->fen, "plies", game->ply, "status",
                     game_status_name(game->status), "result",
                     game_result_name(game->ending.result), "state", public_take_text(&state));
}

static enum status read_filter(struct call *call, const struct public_sections *sections,
                               struct game_filter *filter, struct player *player)
{
    const struct section *section = NULL;
    int page = 1;
    enum status status = input_number("the page", call->count > 0 ? call->words[0] : NULL, 1,
                                      MOST_PAGES, &page, &call->fault);

    if (status == STATUS_OK && call->option[OPTION_SECTION])
        status = public_need_section(call, sections, call->option[OPTION_SECTION], &section);
    if (status == STATUS_OK && call->option[OPTION_PLAYER])
        status = call_find_player(call, call->option[OPTION_PLAYER], player);
    *filter = (struct game_filter){
        .section = section ? section->name : NULL,
        .player = player->id,
        .statuses = GAME_STATUS_BIT(GAME_ACTIVE) | GAME_STATUS_BIT(GAME_FINISHED),
        .with_ratings = true,
        .order = ORDER_LATEST,
        .offset = (int64_t)(page - 1) * PAGE_GAMES,
        .limit = PAGE_GAMES + 1,
    };
    return status;
}

static enum status fill_games(struct call *call, const struct public_sections *sections,
                              json_t *document)
{
    struct game_filter filter;
    struct player player = {0};
    struct games games = {0};
    json_t *list = json_array();
    enum status status = read_filter(call, sections, &filter, &player);

    if (status == STATUS_OK)
        status = call_check(call, public_games(call->club, sections, &filter, &games));
    for (size_t i = 0; i < games.count && i < PAGE_GAMES; i++)
        json_array_append_new(list, summary_json(call->club, &games.rows[i]));
    json_object_update_new(document,
                           json_pack("{s:s?, s:o, s:i, s:b, s:o}", "section", filter.section,
                                     "player", output_text_or_null(player.name), "page",
                                     (int)(filter.offset / PAGE_GAMES + 1), "more",
                                     games.count > PAGE_GAMES, "games", list));
    free(games.rows);
    return status;
}

enum status run_public_games(struct call *call)
{
    return public_print(call, fill_games);
}

static json_t *position_json(const struct history *history, int ply)
{
    const struct position *pos = history_position(history, ply);
    struct move move = ply > 0 ? history_move(history, ply - 1) : (struct move){0};
    char fen[FEN_BYTES];

    return json_pack("{s:s, s:s?, s:s?, s:s?}", "fen", fen_write(pos, fen), "from",
                     ply > 0 ? square_name(move_from(move)) : NULL, "to",
                     ply > 0 ? square_name(move_landing(move)) : NULL, "check",
                     position_in_check(pos) ? square_name(position_king(pos, pos->turn)) : NULL);
}

static json_t *record_json(struct call *call)
{
    static const char *const keys[] = {"id",       "section", "white",  "black",  "fen",
                                       "moves",    "status",  "result", "reason", "white_ms",
                                       "black_ms", "clocks",  "group",  "round",  "start_fen",
                                       "chess960", NULL};

    return public_pick(game_report_json(call), keys);
}

static enum status fill_game(struct call *call, const struct public_sections *sections,
                             json_t *document)
{
    const struct match *match = &call->match;
    struct buf opening = {0};
    struct buf pgn = {0};
    json_t *positions;
    int64_t id;
    enum status status = input_game_id(call->words[0], &id, &call->fault);

    if (status == STATUS_OK)
        status = call_check(call, club_load_match(call->club, id, &call->match));
    if (status == STATUS_REFUSED ||
        (status == STATUS_OK && !public_section_find(sections, match->game.section)))
        return fault_set(&call->fault, STATUS_REFUSED, "there is no public game %s",
                         TEXT_START(call->words[0], 40));
    if (status != STATUS_OK)
        return status;
    positions = json_array();
    for (int ply = 0; ply <= match->history.plies; ply++)
        json_array_append_new(positions, position_json(&match->history, ply));
    opening_add_title(&opening, club_opening(call->club, &match->history, match->history.plies));
    public_add_pgn(call->club, match, &pgn);
    json_object_update_new(
        document, json_pack("{s:o, s:o, s:o, s:o, s:o}", "game", record_json(call), "summary",
                            summary_json(call->club, &match->game), "positions", positions,
                            "opening", public_take_text(&opening), "pgn", public_take_text(&pgn)));
    return STATUS_OK;
}

enum status run_public_game(struct call *call)
{
    return public_print(call, fill_game);
}
