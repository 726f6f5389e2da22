/* The teams of a consultation game, and how their votes are counted. */
#ifndef ZCHESS_RULES_TEAM_H
#define ZCHESS_RULES_TEAM_H

#include "zchess/chess/notation.h"

enum {
    TEAM_MOST = 8,       /* members and invitations together */
    TEAM_CLOSE_DAYS = 2, /* of a turn, before a vote may be closed without everyone */
};

/* Stored. */
enum team_role {
    ROLE_MEMBER = 0,
    ROLE_INVITED = 1,
    ROLE_LEFT = 2,    /* or declined */
    ROLE_REMOVED = 3, /* by the host */
};

/* In the present position. */
struct ballot {
    char move[UCI_BYTES]; /* empty for none */
    bool draw;
    bool resign;
};

struct teammate {
    int64_t player;
    enum team_role role;
    int place; /* in the order of joining the game */
    struct ballot ballot;
};

/* In order of place, without those who have left. */
struct team {
    struct teammate mate[TEAM_MOST];
    int count;
};

/* NULL unless the player is a member or invited. */
const struct teammate *team_find(const struct team *team, int64_t player);
bool team_has_member(const struct team *team, int64_t player);

struct poll {
    int members;
    int majority;       /* more than half of them */
    int voters;         /* for any move */
    const char *leader; /* the move with most votes; of equals, that of the earliest to join */
    int lead;           /* its votes; with 0 there is no leader */
    int draw;
    int resign;
};

struct poll team_poll(const struct team *team);
int team_votes_for(const struct team *team, const char *move);
/* Whether a member has something to do about the move: to vote, or to settle a split vote. */
bool team_needs(const struct team *team, int64_t player);

#endif
