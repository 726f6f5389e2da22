/* A team's votes, and what they bring about. */
#include "consulting.h"

#include "zchess/base/clock.h"
#include "zchess/chess/legal.h"
#include "zchess/chess/typed.h"
#include "zchess/club/nightly.h"
#include "zchess/club/play.h"
#include "zchess/rules/arbiter.h"
#include "zchess/store/teams.h"

#include <string.h>

static const struct seat *seat_of(const struct game *game, int64_t player)
{
    return &game->seat[game_side_of(game, player)];
}

struct move votes_move(const struct match *match, const char *uci)
{
    struct typed_move typed = {0};

    typed_read(history_now(&match->history), uci, strlen(uci), &typed);
    return typed.move;
}

bool votes_have_leader(const struct game *game)
{
    return team_poll(&seat_of(game, game->awaited)->team).lead > 0;
}

struct vote {
    enum motion motion;
    struct move move;
    struct judged_move *judged; /* with MOTION_MOVE */
};

static enum club_result run_vote(struct club *club, struct match *match, int64_t player,
                                 enum club_result (*body)(struct act *), struct vote vote)
{
    enum club_result result;

    if (vote.motion == MOTION_MOVE)
        vote.judged = judged_move_new(match, vote.move);
    result = act_run(club, match, player, body, &vote);
    judged_move_free(vote.judged);
    return result;
}

static const char *leader_of(const struct game *game)
{
    struct poll poll = team_poll(&seat_of(game, game->awaited)->team);

    return poll.leader ? poll.leader : "";
}

/* For an act that is to play the move which leads in the game as seen. */
static struct vote vote_for_leader(const struct match *match)
{
    if (!votes_have_leader(&match->game))
        return (struct vote){.motion = MOTION_NONE};
    return (struct vote){.motion = MOTION_MOVE, .move = votes_move(match, leader_of(&match->game))};
}

static enum club_result play_voted(struct act *act)
{
    return act_move_for(act, act->game.awaited, ((const struct vote *)act->argument)->judged);
}

static enum club_result play_leader(struct act *act)
{
    return strcmp(leader_of(&act->game), leader_of(&act->seen->game)) == 0 ? play_voted(act)
                                                                           : CLUB_STALE;
}

static enum club_result play_at_deadline(struct act *act)
{
    if (club_lapse(act->club, &act->game, false) != LAPSE_VOTE)
        return CLUB_STALE;
    act_telegram(act, act->game.awaited, "Time was up, so the move with most votes was played.");
    return play_leader(act);
}

enum club_result votes_close_at_deadline(struct club *club, struct match *match)
{
    return run_vote(club, match, 0, play_at_deadline, vote_for_leader(match));
}

enum club_result club_may_vote(struct club *club, const struct match *match, int64_t player)
{
    enum club_result result = teams_check_member(club, &match->game, player);

    return result == CLUB_OK ? club_may_move(match, seat_of(&match->game, player)->player) : result;
}

static enum club_result check_voter(const struct act *act)
{
    enum club_result result = teams_check_member(act->club, &act->game, act->player);

    if (result == CLUB_OK)
        result = act_check_playing(&act->game, 0);
    return result == CLUB_OK && game_moved_on(&act->game, &act->seen->game) ? CLUB_STALE : result;
}

static enum club_result fill_in(const struct act *act, struct ballot *ballot)
{
    const struct vote *vote = act->argument;
    const struct position *position = history_now(&act->seen->history);
    int64_t team = seat_of(&act->game, act->player)->player;

    if (vote->motion == MOTION_MOVE && act->game.awaited != team)
        return CLUB_NOT_YOUR_MOVE;
    if (vote->motion == MOTION_MOVE && !legal_allows(position, vote->move))
        return CLUB_ILLEGAL_MOVE;
    if (vote->motion == MOTION_DRAW && act->game.draw_offer == team &&
        arbiter_claim(&act->seen->history).result == RESULT_NONE)
        return club_refuse(act->club, CLUB_REFUSED, "Your team's offer of a draw stands.");
    if (vote->motion == MOTION_MOVE)
        uci_write(position, vote->move, ballot->move);
    ballot->draw |= vote->motion == MOTION_DRAW;
    ballot->resign |= vote->motion == MOTION_RESIGN;
    if (vote->motion == MOTION_NONE)
        *ballot = (struct ballot){0};
    return CLUB_OK;
}

/* The votes are used up, so that they cannot make a second offer. */
static enum club_result carry_draw(struct act *act, const struct seat *seat)
{
    struct ending claim = arbiter_claim(&act->seen->history);

    for (int i = 0; i < seat->team.count; i++) {
        struct ballot ballot = seat->team.mate[i].ballot;

        ballot.draw = false;
        store_put_ballot(act->club->store, &act->game, seat->team.mate[i].player, &ballot);
    }
    if (claim.result == RESULT_NONE)
        return act_draw_for(act, seat->player);
    act_finish(act, claim);
    return CLUB_OK;
}

/* Nothing else would bring the others to a game in which it is not their move. */
static void tell_of_motion(struct act *act, int64_t team, const char *what)
{
    struct player mover = {0};

    store_get_player(act->club->store, act->player, &mover);
    act_telegram(act, team, "%s proposes %s.", mover.name, what);
}

static enum club_result cast(struct act *act)
{
    enum motion motion = ((const struct vote *)act->argument)->motion;
    enum side side = game_side_of(&act->game, act->player);
    const struct seat *seat = &act->game.seat[side];
    enum club_result result = check_voter(act);
    struct poll before = team_poll(&seat->team);
    struct ballot ballot;
    struct poll poll;

    if (result != CLUB_OK)
        return result;
    ballot = team_find(&seat->team, act->player)->ballot;
    result = fill_in(act, &ballot);
    if (result != CLUB_OK)
        return result;
    store_put_ballot(act->club->store, &act->game, act->player, &ballot);
    store_read_teams(act->club->store, &act->game);
    poll = team_poll(&seat->team);
    if (motion == MOTION_MOVE && team_votes_for(&seat->team, ballot.move) >= poll.majority)
        return play_voted(act);
    if (motion == MOTION_DRAW && poll.draw >= poll.majority)
        return carry_draw(act, seat);
    if (motion == MOTION_RESIGN && poll.resign >= poll.majority)
        act_finish(act, (struct ending){game_win_for(side_other(side)), REASON_RESIGNATION});
    else if ((poll.draw && !before.draw) || (poll.resign && !before.resign))
        tell_of_motion(act, seat->player, motion == MOTION_DRAW ? "a draw" : "to resign");
    return CLUB_OK;
}

enum club_result club_vote(struct club *club, struct match *match, int64_t player,
                           enum motion motion, struct move move)
{
    return run_vote(club, match, player, cast, (struct vote){.motion = motion, .move = move});
}

static enum club_result check_may_close(struct club *club, const struct game *game, int64_t player)
{
    struct poll poll = team_poll(&seat_of(game, player)->team);
    int64_t wait = game->turn_at + (int64_t)TEAM_CLOSE_DAYS * DAY_SECONDS - club->now();
    char span[TIME_BYTES];

    if (game->awaited != seat_of(game, player)->player)
        return CLUB_NOT_YOUR_MOVE;
    if (poll.lead == 0)
        return club_refuse(club, CLUB_REFUSED, "Nobody has voted for a move yet.");
    if (poll.voters < poll.members && poll.lead < poll.majority && wait > 0)
        return club_refuse(club, CLUB_REFUSED,
                           "%d of %d have voted. The others have %s before it can be closed.",
                           poll.voters, poll.members, clock_format_span(wait, span));
    return CLUB_OK;
}

enum club_result club_leading_move(struct club *club, const struct match *match, int64_t player,
                                   struct move *out)
{
    enum club_result result = club_may_vote(club, match, player);

    if (result == CLUB_OK)
        result = check_may_close(club, &match->game, player);
    if (result == CLUB_OK)
        *out = votes_move(match, leader_of(&match->game));
    return result;
}

static enum club_result close_vote(struct act *act)
{
    enum club_result result = check_voter(act);

    if (result == CLUB_OK)
        result = check_may_close(act->club, &act->game, act->player);
    return result == CLUB_OK ? play_leader(act) : result;
}

enum club_result club_close_vote(struct club *club, struct match *match, int64_t player)
{
    return run_vote(club, match, player, close_vote, vote_for_leader(match));
}
