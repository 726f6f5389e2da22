/* `zchess team`: all but `show`. */
#include "team.h"

#include "game_report.h"
#include "game_start.h"
#include "input.h"
#include "zchess/club/teams.h"

#include <string.h>

static const char *word_or(const struct call *call, size_t index, const char *otherwise)
{
    return index < call->count ? call->words[index] : otherwise;
}

enum status run_team_new(struct call *call)
{
    enum colour_choice colour;
    struct section section;
    int64_t id;
    enum status status = game_colour_option(call, &colour);

    if (status == STATUS_OK)
        status = call_section(call, &section);
    if (status != STATUS_OK)
        return status;
    status =
        call_check(call, club_open_consultation(call->club, call->actor.id, &section, colour,
                                                word_or(call, 0, ""), word_or(call, 1, ""), &id));
    return status == STATUS_OK ? game_report_new(call, id) : status;
}

/* That of the word at `index`, or else the player's own. */
static enum status read_side(struct call *call, size_t index, enum side *out)
{
    static const char *const sides[] = {[WHITE] = "white", [BLACK] = "black", NULL};
    int side = (int)game_side_of(&call->match.game, call->actor.id);
    enum status status =
        input_choice("The team", word_or(call, index, NULL), sides, &side, &call->fault);

    *out = (enum side)side;
    return status;
}

enum status run_team_join(struct call *call)
{
    const struct game *game = &call->match.game;
    enum club_result result;
    enum side side;
    enum status status = read_side(call, 1, &side);

    if (status != STATUS_OK)
        return status;
    if (call->count < 2 && game->consultation && !team_find(&game->seat[side].team, call->actor.id))
        return fault_set(&call->fault, STATUS_REFUSED,
                         "%s has no invitation, so name the team: white or black.",
                         call->actor.name);
    result = club_join_team(call->club, &call->match, call->actor.id, side);
    return game_report(call, result, "%s joined %s.", call->actor.name, game->seat[side].name);
}

enum status run_team_invite(struct call *call)
{
    enum club_result result;
    struct player guest;
    enum side side;
    enum status status = read_side(call, 2, &side);

    if (status == STATUS_OK)
        status = call_find_player(call, call->words[1], &guest);
    if (status != STATUS_OK)
        return status;
    result = club_invite_to_team(call->club, &call->match, call->actor.id, guest.id, side);
    return game_report(call, result, "%s is invited to %s.", guest.name,
                       call->match.game.seat[side].name);
}

enum status run_team_leave(struct call *call)
{
    if (consultation_leaving_resigns(&call->match.game, call->actor.id) &&
        !call->option[OPTION_FORCE])
        return fault_set(&call->fault, STATUS_REFUSED,
                         "%s is the team's last member, so leaving resigns. --force does that.",
                         call->actor.name);
    return game_report(call, club_leave_team(call->club, &call->match, call->actor.id), "%s left.",
                       call->actor.name);
}

enum status run_team_remove(struct call *call)
{
    struct player other;
    enum status status = call_find_player(call, call->words[1], &other);

    if (status != STATUS_OK)
        return status;
    return game_report(call,
                       club_remove_from_team(call->club, &call->match, call->actor.id, other.id),
                       "%s was removed.", other.name);
}

enum status run_team_start(struct call *call)
{
    return game_report(call, club_start_consultation(call->club, &call->match, call->actor.id),
                       "It has started.");
}

static enum status report_vote(struct call *call, const struct game *before,
                               enum club_result result)
{
    const struct match *match = &call->match;
    struct buf deed = {0};
    enum status status;

    if (result == CLUB_OK && match->game.ply > before->ply) {
        buf_add_text(&deed, "The team played ");
        san_add_numbered(&deed, history_position(&match->history, before->ply),
                         history_move(&match->history, before->ply));
    } else if (match->game.draw_offer && !before->draw_offer) {
        buf_add_text(&deed, "The team offered a draw");
    } else {
        buf_printf(&deed, "%s voted", call->actor.name);
    }
    status = game_report(call, result, "%s.", deed.data);
    buf_free(&deed);
    return status;
}

static enum motion motion_named(const char *word)
{
    static const char *const words[] = {
        [MOTION_DRAW] = "draw", [MOTION_RESIGN] = "resign", [MOTION_NONE] = "none"};

    for (enum motion motion = MOTION_DRAW; motion <= MOTION_NONE; motion++) {
        if (strcasecmp(word, words[motion]) == 0)
            return motion;
    }
    return MOTION_MOVE;
}

enum status run_team_vote(struct call *call)
{
    const struct game before = call->match.game;
    enum motion motion = motion_named(call->words[1]);
    struct move move = {0};
    enum status status = game_check_ply(call);

    /* First, or a vote out of turn would be blamed on its text. */
    if (status == STATUS_OK && motion == MOTION_MOVE)
        status = call_check(call, club_may_vote(call->club, &call->match, call->actor.id));
    if (status == STATUS_OK && motion == MOTION_MOVE)
        status = input_move(history_now(&call->match.history), call->words[1], &move, &call->fault);
    if (status != STATUS_OK)
        return status;
    return report_vote(call, &before,
                       club_vote(call->club, &call->match, call->actor.id, motion, move));
}

enum status run_team_close(struct call *call)
{
    const struct game before = call->match.game;

    return report_vote(call, &before, club_close_vote(call->club, &call->match, call->actor.id));
}

enum status run_team_say(struct call *call)
{
    struct buf text = {0};
    enum status status = input_text(call->words[1], &text, &call->fault);

    if (status == STATUS_OK)
        status = game_report(
            call, club_say_to_team(call->club, &call->match, call->actor.id, buf_text(&text)),
            "%s wrote to the team.", call->actor.name);
    buf_free(&text);
    return status;
}
