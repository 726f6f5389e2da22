#include "zchess/rules/team.h"

#include <string.h>

const struct teammate *team_find(const struct team *team, int64_t player)
{
    for (int i = 0; i < team->count; i++) {
        if (team->mate[i].player == player)
            return &team->mate[i];
    }
    return NULL;
}

bool team_has_member(const struct team *team, int64_t player)
{
    const struct teammate *mate = team_find(team, player);

    return mate && mate->role == ROLE_MEMBER;
}

int team_votes_for(const struct team *team, const char *move)
{
    int votes = 0;

    for (int i = 0; *move && i < team->count; i++)
        votes += strcmp(team->mate[i].ballot.move, move) == 0;
    return votes;
}

struct poll team_poll(const struct team *team)
{
    struct poll poll = {0};

    for (int i = 0; i < team->count; i++) {
        const struct ballot *ballot = &team->mate[i].ballot;
        int votes = team_votes_for(team, ballot->move);

        poll.members += team->mate[i].role == ROLE_MEMBER;
        poll.voters += votes > 0;
        poll.draw += ballot->draw;
        poll.resign += ballot->resign;
        if (votes > poll.lead) {
            poll.lead = votes;
            poll.leader = ballot->move;
        }
    }
    poll.majority = poll.members / 2 + 1;
    return poll;
}

bool team_needs(const struct team *team, int64_t player)
{
    struct poll poll = team_poll(team);

    return team_has_member(team, player) &&
           (!team_find(team, player)->ballot.move[0] || poll.voters == poll.members);
}
