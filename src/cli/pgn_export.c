/* `zchess pgn export`. */
#include "game_walk.h"
#include "output.h"
#include "run.h"
#include "zchess/club/export.h"
#include "zchess/club/talk.h"

static enum status print_match(struct call *call, size_t index)
{
    json_int_t id = call->match.game.id;
    struct remarks notes;
    struct buf text = {0};
    enum status status = call_check(call, club_notes(call->club, id, &notes));

    if (status == STATUS_OK) {
        club_add_pgn(call->club, &call->match, &notes, &text);
        if (call->option[OPTION_JSON])
            output_json_item(index, json_pack("{s:I, s:s}", "id", id, "pgn", text.data));
        else
            output_lines("", text.data);
    }
    buf_free(&text);
    remarks_free(&notes);
    return status;
}

static enum status print_game(struct call *call, const struct game *game, size_t index)
{
    enum status status = call_check(call, club_load_match(call->club, game->id, &call->match));

    return status == STATUS_OK ? print_match(call, index) : status;
}

static enum status print_one(struct call *call)
{
    enum status status = call_forbid_both(call, OPTION_GAME, OPTION_PLAYER);

    if (status == STATUS_OK)
        status = call_forbid_both(call, OPTION_GAME, OPTION_SECTION);
    if (status == STATUS_OK)
        status = call_load_game(call, call->option[OPTION_GAME]);
    return status == STATUS_OK ? print_match(call, 0) : status;
}

enum status run_pgn_export(struct call *call)
{
    const unsigned played = GAME_STATUS_BIT(GAME_ACTIVE) | GAME_STATUS_BIT(GAME_FINISHED);
    size_t count = 1;
    enum status status =
        call->option[OPTION_GAME] ? print_one(call) : game_walk(call, played, print_game, &count);

    if (status == STATUS_OK && call->option[OPTION_JSON])
        output_json_end(count);
    else if (status == STATUS_OK && count == 0)
        output_message("there are no games to export");
    return status;
}
