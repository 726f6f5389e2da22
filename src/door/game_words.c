#include "game_words.h"

#include "zchess/club/clocks.h"

int game_move_number(const struct game *game)
{
    struct position position = game_position(game);

    return position.fullmove - (game_has_ended(game) && game->ply > 0 && position.turn == WHITE);
}

/* With no figure that ticks, which would be out of date at once. */
static const char *clocks_words(const struct game *game, struct instant now)
{
    static const char *const words[] = {[CLOCKS_OFF] = "",
                                        [CLOCKS_FIRST_MOVES] = "starting now",
                                        [CLOCKS_RUNNING] = "clock running",
                                        [CLOCKS_NOT_MET] = "not begun",
                                        [CLOCKS_ADJOURNED] = "adjourned"};

    return words[clocks_state(game, now)];
}

void game_add_time_left(const struct visit *visit, const struct game *game, struct buf *out)
{
    int64_t deadline = game_deadline(game, visit->config->max_days);
    int64_t left = deadline - club_now(visit->club);
    char span[TIME_BYTES];

    if (game_leave_until(game, game_side_of(game, game->awaited), club_now(visit->club)))
        buf_add_text(out, "on leave");
    else if (deadline && left > 0)
        buf_printf(out, "%s left", clock_format_span(left, span));
    else if (deadline)
        buf_add_text(out, "overdue");
    else if (game_is_timed(game))
        buf_add_text(out, clocks_words(game, club_instant(visit->club)));
}

static const char *verdict(const struct game *game, int64_t player)
{
    if (!game_has_player(game, player) && !game_has_member(game, player))
        return game_result_name(game->ending.result);
    if (game->ending.result == RESULT_DRAW)
        return "drawn";
    return game->ending.result == game_win_for(game_side_of(game, player)) ? "won" : "lost";
}

void game_add_state(const struct game *game, int64_t player, struct buf *out)
{
    enum game_call call = game_call_for(game, player);
    const char *reason = game_reason_name(game->ending.reason);

    if (game->status == GAME_CANCELLED)
        buf_add_text(out, game_was_aborted(game) ? "aborted" : "cancelled");
    else if (game->status == GAME_FINISHED)
        buf_printf(out, "%s, %s", verdict(game, player),
                   reason           ? reason
                   : game->imported ? "imported"
                                    : "ended");
    else if (call != CALL_NONE)
        buf_add_text(out, call == CALL_MOVE   ? "your move"
                          : call == CALL_VOTE ? "your vote"
                                              : club_call_words(call));
    else if (game->status == GAME_OPEN && game->consultation)
        buf_add_text(out, "teams are forming");
    else if (game_has_member(game, player))
        buf_add_text(out, game_awaits(game, player) ? "you have voted" : "their move");
    else if (game->status == GAME_OPEN)
        buf_add_text(out, game_is_challenge(game) ? "not yet accepted" : "open to anyone");
    else if (game_has_player(game, player))
        buf_add_text(out, "their move");
    else
        buf_printf(out, "%s to move", side_name(game_side_of(game, game->awaited)));
}
