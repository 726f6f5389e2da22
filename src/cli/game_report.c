#include "game_report.h"

#include "diagram.h"
#include "output.h"
#include "zchess/club/clocks.h"
#include "zchess/rules/bank.h"

const char *game_report_name(const struct game *game, int64_t player)
{
    return game_has_player(game, player) ? game->seat[game_side_of(game, player)].name : NULL;
}

int64_t game_report_deadline(const struct call *call)
{
    return game_deadline(&call->match.game, call->home.config.max_days);
}

static void set_text(json_t *object, const char *key, const char *text)
{
    json_object_set_new(object, key, output_text_or_null(text));
}

static void set_count(json_t *object, const char *key, int count)
{
    json_object_set_new(object, key, count ? json_integer(count) : json_null());
}

static void set_clocks(json_t *object, const struct game *game, struct instant now)
{
    static const char *const keys[] = {[WHITE] = "white_ms", [BLACK] = "black_ms"};
    static const char *const states[] = {[CLOCKS_OFF] = "stopped",
                                         [CLOCKS_FIRST_MOVES] = "first moves",
                                         [CLOCKS_RUNNING] = "running",
                                         [CLOCKS_NOT_MET] = "waiting",
                                         [CLOCKS_ADJOURNED] = "adjourned"};
    bool timed = game_is_timed(game);

    for (enum side side = WHITE; side <= BLACK; side++)
        json_object_set_new(object, keys[side],
                            timed ? json_integer(clocks_left_ms(game, side, now)) : json_null());
    set_text(object, "clocks", timed ? states[clocks_state(game, now)] : NULL);
}

static json_t *bank_json(const struct game *game, int64_t now)
{
    if (!game_has_bank(game))
        return json_null();
    return json_pack("{s:i, s:i, s:i, s:I, s:I}", "days", game->bank.days, "moves",
                     game->bank.moves, "increment_days", game->bank.increment_days, "white_seconds",
                     (json_int_t)bank_left_seconds(game, WHITE, now), "black_seconds",
                     (json_int_t)bank_left_seconds(game, BLACK, now));
}

static void set_days(json_t *object, const struct call *call)
{
    const struct game *game = &call->match.game;
    int64_t now = club_now(call->club);

    json_object_set_new(object, "deadline", output_time_or_null(game_report_deadline(call)));
    json_object_set_new(object, "bank", bank_json(game, now));
    for (enum side side = WHITE; side <= BLACK; side++)
        json_object_set_new(object, side == WHITE ? "white_leave" : "black_leave",
                            output_time_or_null(game_leave_until(game, side, now)));
}

json_t *game_report_json(const struct call *call)
{
    const struct game *game = &call->match.game;
    json_t *object = json_pack("{s:I}", "id", (json_int_t)game->id);
    char fen[FEN_BYTES];

    set_text(object, "section", game->section);
    set_text(object, "white", game->seat[WHITE].name);
    set_text(object, "black", game->seat[BLACK].name);
    set_text(object, "fen", game->fen);
    json_object_set_new(object, "moves", diagram_moves_json(&call->match.history));
    set_text(object, "start_fen", fen_write(&call->match.history.start, fen));
    json_object_set_new(object, "chess960", json_boolean(game->chess960));
    set_text(object, "status", game_status_name(game->status));
    set_text(object, "result", game_result_name(game->ending.result));
    set_text(object, "reason", game_reason_name(game->ending.reason));
    set_clocks(object, game, club_instant(call->club));
    set_count(object, "group", game->place.group);
    set_count(object, "round", game->place.round);
    set_days(object, call);
    set_text(object, "draw_offer", game_report_name(game, game->draw_offer));
    set_text(object, "takeback_request", game_report_name(game, game->takeback_request));
    return object;
}

void game_report_add_state(struct buf *out, const struct game *game)
{
    const char *awaited = game_report_name(game, game->awaited);

    if (game_has_ended(game))
        club_add_ending(out, game);
    else if (!awaited && game->consultation)
        buf_add_text(out, "The teams are forming.");
    else if (!awaited)
        buf_add_text(out, "Open for anyone to join.");
    else
        buf_printf(out, game_is_challenge(game) ? "Waiting for %s to accept." : "%s to move.",
                   awaited);
}

void game_report_add_clocks(struct buf *out, const struct call *call)
{
    const struct game *game = &call->match.game;
    struct instant now = club_instant(call->club);
    char left[TIME_BYTES];

    for (enum side side = WHITE; side <= BLACK; side++)
        buf_printf(out, "%s %s%s", side_name(side),
                   clocks_format(clocks_left_ms(game, side, now), true, left),
                   side == WHITE ? ", " : "");
    buf_add_text(out, clocks_are_held(game, now) ? ", stopped until both players are ready." : ".");
}

enum status game_report(struct call *call, enum club_result result, const char *deed, ...)
{
    struct buf line = {0};
    va_list args;

    if (result != CLUB_OK)
        return call_check(call, result);
    if (call->option[OPTION_JSON]) {
        output_json(game_report_json(call));
        return STATUS_OK;
    }
    va_start(args, deed);
    buf_vprintf(&line, deed, args);
    va_end(args);
    buf_add_char(&line, ' ');
    game_report_add_state(&line, &call->match.game);
    if (game_is_timed(&call->match.game) && call->match.game.status == GAME_ACTIVE) {
        buf_add_char(&line, ' ');
        game_report_add_clocks(&line, call);
    }
    output_line("Game %lld: %s", (long long)call->match.game.id, buf_text(&line));
    buf_free(&line);
    return STATUS_OK;
}
