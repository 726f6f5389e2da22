/* Forming the teams of a consultation game. */
#include "consulting.h"

#include "manners.h"
#include "notice.h"
#include "sharing.h"
#include "waking.h"
#include "zchess/club/roster.h"
#include "zchess/store/teams.h"

#include <sodium.h>
#include <string.h>

int64_t consultation_host(const struct game *game)
{
    const struct teammate *host = NULL;

    for (enum side side = WHITE; side <= BLACK; side++) {
        const struct team *team = &game->seat[side].team;

        for (int i = 0; i < team->count; i++) {
            if (team->mate[i].role == ROLE_MEMBER && (!host || team->mate[i].place < host->place))
                host = &team->mate[i];
        }
    }
    return host ? host->player : 0;
}

enum club_result club_check_consultation(struct club *club, const struct game *game)
{
    if (game->consultation)
        return CLUB_OK;
    return club_refuse(club, CLUB_REFUSED, "Game %lld is not a consultation game.",
                       (long long)game->id);
}

enum club_result teams_check_member(struct club *club, const struct game *game, int64_t player)
{
    enum club_result result = club_check_consultation(club, game);

    return result == CLUB_OK && !game_has_member(game, player) ? CLUB_NOT_YOUR_GAME : result;
}

static enum club_result check_unfinished(const struct act *act)
{
    return game_has_ended(&act->game) ? CLUB_ENDED : club_check_consultation(act->club, &act->game);
}

static bool hosts(const struct act *act)
{
    return act->game.status == GAME_OPEN && consultation_host(&act->game) == act->player;
}

/* Tells one team what a player has done, and the other too while they are forming. */
static void tell_teams(struct act *act, enum side side, int64_t player, const char *deed)
{
    struct player named = {0};

    store_get_player(act->club->store, player, &named);
    for (enum side told = WHITE; told <= BLACK; told++) {
        if (told == side || act->game.status == GAME_OPEN)
            act_telegram(act, act->game.seat[told].player, "%s %s %s.", named.name, deed,
                         act->game.seat[side].name);
    }
    club_wake_player(act->club, player);
    act_wake_widely(act);
}

enum club_result club_may_consult(struct club *club, int64_t player, const struct section *section)
{
    if (section->clock_seconds > 0)
        return club_refuse(club, CLUB_REFUSED,
                           "%s plays on the clock. Consultation games are played by the day.",
                           section->name);
    return club_may_start(club, player, section);
}

struct opening_act {
    struct act act;
    struct section section;
    enum side side;
    char name[SIDE_COUNT][NAME_BYTES];
};

static enum club_result name_team(struct club *club, const char *typed, enum side side,
                                  char out[NAME_BYTES])
{
    struct player namesake;
    enum club_result result;

    if (!*typed) {
        text_format(out, NAME_BYTES, "%s team", side_name(side));
        return CLUB_OK;
    }
    result = names_spell(club, typed, out);
    if (result == CLUB_OK)
        result = names_check_list(club, out);
    if (result == CLUB_OK && store_find_player(club->store, out, &namesake))
        return club_refuse(club, CLUB_NAME_TAKEN, "%s is a player. A team needs a name of its own.",
                           namesake.name);
    return result;
}

static enum club_result open_game(struct club *club, void *context)
{
    struct opening_act *opening = context;
    struct act *act = &opening->act;
    struct position start = club_draw_start(&opening->section);
    enum club_result result = club_may_consult(club, act->player, &opening->section);

    if (result != CLUB_OK)
        return result;
    for (enum side side = WHITE; side <= BLACK; side++)
        act->game.seat[side].player = store_add_team(club->store, opening->name[side]);
    act->game.creator = act->game.seat[opening->side].player;
    act->game.unrated = true;
    act->game.consultation = true;
    act_create(act, &opening->section, &start);
    store_put_teammate(club->store, act->game.id, act->player, opening->side, ROLE_MEMBER);
    return CLUB_OK;
}

enum club_result club_open_consultation(struct club *club, int64_t player,
                                        const struct section *section, enum colour_choice colour,
                                        const char *own_name, const char *other_name, int64_t *id)
{
    struct opening_act opening = {.act = {.club = club, .player = player, .now = club->now()}};
    enum club_result result = club_section(club, section->name, &opening.section);
    enum side own;

    *id = 0;
    if (sodium_init() < 0)
        return club_refuse(club, CLUB_FAULT, "cannot start libsodium");
    own = colour == COLOUR_BLACK || (colour == COLOUR_BY_LOT && randombytes_uniform(SIDE_COUNT))
              ? BLACK
              : WHITE;
    opening.side = own;
    for (enum side side = WHITE; side <= BLACK && result == CLUB_OK; side++)
        result = name_team(club, side == own ? own_name : other_name, side, opening.name[side]);
    if (result == CLUB_OK && strcasecmp(opening.name[WHITE], opening.name[BLACK]) == 0)
        result = club_refuse(club, CLUB_NAME_TAKEN, "The two teams need different names.");
    if (result == CLUB_OK)
        result = club_write(club, open_game, &opening);
    if (result == CLUB_OK)
        *id = opening.act.game.id;
    return result;
}

struct placing {
    int64_t player;
    enum side side;
};

/* Whether the player could have a place in that team. */
static enum club_result check_place(const struct act *act, struct placing placing)
{
    const struct seat *seat = &act->game.seat[placing.side];
    struct player player;
    enum club_result result = roster_get_active(act->club, placing.player, &player);

    if (result != CLUB_OK)
        return result;
    if (store_was_in_team(act->club->store, act->game.id, player.id, side_other(placing.side)))
        return club_refuse(act->club, CLUB_REFUSED,
                           "%s has been in the other team, and nobody plays on both sides.",
                           player.name);
    if (team_has_member(&seat->team, player.id))
        return club_refuse(act->club, CLUB_REFUSED, "%s is in %s already.", player.name,
                           seat->name);
    if (seat->team.count == TEAM_MOST && !team_find(&seat->team, player.id))
        return club_refuse(act->club, CLUB_REFUSED,
                           "%s is full: a team has %d places, invitations included.", seat->name,
                           TEAM_MOST);
    return CLUB_OK;
}

static enum club_result join(struct act *act)
{
    const struct placing *placing = act->argument;
    const struct team *team = &act->game.seat[placing->side].team;
    enum club_result result = check_unfinished(act);

    if (result == CLUB_OK)
        result = check_place(act, *placing);
    if (result == CLUB_OK && act->game.status != GAME_OPEN && !team_find(team, act->player))
        return club_refuse(act->club, CLUB_REFUSED,
                           "The game has started, so a team is joined only by invitation.");
    if (result == CLUB_OK && store_was_removed(act->club->store, act->game.id, act->player))
        return club_refuse(act->club, CLUB_REFUSED,
                           "The host removed you, so you can come back only by invitation.");
    if (result == CLUB_OK)
        result = club_may_start(act->club, act->player, &act->seen->section);
    if (result != CLUB_OK)
        return result;
    tell_teams(act, placing->side, act->player, "joined");
    store_put_teammate(act->club->store, act->game.id, act->player, placing->side, ROLE_MEMBER);
    return CLUB_OK;
}

enum club_result club_join_team(struct club *club, struct match *match, int64_t player,
                                enum side side)
{
    return act_run(club, match, player, join, &(struct placing){player, side});
}

static enum club_result invite(struct act *act)
{
    const struct placing *guest = act->argument;
    const struct game *game = &act->game;
    struct player inviter = {0};
    enum club_result result = check_unfinished(act);

    if (result == CLUB_OK)
        result = teams_check_member(act->club, game, act->player);
    if (result == CLUB_OK && game_side_of(game, act->player) != guest->side && !hosts(act))
        return club_refuse(act->club, CLUB_REFUSED,
                           "Only the host invites to the other team, and only before the start.");
    if (result == CLUB_OK && game_call_for(game, guest->player) == CALL_INVITATION)
        return club_refuse(act->club, CLUB_REFUSED, "That player has been invited already.");
    if (result == CLUB_OK)
        result = check_place(act, *guest);
    if (result == CLUB_OK)
        result = manners_check_welcome(act->club, act->player, guest->player);
    if (result != CLUB_OK)
        return result;
    store_put_teammate(act->club->store, game->id, guest->player, guest->side, ROLE_INVITED);
    store_get_player(act->club->store, act->player, &inviter);
    act_telegram(act, guest->player, "%s invites you to play %s with %s.", inviter.name,
                 side_name(guest->side), game->seat[guest->side].name);
    club_wake_player(act->club, guest->player);
    act_notice_invitation(act);
    return CLUB_OK;
}

enum club_result club_invite_to_team(struct club *club, struct match *match, int64_t player,
                                     int64_t guest, enum side side)
{
    return act_run(club, match, player, invite, &(struct placing){guest, side});
}

static bool is_last_member(const struct game *game, int64_t player)
{
    const struct team *team = &game->seat[game_side_of(game, player)].team;

    return team_has_member(team, player) && team_poll(team).members == 1;
}

bool consultation_leaving_resigns(const struct game *game, int64_t player)
{
    return game->status == GAME_ACTIVE && is_last_member(game, player);
}

static void drop(struct act *act, int64_t player, enum team_role role, const char *deed)
{
    enum side side = game_side_of(&act->game, player);

    store_drop_teammate(act->club->store, act->game.id, player, role);
    store_read_teams(act->club->store, &act->game);
    tell_teams(act, side, player, deed);
}

bool teams_drop_player(struct act *act, int64_t player)
{
    if (is_last_member(&act->game, player))
        return false;
    drop(act, player, ROLE_LEFT, "is no longer a player here, and has left");
    return true;
}

static enum club_result leave(struct act *act)
{
    const struct game *game = &act->game;
    enum side side = game_side_of(game, act->player);
    enum club_result result = check_unfinished(act);

    if (result != CLUB_OK)
        return result;
    if (!team_find(&game->seat[side].team, act->player))
        return CLUB_NOT_YOUR_GAME;
    if (consultation_leaving_resigns(game, act->player)) {
        /* Or one who means only to leave could give up the game. */
        if (!consultation_leaving_resigns(&act->seen->game, act->player))
            return CLUB_STALE;
        act_finish(act, (struct ending){game_win_for(side_other(side)), REASON_RESIGNATION});
        return CLUB_OK;
    }
    drop(act, act->player, ROLE_LEFT,
         game_has_member(game, act->player) ? "left" : "declined to join");
    if (!consultation_host(game))
        act_cancel(act);
    return CLUB_OK;
}

enum club_result club_leave_team(struct club *club, struct match *match, int64_t player)
{
    return act_run(club, match, player, leave, NULL);
}

static enum club_result dismiss(struct act *act)
{
    const struct game *game = &act->game;
    int64_t other = *(const int64_t *)act->argument;
    const struct seat *seat = &game->seat[game_side_of(game, other)];
    enum club_result result = check_unfinished(act);

    if (result != CLUB_OK)
        return result;
    if (other == act->player || !team_find(&seat->team, other))
        return club_refuse(act->club, CLUB_REFUSED,
                           "Name another player who is in a team or invited to one.");
    if (!hosts(act) && (game_has_member(game, other) || !team_has_member(&seat->team, act->player)))
        return club_refuse(act->club, CLUB_REFUSED,
                           "Only the host removes a player, and only before the start.");
    act_telegram(act, other, "You no longer have a place in %s.", seat->name);
    drop(act, other, game_has_member(game, other) ? ROLE_REMOVED : ROLE_LEFT, "was removed from");
    return CLUB_OK;
}

enum club_result club_remove_from_team(struct club *club, struct match *match, int64_t player,
                                       int64_t other)
{
    return act_run(club, match, player, dismiss, &other);
}

static enum club_result begin(struct act *act)
{
    const struct game *game = &act->game;
    enum club_result result = check_unfinished(act);

    if (result != CLUB_OK)
        return result;
    if (!hosts(act))
        return club_refuse(act->club, CLUB_REFUSED, "%s",
                           game->status == GAME_OPEN ? "Only the host starts the game."
                                                     : "The game has started already.");
    for (enum side side = WHITE; side <= BLACK; side++) {
        if (team_poll(&game->seat[side].team).members == 0)
            return club_refuse(act->club, CLUB_REFUSED, "%s has no member yet.",
                               game->seat[side].name);
    }
    act_start(act, &act->seen->history.start);
    act_wake_widely(act);
    for (enum side side = WHITE; side <= BLACK; side++)
        act_telegram(act, game->seat[side].player, "It has started. Your team has %s.",
                     side_name(side));
    return CLUB_OK;
}

enum club_result club_start_consultation(struct club *club, struct match *match, int64_t player)
{
    return act_run(club, match, player, begin, NULL);
}
