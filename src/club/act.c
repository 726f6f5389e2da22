/* The frame around every change to a game. */
#include "consulting.h"
#include "notice.h"
#include "sharing.h"
#include "timing.h"
#include "waking.h"
#include "zchess/rules/bank.h"
#include "zchess/store/talk.h"

struct acting {
    struct act act;
    enum club_result (*body)(struct act *);
    int64_t arrived_ms;
    bool may_be_late;
    bool was_late;
};

static enum club_result keep_time(struct acting *acting, const struct game *before)
{
    struct act *act = &acting->act;
    struct instant now = club_instant(act->club);
    struct instant arrived = {now.boot, acting->arrived_ms};

    acting->was_late = !acting->may_be_late && game_moved_on(&act->game, before) &&
                       clocks_have_run_out(before, arrived);
    if (acting->was_late)
        return club_refuse(act->club, CLUB_REFUSED, "Too late: %s's time had run out.",
                           before->seat[game_side_of(before, before->awaited)].name);
    clocks_follow(&act->game, before, arrived, now);
    return CLUB_OK;
}

static enum club_result run_act(struct club *club, void *context)
{
    struct acting *acting = context;
    struct act *act = &acting->act;
    enum club_result result = CLUB_OK;
    struct player player;
    struct game before;

    if (!store_get_game(club->store, club->home_id, act->seen->game.id, &before))
        return club_refuse(club, CLUB_NO_GAME, "That game is gone.");
    act->game = before;
    /* Asked for first, so that the opponent does not wait for files that the act has written. */
    act_wake(act);
    if (act->player)
        result = roster_get_active(club, act->player, &player);
    if (result == CLUB_OK)
        result = acting->body(act);
    if (result == CLUB_OK && game_is_timed(&before))
        result = keep_time(acting, &before);
    if (result == CLUB_OK)
        result = league_share(act, &before);
    if (result != CLUB_OK)
        return result;
    store_update_game(club->store, club->home_id, &act->game, &before);
    if (game_moved_on(&act->game, &before))
        act_notice_turn(act);
    return CLUB_OK;
}

static enum club_result perform(struct club *club, struct match *match, struct acting *acting)
{
    struct section section = match->section;
    /* A slip in the section's settings must not stop a player whose clock runs on. */
    enum club_result result = clocks_are_live(&match->game, club_instant(club))
                                  ? CLUB_OK
                                  : club_section(club, match->game.section, &section);
    struct fault detail;

    /* The time is taken before the wait for the lock, which is not the player's doing. */
    acting->act.now = club->now();
    acting->act.club = club;
    acting->act.seen = match;
    if (result != CLUB_OK)
        return result;
    match->section = section;
    result = club_write(club, run_act, acting);
    /* A failure to read again must not hide what became of the act. */
    detail = club->detail;
    club_refresh_match(club, match);
    club->detail = detail;
    return result;
}

enum club_result act_run_at(struct club *club, struct match *match, int64_t player,
                            enum club_result (*body)(struct act *), const void *argument,
                            int64_t arrived_ms)
{
    struct acting acting = {
        {.player = player, .argument = argument}, body, .arrived_ms = arrived_ms};
    enum club_result result = perform(club, match, &acting);

    if (acting.was_late) {
        struct fault detail = club->detail;

        flags_call(club, match);
        club->detail = detail;
    }
    return result;
}

enum club_result act_run(struct club *club, struct match *match, int64_t player,
                         enum club_result (*body)(struct act *), const void *argument)
{
    return act_run_at(club, match, player, body, argument, club_instant(club).ms);
}

enum club_result act_run_late(struct club *club, struct match *match,
                              enum club_result (*body)(struct act *), const void *argument)
{
    struct acting acting = {
        {.argument = argument}, body, club_instant(club).ms, .may_be_late = true};

    return perform(club, match, &acting);
}

enum club_result act_check_playing(const struct game *game, int64_t player)
{
    if (player && !game_has_player(game, player))
        return game_has_member(game, player) ? CLUB_TEAM_GAME : CLUB_NOT_YOUR_GAME;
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

int64_t act_if_away(const struct act *act, int64_t player)
{
    return game_is_timed(&act->game) ? 0 : player;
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
    if (act->game.consultation && game_has_player(&act->game, to))
        act_telegram_team(act, &act->game.seat[game_side_of(&act->game, to)].team, text.data);
    else
        store_add_telegram(act->club->store, act->club->home_id, to, act->game.id, text.data,
                           act->now);
    buf_free(&text);
}

void act_tell_both(struct act *act, const char *text)
{
    for (enum side side = WHITE; side <= BLACK; side++)
        act_telegram(act, act->game.seat[side].player, "%s", text);
}

void act_begin_turn(struct act *act, const struct position *position, int ply)
{
    struct game *game = &act->game;
    const struct game before = *game;

    fen_write(position, game->fen);
    game->ply = ply;
    game->awaited = game->seat[position->turn].player;
    game->turn_at = act->now;
    game->extra_seconds = game_leave_seconds(game, position->turn, act->now);
    game->takeback_request = 0;
    bank_follow(game, &before, act->now);
}
