#include "zchess/club/pairing.h"

#include "manners.h"
#include "notice.h"
#include "sharing.h"
#include "timing.h"
#include "waking.h"
#include "zchess/club/roster.h"
#include "zchess/rules/arbiter.h"
#include "zchess/rules/bank.h"
#include "zchess/rules/rating.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static enum club_result check_kind(struct club *club, const struct section *section)
{
    if (section->kind == SECTION_TOURNAMENT)
        return club_refuse(club, CLUB_SECTION_CLOSED,
                           "%s is a tournament section. Nobody starts or joins single games there.",
                           section->name);
    return CLUB_OK;
}

static enum club_result check_entry(struct club *club, int64_t id, const struct section *section)
{
    struct player player;
    enum club_result result = roster_get_active(club, id, &player);

    if (result == CLUB_OK && !club_may_enter(&player, section))
        return club_refuse(club, CLUB_LOW_SECURITY, "%s needs security level %d to play in %s.",
                           player.name, section->min_security, section->name);
    return result == CLUB_OK ? league_check_reach(club, id, section->name) : result;
}

/* A challenge counts against the challenger alone, so nobody can fill another's allowance. */
static enum club_result check_allowance(struct club *club, int64_t player,
                                        const struct section *section)
{
    struct games games;
    int unfinished = 0;
    enum club_result result = club_unfinished(club, player, &games);

    for (size_t i = 0; i < games.count; i++) {
        enum game_call call = game_call_for(&games.rows[i], player);

        unfinished += call != CALL_CHALLENGE && call != CALL_INVITATION;
    }
    free(games.rows);
    if (result == CLUB_OK && unfinished >= section->max_games)
        return club_refuse(club, CLUB_TOO_MANY_GAMES,
                           "You have %d unfinished game%s, and the limit is %d.", unfinished,
                           text_plural(unfinished), section->max_games);
    return result;
}

enum club_result club_may_start(struct club *club, int64_t player, const struct section *section)
{
    enum club_result result =
        section->max_games == 0 ? CLUB_SPECIAL_SECTION : check_kind(club, section);

    if (result == CLUB_OK)
        result = check_entry(club, player, section);
    return result == CLUB_OK ? check_allowance(club, player, section) : result;
}

static void enlist_players(struct act *act)
{
    for (enum side side = WHITE; side <= BLACK; side++) {
        if (act->game.seat[side].player && !act->game.consultation)
            roster_enlist(act->club, act->game.rating_list, act->game.seat[side].player,
                          RATING_START);
    }
}

static void set_clocks(struct game *game, const struct section *section)
{
    game->bank = bank_of(section);
    game->leave_barred = !section->leave;
    game->clocks.control = clocks_control_of(section);
    for (enum side side = WHITE; side <= BLACK; side++)
        game->clocks.left_ms[side] = (int64_t)section->clock_seconds * 1000;
}

void act_create(struct act *act, const struct section *section, const struct position *start)
{
    struct club *club = act->club;
    struct game *game = &act->game;

    text_copy(game->section, sizeof game->section, section->name);
    game->rating_list = store_need_list(club->store, club->home_id, section->rating_list);
    game->created_at = act->now;
    game->turn_at = act->now;
    fen_write(start, game->fen);
    game->chess960 = start->chess960;
    if (start->chess960 || strcmp(game->fen, FEN_START) != 0)
        fen_write(start, game->start_fen);
    set_clocks(game, section);
    if (game->status == GAME_ACTIVE) {
        clocks_begin(game, club_instant(club));
        act_note_leave(act);
    }
    enlist_players(act);
    store_put_game(club->store, club->home_id, game);
    store_get_game(club->store, club->home_id, game->id, game);
    act_wake_widely(act);
    act_notice_turn(act);
}

void act_start(struct act *act, const struct position *start)
{
    act->game.status = GAME_ACTIVE;
    act->game.started_at = act->now;
    act_begin_turn(act, start, 0);
}

void act_pair(struct act *act, const struct section *section)
{
    struct position start = club_draw_start(section);

    act_start(act, &start);
    act_create(act, section, &start);
}

struct proposal {
    struct act act;
    struct section section; /* read afresh: the sysop may have changed or removed it */
    struct position start;
};

static enum club_result offer_game(struct club *club, void *context)
{
    struct proposal *proposal = context;
    struct act *act = &proposal->act;
    int64_t opponent = act->game.awaited;
    enum club_result result = club_may_start(club, act->player, &proposal->section);

    if (result == CLUB_OK && opponent)
        result = check_entry(club, opponent, &proposal->section);
    if (result == CLUB_OK && opponent)
        result = manners_check_welcome(club, act->player, opponent);
    if (result != CLUB_OK)
        return result;
    proposal->start = club_draw_start(&proposal->section);
    act_create(act, &proposal->section, &proposal->start);
    league_share_new(act);
    act_telegram(act, act_if_away(act, opponent), "%s challenges you.", act_player_name(act));
    return CLUB_OK;
}

enum club_result club_offer_game(struct club *club, int64_t player, const struct section *section,
                                 int64_t opponent, enum colour_choice colour, int64_t *id)
{
    struct proposal proposal = {.act = {.club = club, .player = player, .now = club->now()}};
    struct game *game = &proposal.act.game;
    enum side side = colour == COLOUR_BLACK ? BLACK : WHITE;
    enum club_result result =
        opponent == player ? CLUB_SELF : club_section(club, section->name, &proposal.section);

    game->creator = player;
    game->awaited = opponent;
    game->colours_by_lot = colour == COLOUR_BY_LOT;
    game->seat[side].player = player;
    game->seat[side_other(side)].player = opponent;
    if (result == CLUB_OK)
        result = club_write(club, offer_game, &proposal);
    *id = result == CLUB_OK ? game->id : 0;
    return result;
}

static enum club_result pair(struct club *club, void *context)
{
    struct proposal *proposal = context;
    struct act *act = &proposal->act;

    for (enum side side = WHITE; side <= BLACK; side++) {
        struct player player;
        enum club_result result = roster_get_active(club, act->game.seat[side].player, &player);

        if (result != CLUB_OK)
            return result;
    }
    if (league_is_remote(club, act->game.seat[WHITE].player) ||
        league_is_remote(club, act->game.seat[BLACK].player))
        return league_challenge(act, &proposal->section, &proposal->start);
    act_start(act, &proposal->start);
    act_create(act, &proposal->section, &proposal->start);
    league_share_new(act);
    for (enum side side = WHITE; side <= BLACK; side++)
        act_telegram(act, act->game.seat[side].player, "The sysop paired you with %s. You have %s.",
                     act->game.seat[side_other(side)].name, side_name(side));
    return CLUB_OK;
}

static enum club_result check_start(struct club *club, const struct position *start,
                                    const struct section *section)
{
    struct history history;
    struct ending ending;

    if (start->chess960 && section->variant != VARIANT_CHESS960)
        return club_refuse(club, CLUB_BAD_START, "%s does not play Chess960.", section->name);
    history_init(&history, start);
    ending = arbiter_ending(&history, section->draw_claims);
    history_free(&history);
    if (ending.result != RESULT_NONE)
        return club_refuse(club, CLUB_BAD_START, "The game is already over in that position: %s.",
                           game_reason_name(ending.reason));
    return CLUB_OK;
}

enum club_result club_pair(struct club *club, const struct section *section, int64_t white,
                           int64_t black, const struct position *start, int64_t *id)
{
    struct proposal proposal = {.act = {.club = club, .now = club->now()}};
    struct game *game = &proposal.act.game;
    enum club_result result =
        white == black ? CLUB_SELF : club_section(club, section->name, &proposal.section);

    game->seat[WHITE].player = white;
    game->seat[BLACK].player = black;
    if (result == CLUB_OK)
        result = check_kind(club, &proposal.section);
    if (result == CLUB_OK)
        proposal.start = start ? *start : club_draw_start(&proposal.section);
    if (result == CLUB_OK && start)
        result = check_start(club, start, &proposal.section);
    if (result == CLUB_OK)
        result = club_write(club, pair, &proposal);
    *id = result == CLUB_OK ? game->id : 0;
    return result;
}

enum club_result club_seat_free(const struct game *game, int64_t player)
{
    if (game->consultation)
        return CLUB_TEAM_GAME;
    if (game->status != GAME_OPEN)
        return CLUB_NOT_OPEN;
    if (game->creator == player)
        return CLUB_SELF;
    return game_is_challenge(game) && game->awaited != player ? CLUB_NOT_INVITED : CLUB_OK;
}

/* Nobody can play two games against the clock at once, so a second must not start unseen. */
static void withdraw_timed_offers(const struct act *started, int64_t player)
{
    struct club *club = started->club;
    const struct game_filter offers = {
        .player = player, .statuses = GAME_STATUS_BIT(GAME_OPEN), .timed = true};
    struct games games;

    club_games(club, &offers, &games);
    for (size_t i = 0; i < games.count; i++) {
        struct act act = {.club = club, .game = games.rows[i], .now = started->now};

        if (act.game.id == started->game.id || act.game.creator != player)
            continue;
        act_cancel(&act);
        store_put_game(club->store, club->home_id, &act.game);
    }
    free(games.rows);
}

static enum club_result join(struct act *act)
{
    struct game *game = &act->game;
    enum side creator_side = game_side_of(game, game->creator);
    struct seat creator = game->seat[creator_side];
    struct seat joiner = {.player = act->player};
    bool challenge = game_is_challenge(game);
    struct player player;
    enum club_result result = club_seat_free(game, act->player);

    if (result == CLUB_OK)
        result = club_may_start(act->club, act->player, &act->seen->section);
    if (result == CLUB_OK)
        result = roster_get_active(act->club, game->creator, &player);
    if (result == CLUB_OK)
        result = club_get_player(act->club, act->player, &player);
    if (result != CLUB_OK)
        return result;

    if (game->colours_by_lot)
        creator_side = *(const enum side *)act->argument;
    game->seat[creator_side] = creator;
    game->seat[side_other(creator_side)] = joiner;
    enlist_players(act);
    act_start(act, &act->seen->history.start);
    act_note_leave(act);
    act_wake_widely(act);
    if (game_is_timed(game)) {
        clocks_begin(game, club_instant(act->club));
        withdraw_timed_offers(act, creator.player);
        withdraw_timed_offers(act, joiner.player);
    }
    act_telegram(act, act_if_away(act, game->creator), "%s %s. You have %s.", player.name,
                 challenge ? "accepted your challenge" : "joined", side_name(creator_side));
    return CLUB_OK;
}

enum club_result club_join(struct club *club, struct match *match, int64_t player)
{
    enum side drawn;

    if (sodium_init() < 0)
        return club_refuse(club, CLUB_FAULT, "cannot start libsodium");
    drawn = randombytes_uniform(SIDE_COUNT) ? BLACK : WHITE;
    return act_run(club, match, player, join, &drawn);
}

static enum club_result withdraw(struct act *act)
{
    if (act->game.status != GAME_OPEN)
        return CLUB_NOT_OPEN;
    if (act->game.creator != act->player)
        return CLUB_NOT_CREATOR;
    act_telegram(act, act_if_away(act, act->game.awaited), "%s withdrew the challenge.",
                 act_player_name(act));
    act_cancel(act);
    return CLUB_OK;
}

enum club_result club_withdraw(struct club *club, struct match *match, int64_t player)
{
    return act_run(club, match, player, withdraw, NULL);
}

/* Under the old game's act, so that two players who ask at once get one game. */
static enum club_result offer_rematch(struct act *act)
{
    const struct game *old = &act->game;
    struct proposal proposal = {.act = {.club = act->club, .player = act->player, .now = act->now},
                                .section = act->seen->section};
    struct game *game = &proposal.act.game;
    struct game offered;
    enum club_result result;

    if (!game_has_player(old, act->player))
        return CLUB_NOT_YOUR_GAME;
    if (!game_has_ended(old) || !old->started_at)
        return club_refuse(act->club, CLUB_REFUSED,
                           "A rematch follows a game that has been played.");
    if (store_get_game(act->club->store, act->club->home_id, old->rematch, &offered) &&
        !game_has_ended(&offered))
        return CLUB_OK;
    game->creator = act->player;
    game->awaited = game_opponent(old, act->player)->player;
    for (enum side side = WHITE; side <= BLACK; side++)
        game->seat[side].player = old->seat[side_other(side)].player;
    result = offer_game(act->club, &proposal);
    act->game.rematch = game->id;
    return result;
}

enum club_result club_rematch(struct club *club, struct match *match, int64_t player, int64_t *id)
{
    struct match next = {0};
    enum club_result result = act_run(club, match, player, offer_rematch, NULL);

    if (result == CLUB_OK)
        result = club_load_match(club, match->game.rematch, &next);
    if (result == CLUB_OK && game_call_for(&next.game, player) == CALL_CHALLENGE)
        result = club_join(club, &next, player);
    *id = result == CLUB_OK ? next.game.id : 0;
    match_free(&next);
    return result;
}
