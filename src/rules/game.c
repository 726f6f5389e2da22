#include "zchess/rules/game.h"

#include "zchess/base/clock.h"

#include <string.h>

struct position game_position(const struct game *game)
{
    struct position position = position_start();
    struct fault unused; /* a damaged game is reported when its moves are read */

    fen_read(game->fen, strlen(game->fen), game->chess960, &position, &unused);
    return position;
}

bool game_has_ended(const struct game *game)
{
    return game->status == GAME_FINISHED || game->status == GAME_CANCELLED;
}

bool game_is_timed(const struct game *game)
{
    return game->clocks.control.seconds > 0;
}

bool game_has_bank(const struct game *game)
{
    return game->bank.days > 0;
}

bool game_moved_on(const struct game *game, const struct game *before)
{
    return game->ply != before->ply || game->takebacks != before->takebacks ||
           game->status != before->status;
}

bool game_may_abort(const struct game *game, int64_t player)
{
    return game->status == GAME_ACTIVE && game->clocks.state == CLOCKS_FIRST_MOVES &&
           game_has_player(game, player) && (game->ply == 0 || game->awaited == player);
}

bool game_was_aborted(const struct game *game)
{
    return game->status == GAME_CANCELLED && game->clocks.state == CLOCKS_FIRST_MOVES;
}

bool game_is_challenge(const struct game *game)
{
    return game->status == GAME_OPEN && game->awaited != 0;
}

bool game_has_player(const struct game *game, int64_t player)
{
    return player != 0 &&
           (game->seat[WHITE].player == player || game->seat[BLACK].player == player);
}

bool game_has_member(const struct game *game, int64_t player)
{
    return team_has_member(&game->seat[game_side_of(game, player)].team, player);
}

enum side game_side_of(const struct game *game, int64_t player)
{
    return game->seat[BLACK].player == player || team_find(&game->seat[BLACK].team, player) ? BLACK
                                                                                            : WHITE;
}

const struct seat *game_opponent(const struct game *game, int64_t player)
{
    return &game->seat[side_other(game_side_of(game, player))];
}

const struct seat *game_caller(const struct game *game, int64_t player)
{
    return game_call_for(game, player) == CALL_INVITATION ? &game->seat[game_side_of(game, player)]
                                                          : game_opponent(game, player);
}

bool game_awaits(const struct game *game, int64_t player)
{
    return game->awaited == player ||
           (game_has_member(game, player) &&
            game->awaited == game->seat[game_side_of(game, player)].player);
}

enum game_call game_call_for(const struct game *game, int64_t player)
{
    const struct team *team = &game->seat[game_side_of(game, player)].team;

    if (team_find(team, player) && !team_has_member(team, player))
        return CALL_INVITATION;
    if (team_needs(team, player) && game_awaits(game, player))
        return CALL_VOTE;
    if (game_has_ended(game) || !game_has_player(game, player))
        return CALL_NONE;
    if (game->status == GAME_OPEN)
        return game->awaited == player ? CALL_CHALLENGE : CALL_NONE;
    if (game->takeback_request && game->takeback_request != player)
        return CALL_TAKEBACK;
    if (game->draw_offer && game->draw_offer != player)
        return CALL_DRAW_OFFER;
    return game->awaited == player ? CALL_MOVE : CALL_NONE;
}

int64_t game_deadline(const struct game *game, int max_days)
{
    int64_t allowed = game_has_bank(game)
                          ? game->bank.left_seconds[game_side_of(game, game->awaited)]
                          : (int64_t)max_days * DAY_SECONDS;

    return game_is_by_the_day(game) && allowed > 0 ? game->turn_at + allowed + game->extra_seconds
                                                   : 0;
}

bool game_is_by_the_day(const struct game *game)
{
    return game->status == GAME_ACTIVE &&
           (!game_is_timed(game) || game->clocks.state == CLOCKS_NOT_MET);
}

int64_t game_leave_until(const struct game *game, enum side side, int64_t now)
{
    return game_is_by_the_day(game) && game->leave_until[side] > now ? game->leave_until[side] : 0;
}

int64_t game_leave_seconds(const struct game *game, enum side side, int64_t now)
{
    return game->leave_until[side] > now ? game->leave_until[side] - now : 0;
}

void game_set_leave(struct game *game, enum side side, int64_t until, int64_t now)
{
    int64_t extra = game->extra_seconds - game_leave_seconds(game, side, now);

    game->leave_until[side] = until;
    if (game->awaited == game->seat[side].player)
        game->extra_seconds = (extra > 0 ? extra : 0) + game_leave_seconds(game, side, now);
}

enum game_result game_win_for(enum side side)
{
    return side == WHITE ? RESULT_WHITE_WINS : RESULT_BLACK_WINS;
}

const char *game_status_name(enum game_status status)
{
    static const char *const names[] = {"open", "active", "finished", "cancelled"};

    return names[status];
}

const char *game_result_name(enum game_result result)
{
    static const char *const names[] = {"*", "1-0", "0-1", "1/2-1/2"};

    return names[result];
}

const char *game_reason_name(enum game_reason reason)
{
    static const char *const names[] = {
        [REASON_CHECKMATE] = "checkmate",
        [REASON_RESIGNATION] = "resignation",
        [REASON_TIME] = "time",
        [REASON_FORFEIT] = "forfeit",
        [REASON_ADJUDICATION] = "adjudication",
        [REASON_AGREEMENT] = "agreement",
        [REASON_STALEMATE] = "stalemate",
        [REASON_DEAD_POSITION] = "dead position",
        [REASON_REPETITION] = "repetition",
        [REASON_MOVE_RULE] = "move rule",
    };

    return names[reason];
}
