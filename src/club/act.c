/* The frame around every change to a game. */
#include "internal.h"

#include "zchess/store/talk.h"

struct acting {
    struct act act;
    enum club_result (*body)(struct act *);
};

static enum club_result run_act(struct club *club, void *context)
{
    struct acting *acting = context;
    struct act *act = &acting->act;
    enum club_result result = CLUB_OK;
    struct player player;

    if (!store_get_game(club->store, club->home_id, act->seen->game.id, &act->game))
        return club_refuse(club, CLUB_NO_GAME, "That game is gone.");
    if (act->player)
        result = roster_get_active(club, act->player, &player);
    if (result == CLUB_OK)
        result = acting->body(act);
    if (result == CLUB_OK)
        store_put_game(club->store, club->home_id, &act->game);
    return result;
}

enum club_result act_run(struct club *club, struct match *match, int64_t player,
                         enum club_result (*body)(struct act *), const void *argument)
{
    /* The time is taken before the wait for the lock, which is not the player's doing. */
    struct acting acting = {
        {.club = club, .seen = match, .player = player, .now = club->now(), .argument = argument},
        body};
    struct section section;
    enum club_result result = club_section(club, match->game.section, &section);
    struct fault detail;

    if (result == CLUB_OK) {
        match->section = section;
        result = club_write(club, run_act, &acting);
    }
    /* A failure to read again must not hide what became of the act. */
    detail = club->detail;
    club_load_match(club, match->game.id, match);
    club->detail = detail;
    return result;
}

enum club_result act_check_playing(const struct game *game, int64_t player)
{
    if (player && !game_has_player(game, player))
        return CLUB_NOT_YOUR_GAME;
    if (game_has_ended(game))
        return CLUB_ENDED;
    return game->status == GAME_OPEN ? CLUB_NOT_STARTED : CLUB_OK;
}

bool act_position_moved_on(const struct act *act)
{
    return act->game.ply != act->seen->game.ply || act->game.takebacks != act->seen->game.takebacks;
}

const char *act_player_name(const struct act *act)
{
    return act->game.seat[game_side_of(&act->game, act->player)].name;
}

void act_telegram(struct act *act, int64_t to, const char *format, ...)
{
    struct buf text = {0};
    va_list args;

    if (!to)
        return;
    buf_printf(&text, "Game %lld: ", (long long)act->game.id);
    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    store_add_telegram(act->club->store, act->club->home_id, to, act->game.id, text.data, act->now);
    buf_free(&text);
}

void act_begin_turn(struct act *act, const struct position *position, int ply)
{
    struct game *game = &act->game;

    fen_write(position, game->fen);
    game->ply = ply;
    game->awaited = game->seat[position->turn].player;
    game->turn_at = act->now;
    game->extra_seconds = 0;
    game->takeback_request = 0;
}
