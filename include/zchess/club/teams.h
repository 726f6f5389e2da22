/* Consultation games: unrated games by the day in which each side is a team that votes. A team's
 * votes and talk are for its own members alone, so show them only through the functions here. */
#ifndef ZCHESS_CLUB_TEAMS_H
#define ZCHESS_CLUB_TEAMS_H

#include "zchess/club/pairing.h"
#include "zchess/store/chat.h"

enum {
    TEAM_TALK_KEPT = 1000 /* lines */
};

/* teams.c: forming. The host is the member of either team who joined first. */

int64_t consultation_host(const struct game *game);
/* Whether the player is the last member of a team that is playing. */
bool consultation_leaving_resigns(const struct game *game, int64_t player);
/* Refuses any other kind of game. */
enum club_result club_check_consultation(struct club *club, const struct game *game);
/* Whether the section could have one now, started by this player. */
enum club_result club_may_consult(struct club *club, int64_t player, const struct section *section);
/* Opens a game with the player in the team of `colour`. An empty name is one after the colour. */
enum club_result club_open_consultation(struct club *club, int64_t player,
                                        const struct section *section, enum colour_choice colour,
                                        const char *own_name, const char *other_name, int64_t *id);
/* Anyone may until the game starts, and after that only those invited to that side. */
enum club_result club_join_team(struct club *club, struct match *match, int64_t player,
                                enum side side);
/* Members invite to their own team, and the host to either until the game starts. */
enum club_result club_invite_to_team(struct club *club, struct match *match, int64_t player,
                                     int64_t guest, enum side side);
/* Also declines an invitation. */
enum club_result club_leave_team(struct club *club, struct match *match, int64_t player);
/* For the host, until the game starts. A member may also withdraw their team's invitations. */
enum club_result club_remove_from_team(struct club *club, struct match *match, int64_t player,
                                       int64_t other);
enum club_result club_start_consultation(struct club *club, struct match *match, int64_t player);

/* team_votes.c: votes. Each is for the position seen, and lapses with the next move. */

enum motion {
    MOTION_MOVE,
    MOTION_DRAW, /* to claim one if that is possible, else to accept or to offer one */
    MOTION_RESIGN,
    MOTION_NONE, /* takes back all the player's votes */
};

/* Whether the game, as seen, would take this player's vote for a move. */
enum club_result club_may_vote(struct club *club, const struct match *match, int64_t player);
/* What has more than half of the members is done at once. Only MOTION_MOVE reads `move`. */
enum club_result club_vote(struct club *club, struct match *match, int64_t player,
                           enum motion motion, struct move move);
/* The move that a closed vote would play. Refused until all have voted or TEAM_CLOSE_DAYS of the
 * turn have passed. */
enum club_result club_leading_move(struct club *club, const struct match *match, int64_t player,
                                   struct move *out);
/* Plays it, if the same move still leads. */
enum club_result club_close_vote(struct club *club, struct match *match, int64_t player);

/* team_talk.c: what is said and shown. */

enum club_result club_say_to_team(struct club *club, struct match *match, int64_t player,
                                  const char *text);
enum club_result club_mark_team_talk(struct club *club, int64_t game, int64_t player, int64_t line);

struct proposal_row {
    enum motion motion;
    struct move move;
    struct team voters;
};

/* What a member knows. It is empty for anyone else. */
struct team_room {
    struct proposal_row proposals[TEAM_MOST + 2]; /* the leading move first */
    int proposal_count;
    struct chat talk;
    int64_t heard; /* the last line that the member has seen */
};

/* Release `*out` with team_room_free. */
enum club_result club_team_room(struct club *club, const struct match *match, int64_t player,
                                struct team_room *out);
void team_room_free(struct team_room *room);

/* Adds the names of a team's members, or of those invited, in order of joining. Anyone may know. */
void club_add_teammates(struct club *club, const struct team *team, enum team_role role,
                        const char *between, struct buf *out);
/* "Ada, Bo. Invited: Cy." */
void club_add_roster(struct club *club, const struct team *team, struct buf *out);

#endif
