/* A team's talk, and what its members are shown. */
#include "consulting.h"

#include "manners.h"
#include "zchess/store/talk.h"
#include "zchess/store/teams.h"

#include <string.h>

static struct chat_room room_of(const struct game *game, int64_t player)
{
    return (struct chat_room){CHAT_TEAM, game->seat[game_side_of(game, player)].player};
}

static enum club_result add_line(struct act *act)
{
    struct club *club = act->club;
    enum club_result result = teams_check_member(club, &act->game, act->player);

    if (result == CLUB_OK)
        result = manners_check_length(club, act->argument, REMARK_CHARS);
    if (result == CLUB_OK)
        result = manners_check_pace(club, act->player, 0);
    if (result == CLUB_OK)
        store_add_chat(club->store, club->home_id, room_of(&act->game, act->player), act->player,
                       act->argument, act->now, TEAM_TALK_KEPT);
    return result;
}

enum club_result club_say_to_team(struct club *club, struct match *match, int64_t player,
                                  const char *text)
{
    struct buf clean = {0};
    enum club_result result;

    text_add_clean(&clean, text);
    result = act_run(club, match, player, add_line, buf_text(&clean));
    buf_free(&clean);
    return result;
}

struct hearing {
    int64_t game;
    int64_t player;
    int64_t line;
};

static enum club_result mark_heard(struct club *club, void *context)
{
    const struct hearing *hearing = context;

    store_set_team_heard(club->store, hearing->game, hearing->player, hearing->line);
    return CLUB_OK;
}

enum club_result club_mark_team_talk(struct club *club, int64_t game, int64_t player, int64_t line)
{
    return club_write(club, mark_heard, &(struct hearing){game, player, line});
}

void club_add_teammates(struct club *club, const struct team *team, enum team_role role,
                        const char *between, struct buf *out)
{
    size_t start = out->len;
    struct player player;

    for (int i = 0; i < team->count; i++) {
        if (team->mate[i].role == role &&
            store_get_player(club->store, team->mate[i].player, &player))
            buf_printf(out, "%s%s", out->len > start ? between : "", player.name);
    }
}

void club_add_roster(struct club *club, const struct team *team, struct buf *out)
{
    int members = team_poll(team).members;

    club_add_teammates(club, team, ROLE_MEMBER, ", ", out);
    buf_add_text(out, members > 0 ? "" : "Nobody yet");
    buf_add_text(out, members < team->count ? ". Invited: " : "");
    club_add_teammates(club, team, ROLE_INVITED, ", ", out);
    buf_add_char(out, '.');
}

void act_telegram_team(struct act *act, const struct team *team, const char *text)
{
    for (int i = 0; i < team->count; i++) {
        if (team->mate[i].role == ROLE_MEMBER && team->mate[i].player != act->player)
            store_add_telegram(act->club->store, act->club->home_id, team->mate[i].player,
                               act->game.id, text, act->now);
    }
}

static bool supports(const struct ballot *ballot, enum motion motion, const char *move)
{
    return motion == MOTION_DRAW     ? ballot->draw
           : motion == MOTION_RESIGN ? ballot->resign
                                     : strcmp(ballot->move, move) == 0;
}

static void add_proposal(const struct match *match, const struct team *team, enum motion motion,
                         const char *move, struct team_room *room)
{
    struct proposal_row row = {.motion = motion};

    for (int i = 0; i < team->count; i++) {
        if (supports(&team->mate[i].ballot, motion, move))
            row.voters.mate[row.voters.count++] = team->mate[i];
    }
    if (motion == MOTION_MOVE)
        row.move = votes_move(match, move);
    if (row.voters.count > 0)
        room->proposals[room->proposal_count++] = row;
}

static bool is_first_for_its_move(const struct team *team, int index)
{
    for (int i = 0; i < index; i++) {
        if (strcmp(team->mate[i].ballot.move, team->mate[index].ballot.move) == 0)
            return false;
    }
    return true;
}

enum club_result club_team_room(struct club *club, const struct match *match, int64_t player,
                                struct team_room *out)
{
    const struct game *game = &match->game;
    const struct team *team = &game->seat[game_side_of(game, player)].team;
    struct chat_room room = room_of(game, player);

    *out = (struct team_room){0};
    if (!game_has_member(game, player))
        return CLUB_OK;
    for (int votes = TEAM_MOST; votes > 0; votes--) {
        for (int i = 0; i < team->count; i++) {
            const char *move = team->mate[i].ballot.move;

            if (team_votes_for(team, move) == votes && is_first_for_its_move(team, i))
                add_proposal(match, team, MOTION_MOVE, move, out);
        }
    }
    add_proposal(match, team, MOTION_DRAW, "", out);
    add_proposal(match, team, MOTION_RESIGN, "", out);
    out->talk = store_chat(club->store, club->home_id, &room, 1, player, 0, TEAM_TALK_KEPT);
    out->heard = store_team_heard(club->store, game->id, player);
    return club_checked(club, CLUB_OK);
}

void team_room_free(struct team_room *room)
{
    chat_free(&room->talk);
    *room = (struct team_room){0};
}
