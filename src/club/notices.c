/* Who gets a notice, and what it says. */
#include "zchess/club/notices.h"

#include "notice.h"
#include "sharing.h"
#include "zchess/base/clock.h"
#include "zchess/club/presence.h"

#include <stdlib.h>

enum notice_reach club_notice_reach(const struct club *club, const struct preferences *wishes)
{
    if (!*club->home->config.notify_command)
        return NOTICES_NO_COMMAND;
    if (*wishes->value[PREFER_NO_NOTICES])
        return NOTICES_TURNED_OFF;
    if (!*wishes->value[PREFER_ADDRESS] && notice_needs_address(&club->home->config))
        return NOTICES_NO_ADDRESS;
    return NOTICES_SENT;
}

const char *club_notice_words(enum notice_reach reach)
{
    static const char *const words[] = {
        [NOTICES_SENT] = "Notices are on.",
        [NOTICES_NO_COMMAND] = "This board sends no notices: the sysop has set no notify_command.",
        [NOTICES_TURNED_OFF] = "Notices are off.",
        [NOTICES_NO_ADDRESS] = "Notices need an address.",
    };

    return words[reach];
}

static bool is_at_board(const struct club *club, const struct game *game, int64_t player)
{
    struct presences callers = club_callers(club);
    bool there = false;

    for (size_t i = 0; i < callers.count; i++)
        there |= callers.rows[i].player == player && callers.rows[i].game == game->id;
    free(callers.rows);
    return there;
}

/* An offer that stands beside the move is not what the notice is about. */
static enum game_call call_on(const struct game *game, int64_t player)
{
    if (game_call_for(game, player) == CALL_INVITATION)
        return CALL_INVITATION;
    return game->status == GAME_OPEN ? CALL_CHALLENGE : game->consultation ? CALL_VOTE : CALL_MOVE;
}

/* It starts with words of our own, so that no name can start an argument or a line. */
static void add_text(struct club *club, const struct game *game, int64_t to, struct buf *out)
{
    enum game_call call = call_on(game, to);
    int64_t due = call == CALL_INVITATION ? 0 : game_deadline(game, club->home->config.max_days);
    char span[TIME_BYTES];

    buf_printf(out, "Game %lld on %s: %s %s.", (long long)game->id, club->home->config.bbs_name,
               game_caller(game, to)->name, club_call_words(call));
    if (due)
        buf_printf(out, " You have %s left.", clock_format_span(due - club->now(), span));
}

static void post_to(struct club *club, const struct game *game, int64_t to, const char *event,
                    const char *heading)
{
    const char *opponent = game_opponent(game, to)->name;
    struct preferences wishes;
    struct player player;
    struct buf text = {0};
    char subject[NAME_BYTES + 96];
    char number[24];
    char name[48];

    store_get_preferences(club->store, to, &wishes);
    if (club_notice_reach(club, &wishes) != NOTICES_SENT ||
        !store_get_player(club->store, to, &player) || player.banned ||
        league_is_remote(club, player.id))
        return;
    text_format(number, sizeof number, "%lld", (long long)game->id);
    text_format(subject, sizeof subject, "%s: game %s against %s", heading, number, opponent);
    add_text(club, game, to, &text);
    notice_post(club, text_format(name, sizeof name, "%s-%lld", number, (long long)player.id),
                &(struct notice){{event, wishes.value[PREFER_ADDRESS], player.name, opponent,
                                  number, club->home->config.bbs_name, subject, text.data}});
    buf_free(&text);
}

/* To whoever is awaited, or to the members of that team who are. */
static void post(struct club *club, const struct game *game, bool only_if_away, const char *event,
                 const char *heading)
{
    const struct team *team = &game->seat[game_side_of(game, game->awaited)].team;

    for (int i = 0; i < (game->consultation ? team->count : 1); i++) {
        int64_t to = game->consultation ? team->mate[i].player : game->awaited;

        if ((!game->consultation || team_needs(team, to)) &&
            !(only_if_away && is_at_board(club, game, to)))
            post_to(club, game, to, event, heading);
    }
}

static void post_turn(struct club *club, int64_t id)
{
    struct game game;

    if (!store_get_game(club->store, club->home_id, id, &game) || !game.awaited)
        return;
    if (game.status == GAME_OPEN)
        post(club, &game, true, "challenge", "A challenge");
    else
        post(club, &game, true, "move", "Your move");
}

/* The latest invitation has the last place. */
static void post_invitation(struct club *club, int64_t id)
{
    const struct teammate *last = NULL;
    struct game game;

    if (!store_get_game(club->store, club->home_id, id, &game))
        return;
    for (enum side side = WHITE; side <= BLACK; side++) {
        const struct team *team = &game.seat[side].team;

        if (team->count > 0 && (!last || team->mate[team->count - 1].place > last->place))
            last = &team->mate[team->count - 1];
    }
    if (last && last->role == ROLE_INVITED)
        post_to(club, &game, last->player, "challenge", "An invitation");
}

static void post_deadline(struct club *club, int64_t id)
{
    struct game game;

    if (store_get_game(club->store, club->home_id, id, &game) && game.awaited)
        post(club, &game, false, "deadline", "Time is running out");
}

static bool may_be_noticed(const struct act *act)
{
    return *act->club->home->config.notify_command && !game_is_timed(&act->game);
}

void act_notice_turn(const struct act *act)
{
    if (may_be_noticed(act) && act->game.awaited != act->player)
        club_after(act->club, post_turn, act->game.id);
}

void act_notice_invitation(const struct act *act)
{
    if (may_be_noticed(act))
        club_after(act->club, post_invitation, act->game.id);
}

void act_notice_deadline(const struct act *act)
{
    if (may_be_noticed(act))
        club_after(act->club, post_deadline, act->game.id);
}

enum club_result club_try_notice(struct club *club, const struct player *player)
{
    struct preferences wishes;
    enum club_result result = club_preferences(club, player->id, &wishes);
    enum notice_reach reach = club_notice_reach(club, &wishes);
    const struct notice trial = {{"test", wishes.value[PREFER_ADDRESS], player->name, "", "0",
                                  club->home->config.bbs_name, "A test from ZCHESS",
                                  "Notices of your games will reach you this way."}};
    struct fault fault;

    if (result != CLUB_OK)
        return result;
    if (reach != NOTICES_SENT)
        return club_refuse(club, CLUB_REFUSED, "%s", club_notice_words(reach));
    if (notice_deliver(club->home, &trial, &fault) != STATUS_OK)
        return club_refuse(club, CLUB_REFUSED, "notify_command: %s", fault.text);
    return CLUB_OK;
}
